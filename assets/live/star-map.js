// Alpha Capella: the star map, its ships and flags, and the cells that can be tapped.

/** @import { Board, Choice, Hand, MapScenery, Page, Side, StarMap, Trail, Xy } from "./types.js" */
import { showCards } from "./battle.js";
import { SIDES, badge, byId, circle, label, line, shape } from "./element.js";
import { Pieces } from "./motion.js";
import { menusOf, showTargets, targetsOf } from "./targets.js";

const MARGIN = 38;
const TARGET = 50;
/** Cells that are nearer than this are hard to tell apart with a finger. */
const SMALLEST_TARGET = 34;
/** How far apart two ships stand on one cell. */
const ABREAST = 17;
const HULLS = { red: "M0-25 20 17 0 9-20 17z", blue: "M-21-11-15-19V19L-21 11zM21-11 15-19V19L21 11z" };
const upright = matchMedia("(orientation: portrait)");

export class StarMapDrawing {
  #marks = shape("g");
  #names = shape("g");
  #forecast = shape("g", { id: "forecast" });
  #pieces = new Pieces(shape("g"), (cell) => this.#place(cell));
  /** @type {Xy} */
  #size = [0, 0];

  /**
   * @param {MapScenery} scenery
   * @param {Page} page
   */
  constructor(scenery, page) {
    this.scenery = scenery;
    this.page = page;
    upright.addEventListener("change", page.redraw);
  }

  /**
   * @param {Board<StarMap, Hand>} board
   * @returns {Choice[]}
   */
  show(board) {
    const { ships, trails, threat } = board.match.position;
    this.#resize(upright.matches ? [400, 460] : [600, 460]);
    this.#showPieces(board.match.position);
    const way = (/** @type {Trail} */ { from, to }) => [this.#place(from), this.#place(to)];
    this.#marks.replaceChildren(
      ...trails.slice(-1).map((trail) => line(way(trail), `past ${trail.of.replace(/.$/, "")}`)),
      ...threat.map((cell) => circle(this.#place(cell), 25, "threat end")),
    );
    const below = (/** @type {Xy} */ [x, y]) => /** @type {Xy} */ ([x, y + 25]);
    const taken = [...new Set(ships.map(({ at }) => at))];
    this.#names.replaceChildren(
      ...taken.map((cell) => label(below(this.#place(cell)), cell, "cell-name under")),
    );

    const [width, height] = this.#size;
    const gap = this.#narrowestGap();
    const reach = Math.min(TARGET, Math.max(SMALLEST_TARGET, gap));
    /** @type {(cell: string) => { at: Xy, size: Xy }} */
    const spot = (cell) => {
      const [x, y] = this.#place(cell);
      return { at: [x / width, y / height], size: [reach / width, reach / height] };
    };
    const forecast = (/** @type {Trail[]} */ ways) =>
      this.#forecast.replaceChildren(...ways.map((trail) => line(way(trail), "forecast")));
    const controls = board.you?.controls ?? [];
    const targets = targetsOf(controls, this.page, spot, forecast);
    showTargets(targets);
    showCards(board, this.page);
    return [...(gap < SMALLEST_TARGET ? targets : []), ...menusOf(controls, this.page, forecast)];
  }

  #narrowestGap() {
    const places = this.scenery.cells.map(({ name }) => this.#place(name));
    return Math.min(
      ...places.flatMap(([x, y], nth) => places.slice(nth + 1).map(([x2, y2]) => Math.hypot(x - x2, y - y2))),
    );
  }

  /** @param {StarMap} position */
  #showPieces({ ships, flags, active, trails }) {
    /** @type {(cell: string, side: Side) => Xy} */
    const berth = (cell, side) => {
      const [x, y] = this.#place(cell);
      const isShared = ships.filter(({ at }) => at === cell).length > 1;
      return [x + (isShared ? (side === "red" ? -ABREAST : ABREAST) : 0), y];
    };
    const fleet = ships.map(({ id, side, mark, at }) => {
      const parts = [
        shape("path", { d: HULLS[side], class: "hull" }),
        badge(side, 12),
        label([0, 0], String(mark), "number"),
      ];
      const node = shape(
        "g",
        { class: `figure ${side}` },
        id === active && circle([0, 0], 27, "selected"),
        ...parts,
      );
      return { id, at: berth(at, side), node };
    });
    const banners = SIDES.map((side) => {
      const { at, carrier } = flags[side];
      const d = side === "red" ? "M14-8V-34h20l-5 7 5 7H14" : "M-14-8V-34h-20v14h20";
      const follows = (/** @type {Trail} */ trail) => trail.of === carrier;
      return {
        id: `${side} flag`,
        at: this.#place(at),
        node: shape("path", { d, class: `flag ${side}` }),
        follows,
      };
    });
    this.#pieces.show([...fleet, ...banners], trails);
  }

  /** @param {Xy} size */
  #resize(size) {
    if (String(size) === String(this.#size)) return;
    this.#size = size;
    this.#pieces = new Pieces(shape("g"), this.#pieces.place);
    byId("picture").setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    byId("picture").replaceChildren(this.#sky(), this.#pieces.layer, this.#names, this.#forecast);
  }

  #sky() {
    const { cells, lines, fleets } = this.scenery;
    const [width, height] = this.#size;
    const territory = (/** @type {string} */ cell) =>
      cells.find(({ name }) => name === cell)?.territory ?? "neutral";
    const route = (/** @type {string[]} */ ends, /** @type {string} */ kind) => {
      const [one, other] = ends.map(territory);
      return line(
        ends.map((cell) => this.#place(cell)),
        `${kind} ${one === other ? one : "border"}`,
      );
    };
    const star = (/** @type {number} */ nth) =>
      circle([(nth * 137.5) % width, (nth * nth * 29) % height], 0.9, "star");
    const drawn = cells.map(({ name, territory: side, isBase }) => {
      const body = side && !isBase ? badge(side, 13) : circle([0, 0], isBase ? 24 : 14, "badge");
      const attributes = {
        transform: `translate(${this.#place(name)})`,
        class: `cell ${side ?? "neutral"} ${isBase ? "base" : ""}`,
      };
      return shape("g", attributes, body, label([0, 0], name, "cell-name"));
    });
    return shape(
      "g",
      {},
      shape("rect", { width, height, class: "sky" }),
      ...[110, 70, 40].map((radius) => circle([0, 0], radius, "glow")),
      circle([0, 0], 24, "capella"),
      ...cells.map(({ name }) => route([name, name], "territory")),
      ...lines.map((ends) => route(ends, "territory")),
      ...[...Array(50).keys()].map(star),
      ...lines.map((ends) => route(ends, "route")),
      this.#marks,
      ...drawn,
      label([8, height - 10], fleets.red, "fleet red"),
      label([width - 8, height - 10], fleets.blue, "fleet blue"),
    );
  }

  /**
   * @param {string} cell
   * @returns {Xy}
   */
  #place(cell) {
    const { cells } = this.scenery;
    const at = cells.find(({ name }) => name === cell)?.at ?? [0, 0];
    const [x, y] = [0, 1].map((axis) => {
      const all = cells.map((each) => each.at[axis]);
      const [least, most] = [Math.min(...all), Math.max(...all)];
      const share = least === most ? 0.5 : (at[axis] - least) / (most - least);
      return MARGIN + share * (this.#size[axis] - 2 * MARGIN);
    });
    return [x, y];
  }
}
