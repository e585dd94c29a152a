// Turns Markdown into elements.

import { localeOf } from "./api.js";
import { now } from "./clock.js";
import { el } from "./dom.js";
import { parse } from "./markdown.js";

/** @import { View } from "./api.js" */
/** @import { Tree } from "./markdown.js" */

const CHANNEL_LINK = /^(?:https?|discord):\/\/(?:(?:\w+\.)?discord(?:app)?\.com|-)\/channels\b(?:\/[^/]*\/(\d+)(?:\/(\d+))?)?/i;

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60]];

/**
 * @param {string} text
 * @param {View} view
 */
export function richText(text, view) {
  return el("div", { class: "rich" }, ...parse(text).map((tree) => render(tree, view)));
}

/**
 * @param {Tree} tree
 * @param {View} view
 * @returns {Node | string}
 */
function render(tree, view) {
  if (typeof tree === "string") return tree;
  const { kind, value = "" } = tree;
  const children = tree.children.map((child) => render(child, view));
  switch (kind) {
    case "user":
      return el("span", { class: "mention" }, `@${view.names[value] ?? "unknown-user"}`);
    case "role":
      return el("span", { class: "mention" }, `@${view.roles[value] ?? "unknown-role"}`);
    case "mention":
      return el("span", { class: "mention" }, ...children);
    case "channel":
      return channelMention(value, `#${value}`, view);
    case "command":
      return commandMention(value, String(children[0]), view);
    case "time":
      return time(Number(value), String(children[0]), localeOf(view));
    case "link":
      return children.length ? el("a", linkTo(value), ...children) : bareLink(value, view);
    case "spoiler":
      return el("button", { type: "button", class: "spoiler", "aria-expanded": "false" }, el("span", {}, ...children));
    case "subtext":
      return el("small", {}, ...children);
    default:
      return el(/** @type {keyof HTMLElementTagNameMap} */ (kind), { start: value || null }, ...children);
  }
}

/**
 * A link's attributes. One into Discord stays in this page; any other opens a new tab.
 * @param {string} url
 */
export function linkTo(url) {
  const inside = CHANNEL_LINK.exec(url);
  if (inside) return { href: `#${inside.slice(1).filter(Boolean).join("/")}` };
  return { href: /^https?:\/\//.test(url) && url, title: url, target: "_blank", rel: "noreferrer" };
}

/** @type {(url: string, view: View) => HTMLElement} */
function bareLink(url, view) {
  const channel = CHANNEL_LINK.exec(url)?.[1];
  return channel ? channelMention(channel, String(linkTo(url).href), view) : el("a", linkTo(url), url);
}

/**
 * One that is not registered under that id stays as it was written.
 * @type {(line: string, id: string, view: View) => HTMLElement | string}
 */
function commandMention(line, id, view) {
  if (line.split(" ")[0] !== `/${view.commands[id]}`) return `<${line}:${id}>`;
  return el("button", { type: "button", class: "mention", "data-line": `${line} ` }, line);
}

/** @type {(id: string, href: string, view: View) => HTMLElement} */
function channelMention(id, href, view) {
  const channel = view.channels.find((channel) => channel.id === id);
  const sign = channel?.parent ? "↳\u00a0" : "#";
  return el("a", { class: "mention", href: channel && href }, sign + (channel?.name ?? "unknown"));
}

/**
 * @param {number} seconds since 1970
 * @param {string} style one of Discord's letters
 * @param {string | undefined} locale
 */
export function time(seconds, style, locale) {
  const date = new Date(seconds * 1000);
  const text = style === "R" ? relative(date, locale) : date.toLocaleString(locale, TIME_STYLES[style]);
  const title = date.toLocaleString(locale, TIME_STYLES.F);
  return el("time", { datetime: date.toISOString(), title, lang: locale, "data-relative": style === "R" }, text);
}

/** @type {(date: Date, locale: string | undefined) => string} */
function relative(date, locale) {
  const seconds = (date.getTime() - now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.95) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function updateRelativeTimes() {
  for (const element of document.querySelectorAll("time")) {
    if (!element.hasAttribute("data-relative")) continue;
    const text = relative(new Date(element.dateTime), element.lang);
    if (element.textContent !== text) element.textContent = text;
  }
}

/** Keeps relative times current, and lets a click reveal a spoiler. */
export function animateRichText() {
  setInterval(updateRelativeTimes, 1000);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element) target.closest(".spoiler")?.setAttribute("aria-expanded", "true");
  });
}
