// A line-up in the making. A figure is dragged to his point, or tapped and then his point is.

/** @import { Choice, Figure, LineUp, Page, Target, Trail, Xy } from "./types.js" */

export class Draft {
  /** @type {string | undefined} The figure who is being moved. */
  picked;

  /**
   * @param {LineUp} lineUp
   * @param {number} prompt
   * @param {Page} page
   */
  constructor(lineUp, prompt, page) {
    this.lineUp = lineUp;
    this.prompt = prompt;
    this.page = page;
    this.points = lineUp.figures.map(({ at }) => at);
    /** The goalie's point: with that on the screen, the others are too. */
    this.rear = this.points.at(-1);
  }

  /**
   * The figures to draw. Until the other side has lined up, its old places would mislead.
   * @param {Figure[]} onIce
   */
  among(onIce) {
    const { figures, isSecond } = this.lineUp;
    return [
      ...(isSecond ? onIce : []),
      ...figures.map((figure, place) => ({ ...figure, at: this.points[place] })),
    ];
  }

  /**
   * @param {(point: string) => { at: Xy, size: Xy }} spot
   * @param {(trails: Trail[]) => void} forecast
   * @returns {Target[]}
   */
  targets(spot, forecast) {
    return this.lineUp.figures.flatMap(({ id, name, room }, place) => {
      const from = this.points[place];
      const pick = () => this.#change(id, this.points);
      /** @type {Target} */
      const own = {
        name: from,
        ...spot(from),
        label: name,
        mark: "own movable",
        style: "plain",
        press: pick,
        choose: pick,
        miss: () => this.page.refuse(this.page.words["live-no-room"]),
      };
      const free = room.filter((point) => id === this.picked && !this.points.includes(point));
      const there = (/** @type {string} */ to, /** @type {number} */ nth) => ({
        name: to,
        ...spot(to),
        label: `${this.page.words["live-place-here"]}: ${name}`,
        mark: "room",
        style: "plain",
        isSpare: nth > 0,
        preview: () => forecast([{ of: id, from, to }]),
        choose: () =>
          this.#change(
            undefined,
            this.points.map((point) => (point === from ? to : point)),
          ),
      });
      if (room.length) return [own, ...free.map(there)];
      const explain = () => this.page.refuse(this.page.words["live-takes-face-off"]);
      return [{ ...own, mark: "own", isSpare: true, press: explain, choose: explain, miss: undefined }];
    });
  }

  /** @returns {Choice[]} */
  buttons() {
    const formations = this.lineUp.formations.map(({ label, points }) => ({
      label,
      style: String(points) === String(this.points) ? "primary" : "plain",
      choose: () => this.#change(undefined, points),
    }));
    const label = this.page.words["hockey-place-confirm"];
    return [
      ...formations,
      { label, style: "success", choose: () => this.page.play({ line_up: this.points }) },
    ];
  }

  /**
   * @param {string | undefined} picked
   * @param {string[]} points
   */
  #change(picked, points) {
    [this.picked, this.points] = [picked, points];
    this.page.refuse("");
    this.page.redraw();
  }
}
