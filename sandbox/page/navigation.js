// Where one is and who one is: the channel list, the header, the tools and the hint.

import { localeOf } from "./api.js";
import { avatar, button, el, part, refresh } from "./dom.js";
import { richText } from "./rich-text.js";

/** @import { Act, Channel, Member, View } from "./api.js" */

/** @type {Record<number, string>} */
const SIGNS = { 1: "@", 2: "♪", 3: "@", 10: "↳", 11: "↳", 12: "↳", 15: "≡" };
const drawer = part("drawer", HTMLButtonElement);

/**
 * The newest message that each member has seen in each channel.
 * @type {Record<string, string>}
 */
const seen = JSON.parse(sessionStorage.getItem("seen") ?? "{}");

/** @type {(member: string, channel: string, message: string | null) => boolean} */
const isUnread = (member, channel, message) => BigInt(message ?? 0) > BigInt(seen[`${member}/${channel}`] ?? 0);

/** @type {(member: Member) => Member["pings"]} */
const unreadPings = ({ id, pings }) => pings.filter((ping) => isUnread(id, ping.channel, ping.message));

/** @type {(count: number) => HTMLElement | false} */
const badge = (count) => count > 0 && el("span", { class: "badge", title: "Unread pings" }, String(count));

/** @type {(channel: Channel) => HTMLElement} */
const sign = (channel) => el("span", { class: "sign", "aria-hidden": "true" }, SIGNS[channel.kind] ?? "#");

/** @type {(view: View, become: (member: string) => void) => void} */
export function showNavigation(view, become) {
  const open = view.channels.find(({ id }) => id === view.channel);
  if (!open) return;
  if (open.newest && isUnread(view.me, open.id, open.newest)) {
    seen[`${view.me}/${open.id}`] = open.newest;
    sessionStorage.setItem("seen", JSON.stringify(seen));
  }
  const state = open.locked ? "locked" : open.archived && "archived";
  const server = view.servers.find(({ id }) => id === open.server);
  const notes = [state, !open.parent && server?.name].map((note) => note && el("small", {}, note));
  refresh(part("title", HTMLElement), sign(open), open.name, ...notes);
  refresh(part("channels", HTMLElement), ...channelList(view));
  refresh(part("members", HTMLElement), ...view.members.map((member) => memberSwitch(member, view, become)));
  if (document.body.dataset.member !== view.names[view.me]) {
    part(`member-${view.me}`, HTMLElement).scrollIntoView({ inline: "center", block: "nearest" });
  }
  refresh(part("language", HTMLSelectElement), ...view.languages.map((locale) => language(locale, view)));
  part("language", HTMLSelectElement).value = localeOf(view) ?? "";
  refresh(part("hint", HTMLElement), server?.has_bot && !open.parent && view.hint && hint(view));
  drawer.toggleAttribute("data-unread", document.querySelector("#channels [data-unread]") !== null);
}

/**
 * The embedding program's own buttons, the user commands, and how far the time is ahead.
 * @type {(view: View, act: Act) => void}
 */
export function showTools(view, act) {
  const buttons = view.buttons.map((label, index) =>
    button({ id: `tool-${index}`, "data-tool": label }, () => act({ kind: "button", index }), label),
  );
  const ahead = view.skipped_ms > 0 && el("small", { id: "skipped" }, `${span(view.skipped_ms)} ahead`);
  refresh(part("tools", HTMLElement), ...buttons, view.user_commands.length > 0 && apps(view, act), ahead);
}

/**
 * Stands in for the Apps part of each member's context menu.
 * @type {(view: View, act: Act) => HTMLElement}
 */
function apps(view, act) {
  const groups = view.members.map(({ id, name }) =>
    el("optgroup", { label: name }, ...view.user_commands.map((command) => el("option", { "data-target": id }, command))),
  );
  const prompt = el("option", { disabled: true, selected: true }, "Apps");
  const select = el("select", { id: "apps", "aria-label": "Use a command on a member" }, prompt, ...groups);
  select.addEventListener("change", () => {
    act({ kind: "user-command", name: select.value, target: select.selectedOptions[0].dataset.target });
    select.selectedIndex = 0;
  });
  return select;
}

/** @param {number} milliseconds */
function span(milliseconds) {
  const minutes = Math.ceil(milliseconds / 60_000);
  const parts = { d: Math.floor(minutes / 1440), h: Math.floor(minutes / 60) % 24, min: minutes % 60 };
  return Object.entries(parts).flatMap(([unit, count]) => (count ? `${count} ${unit}` : [])).join(" ");
}

/** @param {View} view */
function channelList(view) {
  const me = view.members.find(({ id }) => id === view.me);
  const pings = me ? unreadPings(me) : [];
  /** @type {(channel: Channel) => HTMLElement[]} */
  const withThreads = (channel) => {
    const attributes = {
      id: `channel-${channel.id}`,
      href: `#${channel.id}`,
      "aria-current": channel.id === view.channel && "page",
      "data-channel": channel.name,
      "data-thread": channel.parent !== null,
      "data-archived": channel.archived,
      "data-unread": isUnread(view.me, channel.id, channel.newest),
    };
    const count = pings.filter((ping) => ping.channel === channel.id).length;
    const link = el("a", attributes, sign(channel), el("span", { class: "name" }, channel.name), badge(count));
    return [link, ...view.channels.filter(({ parent }) => parent === channel.id).flatMap(withThreads)];
  };
  return [...view.servers, { id: null, name: "Direct messages" }].flatMap(({ id, name }) => [
    el("h2", { class: id ? "server" : "direct" }, name),
    ...view.channels.filter(({ server, parent }) => server === id && !parent).flatMap(withThreads),
  ]);
}

/** @type {(member: Member, view: View, become: (member: string) => void) => HTMLElement} */
function memberSwitch(member, view, become) {
  const attributes = {
    id: `member-${member.id}`,
    title: `Act as ${member.name}${member.administrator ? ", an administrator" : ""}`,
    "aria-pressed": String(member.id === view.me),
    "data-member": member.name,
  };
  const role = member.administrator && el("span", { class: "role", "aria-label": "administrator" }, "★");
  const label = [avatar(member.id, view.names), member.name, role, badge(unreadPings(member).length)];
  return button(attributes, () => become(member.id), ...label);
}

/** @type {(locale: string, view: View) => HTMLElement} */
function language(locale, view) {
  const [base] = locale.split("-");
  const isAmbiguous = view.languages.some((other) => other !== locale && other.startsWith(`${base}-`));
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(isAmbiguous ? locale : base) ?? locale;
  return el("option", { value: locale }, name[0].toUpperCase() + name.slice(1));
}

/** @param {View} view */
function hint(view) {
  const text = richText(view.hint, view);
  for (const code of text.querySelectorAll("code")) {
    const line = code.textContent ?? "";
    if (line.startsWith("/")) code.replaceWith(el("button", { type: "button", "data-line": line }, line));
  }
  return text;
}

/** On a narrow screen the channel list slides in from the side. */
export function setUpDrawer() {
  const isOpen = () => drawer.ariaExpanded === "true";
  /** @param {boolean} open */
  const slide = (open) => {
    if (open === isOpen()) return;
    drawer.ariaExpanded = String(open);
    document.body.classList.toggle("drawer-open", open);
    const next = open ? document.querySelector("#channels [aria-current]") : drawer;
    if (next instanceof HTMLElement) next.focus();
  };
  drawer.addEventListener("click", () => slide(!isOpen()));
  addEventListener("hashchange", () => slide(false));
  for (const id of ["shade", "channels"]) part(id, HTMLElement).addEventListener("click", () => slide(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && slide(false));
}
