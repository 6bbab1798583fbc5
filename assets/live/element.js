// Makes and finds elements. Strings only ever become text nodes, so nobody's name can become markup.

/** @import { Side, Xy } from "./types.js" */
/** @typedef {Node | string | false | null | undefined} Child */

/** @type {Side[]} */
export const SIDES = ["red", "blue"];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>} properties
 * @param {Child[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/**
 * @param {Xy[]} points
 * @param {string} kind
 */
export const line = (points, kind) => shape("polyline", { points: points.join(" "), class: kind });

/**
 * @param {Xy} centre
 * @param {number} r
 * @param {string} kind
 */
export const circle = ([cx, cy], r, kind) => shape("circle", { cx, cy, r, class: kind });

/**
 * @param {Xy} centre
 * @param {string} words
 * @param {string} kind
 */
export const label = ([x, y], words, kind) => shape("text", { x, y, class: kind }, words);

/**
 * Red is round and Blue is square, so that colour is never the only sign.
 * @param {Side} side
 * @param {number} radius
 */
export function badge(side, radius) {
  const rx = side === "red" ? radius : radius / 4;
  return shape("rect", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, rx, class: "badge" });
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (found) return found;
  throw new Error(`The page lacks #${id}.`);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws `parent` only if `data` has changed, so that a screen reader hears nothing twice.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function redraw(parent, data, draw) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(parent) === signature) return;
  drawnFrom.set(parent, signature);
  const focused = [...parent.children].findIndex((child) => child === document.activeElement);
  parent.replaceChildren(...draw().flatMap((child) => child || []));
  if (focused < 0) return;
  const heir = parent.children[focused];
  (heir instanceof HTMLButtonElement && !heir.disabled ? heir : byId("board")).focus({ preventScroll: true });
}
