// The rink's geometry and its markings. On an upright screen it stands upright, with one's own goal at the bottom.

/** @import { RinkScenery, Side, Xy } from "./types.js" */
import { SIDES, circle, label, line, shape } from "./element.js";

/** From one point to the next, in the picture's units. */
export const PITCH = 30;
const ROW_A = "a".charCodeAt(0);

export class Ice {
  /**
   * @param {RinkScenery} scenery
   * @param {Side | undefined} bottom The side whose goal is at the bottom, if it stands upright.
   */
  constructor(scenery, bottom) {
    this.scenery = scenery;
    this.bottom = bottom;
    const { columns, rows } = scenery;
    /** @type {Xy} */
    this.size = bottom ? [rows * PITCH, columns * PITCH] : [columns * PITCH, rows * PITCH];
  }

  /** @param {string} point Such as "f15". */
  place(point) {
    return this.#at(Number(point.slice(1)) - 1, point.charCodeAt(0) - ROW_A);
  }

  /**
   * Where a point's button goes.
   * @param {string} point
   * @returns {{ at: Xy, size: Xy }}
   */
  spot(point) {
    const [[x, y], [width, height]] = [this.place(point), this.size];
    return { at: [x / width, y / height], size: [PITCH / width, PITCH / height] };
  }

  draw() {
    const { columns, rows, zoneDepth, creaseDepth, goalRows, dots } = this.scenery;
    const [lastColumn, lastRow] = [columns - 1, rows - 1];
    const across = (/** @type {number} */ column) => [
      this.#at(column, -0.5),
      this.#at(column, lastRow + 0.5),
    ];
    const along = (/** @type {number} */ row) => [this.#at(-0.5, row), this.#at(lastColumn + 0.5, row)];
    const end = (/** @type {Side} */ side) => {
      const column = (/** @type {number} */ depth) => (side === "red" ? depth : lastColumn - depth);
      const box = (/** @type {number} */ depth, /** @type {string} */ kind) =>
        this.#box(
          [column(-0.5), goalRows[0] - 0.5],
          [column(depth + 0.5), goalRows[1] + 0.5],
          `${kind} ${side}`,
        );
      return [
        box(creaseDepth, "crease"),
        box(0, "goal"),
        line(across(column(zoneDepth - 0.5)), `zone ${side}`),
      ];
    };
    const count = (/** @type {number} */ length) => [...Array(length).keys()];
    return shape(
      "g",
      {},
      this.#box([-0.5, -0.5], [lastColumn + 0.5, lastRow + 0.5], "ice"),
      ...[...count(columns).map(across), ...count(rows).map(along)].map((ends) => line(ends, "grid")),
      line(across(lastColumn / 2), "zone"),
      ...SIDES.flatMap(end),
      ...dots.flatMap(({ at, circle: radius }) => [
        circle(this.place(at), 4, "dot"),
        radius !== null && circle(this.place(at), radius * PITCH, "face-off"),
      ]),
      ...count(columns).map((column) => label(this.#at(column, -0.27), String(column + 1), "coordinate")),
      // Whatever part of the rink a phone shows has a line of letters.
      ...[3.5, lastColumn / 2 + 0.5, lastColumn - 3.5].flatMap((column) =>
        count(rows).map((row) =>
          label(this.#at(column, row), String.fromCharCode(ROW_A + row), "coordinate"),
        ),
      ),
    );
  }

  /**
   * It is turned, never mirrored.
   * @param {number} column
   * @param {number} row
   * @returns {Xy}
   */
  #at(column, row) {
    const [[x, y], [width, height]] = [[(column + 0.5) * PITCH, (row + 0.5) * PITCH], this.size];
    if (!this.bottom) return [x, y];
    return this.bottom === "red" ? [y, height - x] : [width - y, x];
  }

  /**
   * @param {Xy} corner
   * @param {Xy} opposite
   * @param {string} kind
   */
  #box(corner, opposite, kind) {
    const [[x1, y1], [x2, y2]] = [this.#at(...corner), this.#at(...opposite)];
    const [x, y, width, height] = [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)];
    return shape("rect", { x, y, width, height, rx: 8, class: kind });
  }
}
