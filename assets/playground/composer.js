// The command line at the bottom, with its list of suggestions.

/** @import { Suggestion, View } from "./types.js" */
import { byId, element } from "./element.js";
import { act } from "./session.js";
import { commandOf, suggest } from "./suggestions.js";

const form = byId("composer", HTMLFormElement);
const input = byId("line", HTMLInputElement);
const list = byId("suggestions", HTMLElement);
const notice = byId("notice", HTMLElement);
const attach = byId("attach", HTMLButtonElement);
const picker = byId("file", HTMLInputElement);
const ATTACHMENT = 11;

/** @type {View | undefined} */
let view;
/** @type {Suggestion[]} */
let suggestions = [];
/** The suggestion that the arrow keys have reached, or -1. */
let active = -1;

/**
 * @param {View} latest
 * @param {boolean} arrived
 */
export function showComposer(latest, arrived) {
  view = latest;
  if (arrived) notice.textContent = "";
}

/** @param {string} line */
export async function run(line) {
  if (!view) return;
  input.value = notice.textContent = "";
  offer([]);
  form.ariaBusy = "true";
  const { error = "" } = await act(view, { kind: "command", channel: view.channel, line });
  notice.textContent = error;
  form.ariaBusy = null;
  if (notice.textContent && !input.value) input.value = line;
  byId("scroller", HTMLElement).scrollTop = 0;
}

/** @param {Suggestion[]} offered */
function offer(offered, reached = -1) {
  [suggestions, active] = [offered, reached];
  attach.hidden = !fileOption();
  const items = offered.map((suggestion, index) =>
    element(
      "li",
      {
        id: `suggestion-${index}`,
        role: "option",
        ariaSelected: String(index === active),
        onclick: () => pick(suggestion),
      },
      element("strong", {}, suggestion.label),
      suggestion.detail && element("span", {}, suggestion.detail),
    ),
  );
  list.replaceChildren(...items);
  input.ariaExpanded = String(items.length > 0);
  input.setAttribute("aria-activedescendant", items[active]?.id ?? "");
  items[active]?.scrollIntoView({ block: "nearest" });
}

/** Of the command on the line. */
function fileOption() {
  return view && commandOf(view, input.value)?.definition.options?.find(({ type }) => type === ATTACHMENT);
}

async function attachFile() {
  const [file, option] = [picker.files?.[0], fileOption()];
  if (!file || !option) return;
  // As Discord does, so that a name is one word.
  const name = file.name.replace(/[\s:]/g, "_");
  const sent = await fetch(`/uploads/${encodeURIComponent(name)}`, { method: "POST", body: file }).catch(
    () => undefined,
  );
  picker.value = "";
  notice.textContent = sent?.ok ? "" : "The playground takes files of up to 2 MB.";
  if (!sent?.ok) return;
  const rest = input.value.replace(new RegExp(` ${option.name}:\\S*`), "").trim();
  input.value = `${rest} ${option.name}:${name} `;
  input.focus();
}

/** @param {Suggestion} suggestion */
function pick({ line }) {
  input.value = line;
  offer([]);
  refresh();
}

async function refresh() {
  const line = input.value;
  active = -1;
  const offered = view ? await suggest(view, line) : [];
  // The bot's suggestions may come after the line has moved on.
  if (input.value === line && document.activeElement === input) offer(offered);
}

input.addEventListener("input", () => {
  notice.textContent = "";
  refresh();
});
attach.addEventListener("click", () => picker.click());
picker.addEventListener("change", attachFile);
input.addEventListener("focus", refresh);
input.addEventListener("blur", () => offer([]));
list.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the focus on the line.

input.addEventListener("keydown", (event) => {
  const count = suggestions.length;
  if (count === 0) return;
  const picks = active >= 0 || (view && !commandOf(view, input.value));
  if (event.key === "ArrowDown") offer(suggestions, (active + 1) % count);
  else if (event.key === "ArrowUp") offer(suggestions, (Math.max(active, 0) + count - 1) % count);
  else if (event.key === "Escape") offer([]);
  else if ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && picks))
    pick(suggestions[Math.max(active, 0)]);
  else return;
  event.preventDefault();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (input.value.trim()) run(input.value.trim());
});
