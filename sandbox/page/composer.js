// The message box, with its suggestions and its file.

import { fetchOffer } from "./api.js";
import { button, el, fill, part } from "./dom.js";

/** @import { Act, Item, Offer, Pick, View } from "./api.js" */

const TYPING_PAUSE_MS = 60;

const form = part("composer", HTMLFormElement);
const input = part("line", HTMLInputElement);
const chooser = part("file", HTMLInputElement);
const panel = part("offer", HTMLElement);
const list = part("suggestions", HTMLElement);

export class Composer {
  /** @type {Offer | null} */
  #offer = null;
  #highlighted = -1;
  /**
   * The bot's suggestions that stand in the line, each with the text that shows it.
   * @type {(Pick & { text: string })[]}
   */
  #picks = [];
  /** @type {File[]} */
  #files = [];
  #asking = new AbortController();
  #view;
  #act;

  /**
   * @param {() => View | undefined} view
   * @param {Act} act
   */
  constructor(view, act) {
    this.#view = view;
    this.#act = act;
    input.addEventListener("input", () => this.#ask());
    input.addEventListener("click", () => this.#ask());
    input.addEventListener("keydown", (event) => this.#onKey(event));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    // Keeps the focus, and a phone's keyboard, in the box.
    panel.addEventListener("mousedown", (event) => event.preventDefault());
    part("attach", HTMLElement).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      this.#setFiles([...this.#files, ...(chooser.files ?? [])]);
      chooser.value = "";
      input.focus();
    });
    document.addEventListener("click", (event) => this.#onClick(event));
  }

  /** @param {string} line */
  #type(line) {
    input.value = line;
    input.focus();
    input.scrollLeft = input.scrollWidth;
    this.#ask();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const line = event.target instanceof Element && event.target.closest("[data-line]")?.getAttribute("data-line");
    if (line) this.#type(line);
    else if (!event.composedPath().includes(form)) this.#close();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") return this.#close();
    const items = this.#offer?.items ?? [];
    if (!items.length || event.isComposing) return;
    const hasChosen = this.#highlighted >= 0 || !this.#offer?.command;
    if (event.key === "ArrowDown") this.#highlight((this.#highlighted + 1) % items.length);
    else if (event.key === "ArrowUp") this.#highlight((this.#highlighted > 0 ? this.#highlighted : items.length) - 1);
    else if ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && hasChosen)) {
      this.#choose(items[Math.max(this.#highlighted, 0)]);
    } else return;
    event.preventDefault();
  }

  /** @param {Item} item */
  #choose(item) {
    if (!this.#offer) return;
    if (item.pick) {
      const others = this.#picks.filter(({ option }) => option !== item.pick?.option);
      this.#picks = [...others, { ...item.pick, text: item.insert }];
    }
    this.#type(input.value.slice(0, input.value.length - item.erase.length) + item.insert);
  }

  /**
   * Takes the labels of picked suggestions out of the line, since their values go in their place.
   * A label that was edited counts as typed text, as it does in Discord.
   * @param {string} text
   */
  #typing(text) {
    const picks = this.#picks.filter((pick) => text.includes(pick.text));
    const line = picks.reduce((line, pick) => line.replace(pick.text, () => `${pick.option}:… `), text);
    return { line, picks };
  }

  async #ask() {
    const view = this.#view();
    if (!view || !input.value.trimStart().startsWith("/")) return this.#close();
    const signal = this.#forget();
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    const offer = await fetchOffer(view, this.#typing(input.value), signal);
    if (!signal.aborted) this.#show(offer);
  }

  /** What is on show was for an earlier line, and can no longer be chosen. */
  #forget() {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#offer = null;
    this.#highlight(-1);
    list.ariaBusy = "true";
    return this.#asking.signal;
  }

  #close() {
    this.#forget();
    this.#show(null);
  }

  /** @param {Offer | null} offer */
  #show(offer) {
    this.#offer = offer;
    const rows = (offer?.items ?? []).map((item, index) => {
      const attributes = { id: `suggestion-${index}`, role: "option", "data-label": item.label };
      const row = el("li", attributes, el("span", {}, item.label), el("small", {}, item.detail));
      row.addEventListener("click", () => this.#choose(item));
      return row;
    });
    fill(list, ...rows).scrollTop = 0;
    fill(part("usage", HTMLElement), ...(offer?.description ? this.#usage(offer) : []));
    list.ariaBusy = "false";
    panel.hidden = !rows.length && !offer?.description;
    input.ariaExpanded = String(rows.length > 0);
  }

  /** @param {Offer} offer */
  #usage({ command, description, options }) {
    const chips = options.map(({ name, description, required, file }) => {
      const add = () => (file ? chooser.click() : this.#type(`${input.value.trimEnd()} ${name}:`));
      return button({ title: description, tabindex: -1, "data-option": name, "data-required": required }, add, name);
    });
    return [el("strong", {}, `/${command}`), ...chips, el("small", {}, description)];
  }

  /** @param {number} index */
  #highlight(index) {
    this.#highlighted = index;
    [...list.children].forEach((row, at) => (row.ariaSelected = String(at === index)));
    list.children[index]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  /** @param {File[]} files */
  #setFiles(files) {
    this.#files = files;
    const chip = (/** @type {File} */ file) => {
      const remove = () => this.#setFiles(files.filter((other) => other !== file));
      return button({ "aria-label": `Remove ${file.name}` }, remove, `${file.name} ✕`);
    };
    fill(part("attached", HTMLElement), ...files.map(chip));
  }

  async #send() {
    const [text, files] = [input.value, this.#files];
    if (!text.trim()) return;
    const isCommand = text.trimStart().startsWith("/");
    const deed = isCommand ? { kind: "command", ...this.#typing(`${text} `) } : { kind: "say", text };
    input.value = "";
    this.#setFiles([]);
    this.#close();
    const { error } = await this.#act(deed, files);
    if (input.value) return;
    if (error) {
      input.value = text;
      this.#setFiles(files);
    } else this.#picks = [];
  }
}
