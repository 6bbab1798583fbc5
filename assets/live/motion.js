// Moving pieces to where a new board has them, one trail after another.

/** @import { Trail, Xy } from "./types.js" */

const STEP_MS = 260;
/** A whole turn of the computer's takes no longer. */
const LONGEST_MS = 1800;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Xy} at */
const translate = ([x, y]) => `translate(${x}px, ${y}px)`;

export class Pieces {
  /** @type {Map<string, { node: SVGElement, at: Xy }>} */
  #shown = new Map();
  /** @type {string[] | undefined} */
  #trails;

  /**
   * @param {SVGElement} layer
   * @param {(point: string) => Xy} place
   */
  constructor(layer, place) {
    this.layer = layer;
    this.place = place;
  }

  /**
   * A piece without a place is seen only while it moves, as a puck is that goes into the goal.
   * @param {{ id: string, at: Xy | undefined, node: SVGElement, follows?: (trail: Trail) => boolean }[]} pieces
   * @param {Trail[]} trails
   */
  show(pieces, trails) {
    const fresh = this.#takeFresh(trails);
    const duration = Math.min(LONGEST_MS, STEP_MS * Math.max(1, fresh.length));
    const before = this.#shown;
    this.#shown = new Map();
    for (const { id, at, node: drawn, follows } of pieces) {
      // The outer node stays, so that a board which changes nothing lets an animation run on.
      const old = before.get(id);
      const node = old?.node ?? this.layer.appendChild(/** @type {SVGElement} */ (this.layer.cloneNode()));
      before.delete(id);
      node.replaceChildren(drawn);
      node.dataset.id = id;
      const own = fresh.flatMap((trail, step) =>
        trail.of === id || follows?.(trail) ? [{ ...trail, step }] : [],
      );
      const end = at ?? (own.length ? this.place(own[own.length - 1].to) : (old?.at ?? [0, 0]));
      Object.assign(node.style, { transform: translate(end), opacity: at ? 1 : 0 });
      this.#shown.set(id, { node, at: end });
      if (!old || lessMotion.matches || (!own.length && String(old.at) === String(end))) continue;
      const frames = own.flatMap(({ from, to, step }) => [
        { transform: translate(this.place(from)), offset: step / fresh.length },
        { transform: translate(this.place(to)), offset: (step + 0.9) / fresh.length },
      ]);
      const start = { transform: frames[0]?.transform ?? translate(old.at), offset: 0 };
      const all = [start, ...frames, { transform: translate(end), offset: 1 }];
      for (const running of node.getAnimations()) running.cancel();
      node.animate(
        all.map((frame) => ({ ...frame, opacity: 1, easing: "ease-out" })),
        own.length ? duration : STEP_MS,
      );
    }
    for (const { node } of before.values()) node.remove();
  }

  /**
   * The trails are a window on the match, which loses old ones as it gains new.
   * @param {Trail[]} trails
   */
  #takeFresh(trails) {
    const [old, now] = [this.#trails, trails.map((trail) => JSON.stringify(trail))];
    this.#trails = now;
    if (!old || String(old).includes(String(now))) return [];
    let known = Math.min(old.length, now.length);
    while (known > 0 && String(old.slice(-known)) !== String(now.slice(0, known))) known--;
    return trails.slice(known);
  }
}
