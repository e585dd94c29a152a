// Reads Discord's Markdown into a tree. It knows nothing of the page.

/**
 * @typedef {string | Branch} Tree
 * @typedef {{ kind: string, children: Tree[], value?: string }} Branch
 * @typedef {(match: RegExpExecArray) => Tree} Reader
 */

/** @type {(kind: string, children: Tree[], value?: string) => Branch} */
const node = (kind, children, value) => ({ kind, children, value });

/** @type {(kind: string) => Reader} */
const styled = (kind) => (match) => node(kind, parseInline(match[1]));

/**
 * Tried in this order at each position.
 * @type {[RegExp, Reader][]}
 */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(`+)(?!`)([^]*?[^`])\1(?!`)/y, (match) => node("code", [match[2].replace(/^ (?=`)|(?<=`) $/g, "")])],
  [/<@!?(\d+)>/y, (match) => node("user", [], match[1])],
  [/<@&(\d+)>/y, (match) => node("role", [], match[1])],
  [/@(?:everyone|here)/y, (match) => node("mention", [match[0]])],
  [/<#(\d+)>/y, (match) => node("channel", [], match[1])],
  [/<(\/[^:<>\n]+):(\d+)>/y, (match) => node("command", [match[2]], match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => node("time", [match[2] ?? "f"], match[1])],
  [/<a?(:\w+:)\d+>/y, (match) => match[1]],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (match) => node("link", parseInline(match[1]), match[2])],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => node("link", [], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => node("link", [], match[0])],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, styled("spoiler")],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, styled("u")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, styled("s")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, styled("em")],
  [/(?<![\p{L}\p{N}])_((?:__|\\[^]|[^\\_])+?)_(?![\p{L}\p{N}])/uy, styled("em")],
];

/**
 * @param {string} text
 * @returns {Tree[]}
 */
export function parseInline(text) {
  /** @type {Tree[]} */
  const trees = [];
  for (let at = 0; at < text.length; ) {
    const [tree, length] = readAt(text, at);
    const last = trees.length - 1;
    if (typeof tree === "string" && typeof trees[last] === "string") trees[last] += tree;
    else trees.push(tree);
    at += length;
  }
  return trees;
}

/**
 * @param {string} text
 * @param {number} at
 * @returns {[Tree, number]} what stands there, and its length
 */
function readAt(text, at) {
  for (const [pattern, read] of INLINE) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    // With the u flag, a pattern tried inside a surrogate pair starts from the pair's beginning.
    if (match?.index === at) return [read(match), match[0].length];
  }
  return [text[at], 1];
}

/**
 * Each is searched for, and the earliest wins. Quotes do not nest.
 * @type {[RegExp, Reader][]}
 */
const BLOCKS = [
  [/(?<!\\)```(?:[\w+#-]*\n)?([^]+?)\n?```\n?/, (match) => node("pre", [match[1]])],
  [/^(#{1,3}) +(\S.*)\n?/m, (match) => node(`h${match[1].length}`, parseInline(match[2]))],
  [/^-# +(\S.*)\n?/m, styled("subtext")],
  [/^ *[-*] +\S.*\n?(?:^(?: *[-*]| +\d{1,9}\.) +\S.*\n?)*/m, (match) => list(match[0].trimEnd().split("\n"))],
  [/^ *\d{1,9}\. +\S.*\n?(?:^(?: *\d{1,9}\.| +[-*]) +\S.*\n?)*/m, (match) => list(match[0].trimEnd().split("\n"))],
];

/** @type {[RegExp, Reader][]} */
const QUOTES = [
  [/^>>> ([^]*)/m, (match) => node("blockquote", parse(match[1], BLOCKS))],
  [/(?:^> .*\n?)+/m, (match) => node("blockquote", parse(match[0].replace(/^> |\n$(?![^])/gm, ""), BLOCKS))],
];

/**
 * @param {string} text
 * @param {[RegExp, Reader][]} blocks
 * @returns {Tree[]}
 */
export function parse(text, blocks = [...QUOTES, ...BLOCKS]) {
  const found = blocks.flatMap(([pattern, read]) => {
    const match = pattern.exec(text);
    return match ? [{ match, read }] : [];
  });
  const [first] = found.sort((a, b) => a.match.index - b.match.index);
  if (!first) return parseInline(text);
  const { match, read } = first;
  const rest = text.slice(match.index + match[0].length);
  return [...parseInline(text.slice(0, match.index)), read(match), ...parse(rest, blocks)];
}

/**
 * @param {string[]} lines items, some of them indented under others
 * @returns {Branch}
 */
function list(lines) {
  const depth = (/** @type {string} */ line) => line.search(/\S/);
  const items = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at++];
    const nested = [];
    while (at < lines.length && depth(lines[at]) > depth(line)) nested.push(lines[at++]);
    const text = parseInline(line.replace(/^ *\S+ +/, ""));
    items.push(node("li", nested.length ? [...text, list(nested)] : text));
  }
  const start = /^ *(\d+)/.exec(lines[0])?.[1];
  return node(start ? "ol" : "ul", items, start);
}
