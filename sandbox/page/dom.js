// Elements are only ever built here, from text nodes, so that no text can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/**
 * As `fill`, but leaves the children alone if they would look the same, and otherwise hands the
 * focus on to the new child with the same id.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function refresh(parent, ...children) {
  const next = fill(/** @type {HTMLElement} */ (parent.cloneNode()), ...children);
  if (next.isEqualNode(parent)) return;
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(...next.childNodes);
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * @param {Parameters<typeof el>[1]} attributes
 * @param {(button: HTMLButtonElement) => unknown} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => onClick(element));
  return element;
}

/**
 * One of the page's fixed elements.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return element;
}

/**
 * A coloured initial. Accounts take the colours in the order in which they were made.
 * @param {string} id
 * @param {Record<string, string>} names
 */
export function avatar(id, names) {
  const [initial = "?"] = names[id] ?? "";
  const tone = Object.keys(names).indexOf(id) % 6;
  return el("span", { class: `avatar tone-${tone}`, "aria-hidden": "true" }, initial.toUpperCase());
}
