// The points that can be tapped, each a real button, and the list that opens where a point has several meanings.
//
// Pressing shows what would happen, sliding changes the point, and letting go chooses.

/** @import { Choice, Control, Page, Target, Trail, Xy } from "./types.js" */
import { byId, element } from "./element.js";

/** The second of two such taps on one button is a slip. */
const DOUBLE_TAP_MS = 300;
/** @type {Record<string, Xy>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const layer = byId("targets");
const dialog = /** @type {HTMLDialogElement} */ (byId("choices"));
/** @type {Map<Element, Target>} */
const targets = new Map();
/** @type {Target | undefined} Where a finger or the mouse went down. */
let pressed;
let hasSlid = false;
let awaitsClick = false;
let usesKeys = false;
let last = { place: "", at: 0 };

/** @param {Target[]} wanted */
export function showTargets(wanted) {
  const hadFocus = byId("board").contains(document.activeElement);
  const kept = new Map([...targets].map(([button, { name }]) => [name, button]));
  targets.clear();
  const buttons = wanted.map((target) => {
    const button = /** @type {HTMLButtonElement} */ (kept.get(target.name) ?? element("button"));
    button.className = `target ${target.mark} ${target.style}`;
    const namesIt = target.label.split(/[\s:]/).includes(target.name);
    button.ariaLabel = namesIt ? target.label : `${target.name}: ${target.label}`;
    button.tabIndex = target.isSpare ? -1 : 0;
    const [left, top, width, height] = [...target.at, ...target.size].map((share) => `${100 * share}%`);
    Object.assign(button.style, { left, top, width, height });
    button.style.setProperty("--angle", `${target.angle ?? 0}deg`);
    targets.set(button, target);
    return button;
  });
  for (const button of kept.values()) if (!targets.has(button)) button.remove();
  // Moving a button would take the focus, or a finger, off it.
  layer.append(...buttons.filter((button) => !button.isConnected));
  if (hadFocus && !layer.contains(document.activeElement)) {
    ((usesKeys && buttons[0]) || byId("board")).focus({ preventScroll: !usesKeys });
  }
  if (!dialog.open && !pressed) preview(usesKeys ? targetOf(document.activeElement) : undefined);
}

/**
 * A target for each point that has controls.
 * @param {Control[]} controls
 * @param {Page} page
 * @param {(point: string) => { at: Xy, size: Xy }} place
 * @param {(trails: Trail[]) => void} forecast
 * @returns {(Target & { control: Control })[]}
 */
export function targetsOf(controls, page, place, forecast) {
  return [...new Set(controls.flatMap(({ points = [] }) => points))].map((name) => {
    const here = controls.filter(({ points }) => points?.includes(name));
    const [control] = here;
    const choices = here.map((each) => choiceOf(each, page, forecast));
    const label = here.map((each) => each.label).join(" · ");
    const style = here.some((each) => each.style === "success") ? "success" : control.style;
    const meaning =
      here.length > 1 || control.asks ? { label, style, choose: () => ask(choices, page) } : choices[0];
    return {
      name,
      ...place(name),
      mark: control.mark ?? "",
      isSpare: control.points?.[0] !== name,
      control,
      ...meaning,
    };
  });
}

/**
 * A button for each menu that the controls name.
 * @param {Control[]} controls
 * @param {Page} page
 * @param {(trails: Trail[]) => void} forecast
 * @returns {Choice[]}
 */
export function menusOf(controls, page, forecast) {
  return [...new Set(controls.flatMap(({ menu }) => menu ?? []))].map((label) => {
    const listed = controls.filter(({ menu }) => menu === label);
    const choices = listed.map((each) => choiceOf(each, page, forecast));
    const [{ mark, style }] = listed;
    return {
      label,
      style: mark === "answer" ? mark : style === "success" ? style : "plain",
      choose: () => ask(choices, page),
    };
  });
}

/**
 * @param {Control} control
 * @param {Page} page
 * @param {(trails: Trail[]) => void} forecast
 * @returns {Choice}
 */
function choiceOf({ label, style, tap, forecast: trails = [] }, page, forecast) {
  return { label, style, choose: () => page.play(tap), preview: () => forecast(trails) };
}

/** @param {Choice} choice */
export function choiceButton(choice) {
  const onclick = (/** @type {MouseEvent} */ { timeStamp, detail }) => {
    if (detail === 0 || !isSlip(choice.label, timeStamp)) choice.choose();
  };
  return element("button", { className: choice.style, onclick }, choice.label);
}

/**
 * @param {Choice[]} choices
 * @param {Page} page
 */
function ask(choices, { words }) {
  const option = (/** @type {Choice} */ choice) => {
    const choose = () => (closeChoices(), choice.choose());
    const show = () => preview({ ...choice, label: "" });
    return Object.assign(choiceButton({ ...choice, choose }), { onpointerenter: show, onfocus: show });
  };
  const cancel = element("button", { onclick: closeChoices }, words["button-cancel"]);
  dialog.replaceChildren(element("div", {}, ...choices.map(option), cancel));
  dialog.showModal();
}

/** Ends a press or a list of choices, whose meaning may have changed. Returns whether there was one. */
export function closeChoices() {
  const wasAiming = dialog.open || Boolean(pressed);
  awaitsClick ||= Boolean(pressed);
  pressed = undefined;
  dialog.close();
  return wasAiming;
}

/**
 * @param {string} place A point's name or a button's label.
 * @param {number} at
 */
function isSlip(place, at) {
  const isSecond = place === last.place && at - last.at < DOUBLE_TAP_MS;
  if (!isSecond) last = { place, at };
  return isSecond;
}

/** @param {Choice | undefined} choice */
function preview(choice) {
  document.getElementById("forecast")?.replaceChildren();
  Object.assign(byId("preview"), { textContent: choice?.label, className: choice?.style ?? "" });
  choice?.preview?.();
}

/** @param {unknown} node */
const targetOf = (node) => targets.get(/** @type {Element} */ (node));

/** @param {PointerEvent} event */
const under = ({ clientX, clientY }) => targetOf(document.elementFromPoint(clientX, clientY));

function letGo() {
  pressed = undefined;
  if (!dialog.open) preview(undefined);
}

layer.addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !event.isPrimary) return;
  pressed = targetOf(event.target);
  hasSlid = false;
  pressed?.press?.();
  preview(pressed);
});
addEventListener("pointermove", (event) => {
  hasSlid = true;
  if (!dialog.open && (pressed || event.pointerType === "mouse")) preview(under(event));
});
addEventListener("pointerup", (event) => {
  if (!pressed || !event.isPrimary) return;
  const target = under(event);
  if (!target && hasSlid) pressed.miss?.();
  letGo();
  // A screen reader's pointer may be nowhere, and then its click chooses.
  awaitsClick = Boolean(target) || hasSlid;
  if (target && !isSlip(target.name, event.timeStamp)) target.choose();
});
addEventListener("pointercancel", letGo);
layer.addEventListener("contextmenu", (event) => event.preventDefault());

// The click that follows a tap has been acted on already, and must not land on what the tap opened.
addEventListener("pointerdown", () => (awaitsClick = usesKeys = false), true);
addEventListener(
  "keydown",
  (event) => {
    [awaitsClick, usesKeys] = [false, true];
    // The focus moves on with each step, so a key that is held would play a whole turn.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    if (awaitsClick && event.detail > 0) event.stopPropagation();
    awaitsClick = false;
  },
  true,
);
layer.addEventListener("click", (event) => targetOf(event.target)?.choose());
layer.addEventListener("focusin", (event) => usesKeys && preview(targetOf(event.target)));
layer.addEventListener("focusout", () => pressed || letGo());
dialog.addEventListener("close", letGo);
dialog.addEventListener("click", (event) => event.target === dialog && closeChoices());

layer.addEventListener("keydown", (event) => {
  const [way, from] = [ARROWS[event.key], targetOf(event.target)];
  if (!way || !from) return;
  event.preventDefault();
  const distance = (/** @type {Target} */ { at }) => {
    const [x, y] = [0, 1].map((axis) => (at[axis] - from.at[axis]) / from.size[axis]);
    const along = x * way[0] + y * way[1];
    return along > 0.01 ? along + 2 * Math.abs(x * way[1] + y * way[0]) : Infinity;
  };
  const ahead = [...targets].filter(([, target]) => distance(target) < Infinity);
  const [nearest] = ahead.sort(([, one], [, other]) => distance(one) - distance(other));
  if (nearest?.[0] instanceof HTMLElement) nearest[0].focus();
});
