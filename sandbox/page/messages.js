// The open channel's messages.

import { localeOf } from "./api.js";
import { now } from "./clock.js";
import { controls } from "./controls.js";
import { avatar, button, el, part } from "./dom.js";
import { media } from "./media.js";
import { richText, time } from "./rich-text.js";

/** @import { Act, Message, View } from "./api.js" */

export const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const RECIPIENT_ADD = 1;

const log = part("messages", HTMLElement);
const scroller = part("scroller", HTMLElement);

/**
 * What each message on show was drawn from. One is drawn again only when that changes, so that
 * the focus, an open menu and a playing GIF survive other messages' news.
 * @type {Map<string, { source: string, element: HTMLElement }>}
 */
let drawn = new Map();

/** @type {(view: View, act: Act) => void} */
export function showMessages(view, act) {
  const focused = document.activeElement?.closest(".message");
  const previous = drawn;
  drawn = new Map();
  const met = [view.me, ...view.messages.flatMap(({ author, interaction }) => [author.id, interaction?.user.id])];
  for (const message of view.messages) {
    // As in Discord, a mention has a name only if it was allowed, or the reader has met that user.
    const known = [...met, ...message.mentions.map(({ id }) => id)];
    const strangers = Object.keys(view.names).filter((id) => message.content.includes(id) && !known.includes(id));
    const named = view.channels.filter(({ id }) => message.content.includes(id)).map(({ name }) => name);
    const offered = [view.roles, view.commands, view.present];
    const source = JSON.stringify([message, view.me, localeOf(view), named, strangers, isToday(message), offered]);
    const old = previous.get(message.id);
    drawn.set(message.id, old?.source === source ? old : { source, element: draw(message, view, strangers, act) });
  }
  for (const [id, { element }] of previous) {
    if (drawn.get(id)?.element !== element) element.remove();
  }
  [...drawn.values()].forEach(({ element }, index) => {
    if (log.children[index] !== element) log.insertBefore(element, log.children[index] ?? null);
  });
  if (focused && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/** The scroller runs from the bottom up, so zero is the newest message. */
export function scrollToNewest() {
  scroller.scrollTop = 0;
}

/** @param {string} id */
export function scrollToMessage(id) {
  const element = drawn.get(id)?.element;
  element?.scrollIntoView({ block: "center" });
  element?.animate([{ background: "#5b66e855" }, {}], 2000);
}

/** @type {(message: Message, view: View, strangers: string[], act: Act) => HTMLElement} */
function draw(message, view, strangers, act) {
  if (message.type === RECIPIENT_ADD) {
    const text = `${message.author.global_name} added ${message.mentions[0].global_name} to the thread.`;
    return el("p", { class: "system" }, text);
  }
  const names = Object.fromEntries(Object.entries(view.names).filter(([id]) => !strangers.includes(id)));
  const isPrivate = Boolean(message.flags & EPHEMERAL);
  const isThinking = Boolean(message.flags & LOADING);
  const attributes = {
    id: `message-${message.id}`,
    class: "message",
    tabindex: -1,
    "data-id": message.id,
    "data-author": message.author.global_name,
    "data-private": isPrivate,
    "data-thinking": isThinking,
    "data-pinged": message.pinged.includes(view.me),
  };
  const dismiss = () => act({ kind: "dismiss", message: message.id });
  const body = el(
    "div",
    { class: "body" },
    isThinking && el("p", { class: "thinking" }, `${message.author.global_name} is thinking…`),
    message.content && el("div", { class: "content" }, richText(message.content, { ...view, names })),
    ...media(message, view),
    ...controls(message, view, act),
    message.thread && el("a", { class: "thread", href: `#${message.thread.id}` }, message.thread.name),
    isPrivate && el("small", {}, "Only you can see this • ", button({ class: "link" }, dismiss, "Dismiss")),
  );
  const portrait = avatar(message.author.id, view.names);
  return el("article", attributes, origin(message, view), portrait, byline(message, view), body);
}

/** @type {(message: Message) => boolean} */
const isToday = ({ timestamp }) => new Date(timestamp).toDateString() === new Date(now()).toDateString();

/** @type {(message: Message, view: View) => HTMLElement} */
function byline(message, view) {
  return el(
    "div",
    { class: "byline" },
    el("strong", {}, message.author.global_name),
    message.author.bot && el("span", { class: "tag" }, "APP"),
    time(Date.parse(message.timestamp) / 1000, isToday(message) ? "t" : "s", localeOf(view)),
    message.pinned && el("small", { class: "pinned" }, "pinned"),
    message.edited_timestamp && el("small", {}, "(edited)"),
  );
}

/**
 * The command or message that this one answers.
 * @type {(message: Message, view: View) => HTMLElement | undefined}
 */
function origin({ interaction, message_reference: reference }, view) {
  if (interaction) {
    const { user, name } = interaction;
    const command = el("button", { type: "button", class: "mention", "data-line": `/${name} ` }, `/${name}`);
    return el("div", { class: "origin" }, avatar(user.id, view.names), `${user.global_name} used`, command);
  }
  const parent = view.messages.find(({ id }) => id === reference?.message_id);
  if (!parent) return undefined;
  const link = el("a", { href: `#${view.channel}/${parent.id}` }, richText(parent.content, view).textContent || "…");
  return el("div", { class: "origin" }, avatar(parent.author.id, view.names), link);
}
