// The form that a bot can open.

import { button, el, fill, part } from "./dom.js";

/** @import { Act, Modal, TextInput } from "./api.js" */

const PARAGRAPH = 2;
const dialog = part("modal", HTMLDialogElement);

/** @type {(modal: Modal, act: Act) => void} */
export function openModal(modal, act) {
  const fields = modal.inputs.map(field);
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { id: "modal-submit", class: "button primary" }, "Submit");
  const form = el(
    "form",
    {},
    el("h2", { id: "modal-title" }, modal.title),
    ...modal.inputs.map((input, index) => el("label", {}, input.label, fields[index])),
    problem,
    el("div", { class: "row" }, button({ class: "button secondary" }, () => dialog.close(), "Cancel"), submit),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const { error } = await act({ kind: "submit", values: fields.map(({ value }) => value) });
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  });
  fill(dialog, form).showModal();
}

/** @param {TextInput} input */
function field(input) {
  const element = el(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    required: input.required ?? true,
    minlength: input.min_length,
    maxlength: input.max_length ?? 4000,
  });
  element.value = input.value ?? "";
  return element;
}
