import assert from "node:assert/strict";
import { test } from "node:test";

import { parse } from "../../page/markdown.js";

/**
 * Writes trees as `kind=value(children)`.
 * @param {import("../../page/markdown.js").Tree[]} trees
 * @returns {string}
 */
function outline(trees) {
  const parts = trees.map((tree) =>
    typeof tree === "string" ? tree : `${tree.kind}${tree.value ? `=${tree.value}` : ""}(${outline(tree.children)})`,
  );
  return parts.join("");
}

const CASES = [
  ["**a** *b* _c_ __d__ ~~e~~ ||f||", "strong(a) em(b) em(c) u(d) s(e) spoiler(f)"],
  ["***both*** **a *b* c**", "strong(em(both)) strong(a em(b) c)"],
  ["snake_case_name 2 * 3 * 4", "snake_case_name 2 * 3 * 4"],
  ["\\*\\*a\\*\\* \\<@1> \\\\ \\a **b\\***", "**a** <@1> \\ \\a strong(b*)"],
  ["\\# a\n\\- b\n1\\. c\n\\> d", "# a\n- b\n1. c\n> d"],
  ["`**a**` `` `b` ``", "code(**a**) code(`b`)"],
  ["a\n```text\n# b\n> c\n```\nd", "a\npre(# b\n> c)d"],
  ["# a\n### b\n#### c\n-# d *e*", "h1(a)h3(b)#### c\nsubtext(d em(e))"],
  ["- a\n  - b\n- c\nd", "ul(li(aul(li(b)))li(c))d"],
  ["- a\n1. b\n  - c", "ul(li(a))ol=1(li(bul(li(c))))"],
  ["3. a\n4. b", "ol=3(li(a)li(b))"],
  ["> a\n> > b\nc", "blockquote(a\n> b)c"],
  [">>> a\n# b", "blockquote(a\nh1(b))"],
  ["<@1> <#2> </a b:3> <t:4:R> <t:5>", "user=1() channel=2() command=/a b(3) time=4(R) time=5(f)"],
  ["<@&1> @here `</a:2>`", "role=1() mention(@here) code(</a:2>)"],
  ["[a **b**](https://c.test/d_e) https://f.test/g_h_.", "link=https://c.test/d_e(a strong(b)) link=https://f.test/g_h_()."],
  ["[a](javascript:alert(1)) <b>c</b> 🎉\\🎉", "[a](javascript:alert(1)) <b>c</b> 🎉🎉"],
];

for (const [text, expected] of CASES) {
  test(JSON.stringify(text), () => assert.equal(outline(parse(text)), expected));
}
