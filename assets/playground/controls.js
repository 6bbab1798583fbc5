// A message's buttons and menus.

/** @import { Button, Menu, Message, View } from "./types.js" */
import { element } from "./element.js";
import { link } from "./markdown.js";
import { act } from "./session.js";

/** @typedef {(source: HTMLElement, customId: string, values?: string[]) => Promise<void>} Press */

const STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

/**
 * @param {Message} message
 * @param {View} view
 */
export function controls(message, view) {
  const failure = element("p", { className: "failure", role: "alert" });
  /** @type {Press} */
  const press = async (source, customId, values) => {
    failure.textContent = "";
    source.ariaBusy = "true";
    const { error = "" } = await act(view, {
      kind: "press",
      channel: message.channel,
      message: message.id,
      customId,
      values,
    });
    failure.textContent = error;
    source.ariaBusy = null;
  };
  const rows = message.rows.map(({ components }) =>
    element(
      "div",
      { className: "row" },
      ...components.map((one) => (one.type === 2 ? button(one, press) : menu(one, press))),
    ),
  );
  return [...rows, failure];
}

/**
 * @param {Button} button
 * @param {Press} press
 */
function button({ style, label, emoji, url, disabled, custom_id: customId = "" }, press) {
  const text = [emoji?.name, label].filter(Boolean).join(" ");
  const className = `button ${STYLES[style]}`;
  if (url && !disabled) return Object.assign(link(url, `${text} ↗`), { className });
  const made = element(
    "button",
    { type: "button", className, disabled, onclick: () => press(made, customId) },
    text,
  );
  return made;
}

/**
 * @param {Menu} menu
 * @param {Press} press
 */
function menu({ options, placeholder, disabled, custom_id: customId, min_values, max_values }, press) {
  const [fewest, most] = [min_values ?? 1, max_values ?? 1];
  const chosen = options.filter((option) => option.default).map((option) => option.label);
  const summary = element("summary", {}, chosen.join(", ") || placeholder || "Make a selection");
  const made = element("details", { className: "menu", inert: disabled }, summary);
  const send = (/** @type {string[]} */ values) => {
    made.open = false;
    press(summary, customId, values);
  };
  const captions = options.map(({ emoji, label, description }) =>
    element(
      "span",
      {},
      [emoji?.name, label].filter(Boolean).join(" "),
      description && element("small", {}, description),
    ),
  );
  const list = element("div", { className: "options" });
  made.append(list);
  made.addEventListener("toggle", () => made.open && made.scrollIntoView({ block: "nearest" }));
  if (most === 1) {
    list.append(
      ...options.map(({ value }, index) =>
        element("button", { type: "button", onclick: () => send([value]) }, captions[index]),
      ),
    );
    return made;
  }

  const boxes = options.map(({ value, default: checked }) =>
    element("input", { type: "checkbox", value, checked }),
  );
  const picked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const done = element("button", { type: "button", className: "button primary" }, "Done");
  const check = () => (done.disabled = picked().length < fewest || picked().length > most);
  check();
  list.addEventListener("change", check);
  done.addEventListener("click", () => {
    send(picked());
    boxes.forEach((box, index) => (box.checked = options[index].default));
    check();
  });
  list.append(...boxes.map((box, index) => element("label", {}, box, captions[index])));
  made.append(element("footer", {}, fewest === most ? `Pick ${most}` : `Pick ${fewest} to ${most}`, done));
  return made;
}
