// Sends an act to the bot, and shows the form with which the bot may answer.

/** @import { Act, Modal, TextInput, View } from "./types.js" */
import { element } from "./element.js";
import { act } from "./session.js";

const PARAGRAPH_STYLE = 2;

/**
 * Returns what went wrong, or an empty string.
 * @param {View} view
 * @param {Act} what
 */
export async function interact(view, what) {
  const { error, modal } = await act(view, what);
  if (modal) open(view, modal);
  return error ?? "";
}

/** @param {TextInput} input */
function field(input) {
  return element(input.style === PARAGRAPH_STYLE ? "textarea" : "input", {
    value: input.value ?? "",
    placeholder: input.placeholder ?? "",
    required: input.required ?? true,
    minLength: input.min_length ?? 0,
    maxLength: input.max_length ?? 4000,
  });
}

/**
 * @param {View} view
 * @param {Modal} modal
 */
function open(view, modal) {
  const inputs = modal.components.flatMap((row) => row.components);
  const fields = inputs.map(field);
  const failure = element("p", { className: "failure", role: "alert" });
  const cancel = element(
    "button",
    { type: "button", className: "button", onclick: () => dialog.close() },
    "Cancel",
  );
  const submit = element("button", { className: "button primary" }, "Submit");
  const labels = inputs.map((input, index) => element("label", {}, input.label, fields[index]));
  const form = element(
    "form",
    {},
    element("h2", {}, modal.title),
    ...labels,
    failure,
    element("footer", {}, cancel, submit),
  );
  const dialog = element("dialog", { ariaLabel: modal.title, onclose: () => dialog.remove() }, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const { error } = await act(view, { kind: "submit", modal, texts: fields.map(({ value }) => value) });
    submit.disabled = false;
    failure.textContent = error ?? "";
    if (!error) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
}
