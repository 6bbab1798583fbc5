// A closed match: the chart of chances, and a slider that asks the server for each step.

/** @import { Connection } from "./connection.js" */
/** @import { Outline, Words, Xy } from "./types.js" */
import { byId, circle, element, line, shape } from "./element.js";

const CHART = { width: 400, height: 50 };
/** Keeps a dragged slider within the server's limit on requests. */
const PACE_MS = 80;
const LOADING_MS = 25_000;

export class Replay {
  #slider = document.createElement("input");
  #cursor = shape("line", { y2: CHART.height, class: "cursor" });
  #caption = element("span", { ariaHidden: "true" });
  /** @type {Words} */
  #words = {};
  /** @type {number | undefined} The step that the server shows. */
  #shown;
  #isSeeking = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.#slider.type = "range";
    this.#slider.addEventListener("input", () => this.#seek());
  }

  async load() {
    const answer = await this.connection.ask("replay", LOADING_MS);
    if (answer.is !== "refused") return;
    byId("refusal").textContent = answer.words;
    setTimeout(() => this.load(), LOADING_MS);
  }

  /**
   * @param {Outline} outline
   * @param {Words} words
   */
  show({ last, chances, highlights, words: description }, words) {
    this.#words = words;
    const parent = byId("replay");
    if (parent.hidden) {
      Object.assign(this.#slider, {
        max: String(last),
        value: String(last),
        ariaLabel: words["live-replay"],
      });
      const { width, height } = CHART;
      /** @type {Xy[]} */
      const curve = chances.map(([step, percent]) => [this.#x(step), height * (1 - percent / 100)]);
      const chart = shape(
        "svg",
        { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
        shape("rect", { width, height, class: "blue" }),
        shape("polygon", { points: [[0, height], ...curve, [width, height]].join(" "), class: "red" }),
        line(
          [
            [0, height / 2],
            [width, height / 2],
          ],
          "even",
        ),
        line(curve, "curve"),
        ...highlights.map((step) => circle([this.#x(step), 5], 3, "highlight")),
        this.#cursor,
      );
      const step = (/** @type {number} */ by, /** @type {string} */ key) =>
        element("button", { onclick: () => (this.#slider.stepUp(by), this.#seek()) }, words[key]);
      const row = element(
        "div",
        {},
        step(-1, "replay-button-back"),
        this.#caption,
        step(1, "replay-button-next"),
      );
      parent.replaceChildren(element("small", {}, words["live-chances"]), chart, this.#slider, row);
      parent.hidden = false;
      byId("refusal").textContent = "";
    }
    // A new connection starts at the end.
    this.#shown = last;
    this.#seek();
  }

  /** @param {number} step */
  #x(step) {
    return (CHART.width * step) / Math.max(1, Number(this.#slider.max));
  }

  async #seek() {
    const step = this.#slider.valueAsNumber;
    const steps = String(Number(this.#slider.max) + 1);
    const caption = this.#words["replay-step"].replace("{step}", String(step + 1)).replace("{steps}", steps);
    this.#caption.textContent = this.#slider.ariaValueText = caption;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, String(this.#x(step)));
    if (this.#isSeeking || step === this.#shown) return;
    this.#isSeeking = true;
    const pause = new Promise((resolve) => setTimeout(resolve, PACE_MS));
    const [answer] = await Promise.all([this.connection.ask({ seek: step }), pause]);
    this.#isSeeking = false;
    if (answer.is === "done") this.#shown = step;
    if (answer.is === "done" || answer.is === "refused") this.#seek();
  }
}
