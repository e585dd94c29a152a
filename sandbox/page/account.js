// What the member could change elsewhere in Discord: their installs, DMs and roles.

import { el, part, refresh } from "./dom.js";

/** @import { Act, Deed, View } from "./api.js" */

/** @type {(view: View, act: Act) => void} */
export function showAccount(view, act) {
  /** @type {(label: string, checked: boolean, deed: Deed, attributes: Record<string, string>) => HTMLElement} */
  const toggle = (label, checked, deed, attributes) => {
    const box = el("input", { type: "checkbox", id: `account-${deed.role ?? deed.kind}`, checked, ...attributes });
    box.addEventListener("change", () => act({ ...deed, on: box.checked }));
    return el("label", {}, box, label);
  };
  const { has_app: hasApp, accepts_dms: acceptsDms, roles } = view.account;
  refresh(
    part("account", HTMLElement),
    newDm(view, act),
    el("h2", {}, view.names[view.me]),
    hasApp !== null && toggle("App added to account", hasApp, { kind: "install" }, { "data-setting": "install" }),
    toggle("Takes DMs from apps", acceptsDms, { kind: "dms" }, { "data-setting": "dms" }),
    ...Object.entries(view.roles).map(([role, name]) =>
      toggle(`Has @${name}`, roles.includes(role), { kind: "role", role }, { "data-role": name }),
    ),
  );
}

/** @type {(view: View, act: Act) => HTMLElement} */
function newDm(view, act) {
  const others = view.members.filter(({ id }) => id !== view.me);
  const select = el(
    "select",
    { id: "new-dm", "aria-label": "Message a member" },
    el("option", { disabled: true, selected: true }, "Message a member…"),
    ...others.map(({ id, name }) => el("option", { value: id }, name)),
  );
  select.addEventListener("change", async () => {
    const { channel } = await act({ kind: "dm", with: select.value });
    select.selectedIndex = 0;
    if (channel) location.hash = channel;
  });
  return select;
}
