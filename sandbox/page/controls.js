// A message's buttons and menus.

import { button, el } from "./dom.js";
import { linkTo } from "./rich-text.js";

/** @import { Act, Control, Emoji, MenuOption, Message, View } from "./api.js" */

const [BUTTON, STRING_SELECT, USER_SELECT, ROLE_SELECT, CHANNEL_SELECT] = [2, 3, 5, 6, 8];
const STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

/** @type {(message: Message, view: View, act: Act) => HTMLElement[]} */
export function controls(message, view, act) {
  /** @param {Control} control */
  const build = (control) => {
    /** @type {Use} */
    const use = async (element, kind, values) => {
      element.setAttribute("aria-busy", "true");
      await act({ kind, message: message.id, control: control.custom_id, values });
      element.removeAttribute("aria-busy");
    };
    return control.type === BUTTON ? pushButton(control, use) : menu(control, choices(control, view), use);
  };
  return message.components.map((row) => el("div", { class: "row" }, ...row.components.map(build)));
}

/** @typedef {(element: HTMLElement, kind: string, values?: string[]) => Promise<void>} Use */

/** @type {(item: { emoji?: Emoji, label?: string }) => string} */
const caption = ({ emoji, label }) => [emoji?.id ? `:${emoji.name}:` : emoji?.name, label].filter(Boolean).join(" ");

/** @type {(control: Control, use: Use) => HTMLElement} */
function pushButton(control, use) {
  const shared = { class: `button ${STYLES[control.style ?? 2]}`, "data-label": control.label };
  if (control.url && !control.disabled) return el("a", { ...shared, ...linkTo(control.url) }, caption(control));
  const attributes = { ...shared, "data-custom-id": control.custom_id, disabled: control.disabled };
  return button(attributes, (element) => use(element, "press"), caption(control));
}

/** @type {(control: Control, view: View) => MenuOption[]} */
function choices(control, view) {
  if (control.type === STRING_SELECT) return control.options ?? [];
  const server = view.channels.find((channel) => channel.id === view.channel)?.server;
  const kinds = control.channel_types ?? [];
  const channels = view.channels
    .filter((channel) => channel.server === server && (kinds.length === 0 || kinds.includes(channel.kind)))
    .map(({ id, name }) => [id, `#${name}`]);
  const users = view.present.map((id) => [id, view.names[id]]);
  const roles = Object.entries(view.roles).map(([id, name]) => [id, `@${name}`]);
  const lists = { [USER_SELECT]: users, [ROLE_SELECT]: roles, [CHANNEL_SELECT]: channels };
  const entries = lists[control.type] ?? [...users, ...roles];
  return entries.map(([value, label]) => ({
    value,
    label,
    default: control.default_values?.some(({ id }) => id === value),
  }));
}

/** @type {(control: Control, options: MenuOption[], use: Use) => HTMLElement} */
function menu(control, options, use) {
  const multiple = (control.max_values ?? 1) > 1;
  const hasDefault = options.some((option) => option.default);
  const prompt = control.placeholder ?? "Make a selection";
  const select = el(
    "select",
    { multiple, "aria-label": prompt, "data-custom-id": control.custom_id, disabled: control.disabled },
    !multiple && el("option", { value: "", disabled: control.min_values !== 0, selected: !hasDefault }, prompt),
    ...options.map((option) => {
      const text = [caption(option), option.description].filter(Boolean).join(" — ");
      return el("option", { value: option.value, selected: option.default }, text);
    }),
  );
  const form = el("form", { class: "menu" }, multiple && el("small", {}, prompt), select);
  const send = async () => {
    await use(select, "select", [...select.selectedOptions].map((option) => option.value).filter(Boolean));
    form.reset();
  };
  if (multiple) form.append(button({ class: "button secondary", disabled: control.disabled }, send, "Done"));
  else select.addEventListener("change", send);
  // Arrow keys would change a closed menu's value, and so send it, without showing the choices.
  select.addEventListener("keydown", (event) => {
    if (multiple || !event.key.startsWith("Arrow") || !select.showPicker) return;
    event.preventDefault();
    select.showPicker();
  });
  return form;
}
