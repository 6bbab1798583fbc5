// Team Hockey: the figures and the puck, lines for what happened, threatens and is planned, and what can be tapped.

/** @import { Board, Choice, Control, Figure, Orders, OwnFigure, Page, Rink, RinkScenery, Side, Target, Trail } from "./types.js" */
import { badge, byId, circle, element, label, line, redraw, shape } from "./element.js";
import { Ice, PITCH } from "./ice.js";
import { Draft } from "./line-up.js";
import { Pieces } from "./motion.js";
import { menusOf, showTargets, targetsOf } from "./targets.js";

const PUCK = "puck";
/** Clockwise from the right. */
const ARROWS = "→↘↓↙←↖↑↗";
const upright = matchMedia("(orientation: portrait)");

export class RinkDrawing {
  #marks = shape("g");
  #forecast = shape("g", { id: "forecast" });
  #pieces = new Pieces(shape("g"), (point) => this.#ice.place(point));
  /** @type {Ice} */
  #ice;
  /** @type {Draft | undefined} */
  #draft;
  /** What was last scrolled to. */
  #followed = "";

  /**
   * @param {RinkScenery} scenery
   * @param {Page} page
   */
  constructor(scenery, page) {
    this.page = page;
    this.#ice = new Ice(scenery, undefined);
    upright.addEventListener("change", page.redraw);
  }

  /**
   * @param {Board<Rink, Orders>} board
   * @returns {Choice[]}
   */
  show({ match, you }) {
    const { position } = match;
    const orders = you?.private;
    this.#turnTo(upright.matches ? (you?.side ?? "red") : undefined);
    if (!orders?.lineUp) this.#draft = undefined;
    else if (this.#draft?.prompt !== match.prompt)
      this.#draft = new Draft(orders.lineUp, match.prompt, this.page);

    const figures = this.#draft?.among(position.figures) ?? position.figures;
    const selected = this.#draft?.picked ?? orders?.selected ?? position.active;
    this.#showPieces(figures, position, selected);
    const holding = figures.filter(({ id }) => orders?.holds.includes(id));
    const slide = [position.puck ?? [], position.slide].flat().map((point) => this.#ice.place(point));
    this.#marks.replaceChildren(
      ...this.#lines(position.trails, "past"),
      line(slide, "slide"),
      ...this.#lines(position.threat, "threat"),
      ...this.#lines(orders?.plans ?? [], "plan"),
      ...holding.map(({ at }) => circle(this.#ice.place(at), 17, "plan end")),
    );

    const forecast = (/** @type {Trail[]} */ trails) =>
      this.#forecast.replaceChildren(...this.#lines(trails, "forecast"));
    const controls = you?.controls ?? [];
    const spot = (/** @type {string} */ point) => this.#ice.spot(point);
    const actions = targetsOf(controls, this.page, spot, forecast).map((target) => {
      return { ...target, angle: this.#angleOf(target.control) };
    });
    const others = (orders?.figures ?? []).filter(
      ({ id, at }) => id !== selected && !actions.some(({ name }) => name === at),
    );
    showTargets(
      this.#draft?.targets(spot, forecast) ?? [
        ...actions,
        ...others.flatMap((figure) => this.#selector(figure)),
      ],
    );
    this.#showFigures(orders?.figures ?? [], selected, position.remarks);
    this.#follow(
      figures.find(({ id }) => id === selected)?.at ?? position.puck ?? this.#draft?.rear,
      match.prompt,
      selected !== null && selected === position.carrier && Boolean(orders?.selected),
    );
    const aimed = controls.map((control) => {
      const angle = this.#angleOf(control);
      if (angle === undefined) return control;
      return { ...control, label: `${ARROWS.at(Math.round(angle / 45))} ${control.label}` };
    });
    return [...(this.#draft?.buttons() ?? []), ...menusOf(aimed, this.page, forecast)];
  }

  /**
   * The way that a shot goes on the screen, in degrees.
   * @param {Control} control
   */
  #angleOf({ mark, forecast: [flight] = [] }) {
    if (mark !== "shot" || !flight) return undefined;
    const [[x1, y1], [x2, y2]] = [this.#ice.place(flight.from), this.#ice.place(flight.to)];
    return (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  }

  /** @param {Side | undefined} bottom */
  #turnTo(bottom) {
    const picture = byId("picture");
    if (picture.firstChild && bottom === this.#ice.bottom) return;
    this.#ice = new Ice(this.#ice.scenery, bottom);
    this.#pieces = new Pieces(shape("g"), this.#pieces.place);
    picture.setAttribute("viewBox", `0 0 ${this.#ice.size.join(" ")}`);
    picture.replaceChildren(this.#ice.draw(), this.#marks, this.#pieces.layer, this.#forecast);
  }

  /**
   * @param {Figure[]} figures
   * @param {Rink} position
   * @param {string | null} selected
   */
  #showPieces(figures, { puck, carrier, trails }, selected) {
    const drawn = figures.map(({ id, side, mark, at, speed }) => {
      const node = shape(
        "g",
        { class: `figure ${side}` },
        id === selected && circle([0, 0], 18, "selected"),
        badge(side, 12.5),
        label([0, 0], mark, "number"),
        speed > 0 && circle([-11, -11], 6, "speed"),
        speed > 0 && label([-11, -11], String(speed), "speed-number"),
      );
      return { id, at: this.#ice.place(at), node };
    });
    const node = circle(carrier ? [10, 10] : [0, 0], carrier ? 6 : 7.5, PUCK);
    const follows = (/** @type {Trail} */ trail) => Boolean(trail.carries);
    this.#pieces.show(
      [...drawn, { id: PUCK, at: puck ? this.#ice.place(puck) : undefined, node, follows }],
      trails,
    );
    // Figures that come back from the bench are added last.
    const top = node.parentElement;
    if (top?.nextSibling) this.#pieces.layer.append(top);
  }

  /**
   * @param {Trail[]} trails
   * @param {string} kind
   */
  #lines(trails, kind) {
    return trails.flatMap(({ of, from, to }, place) => {
      const [start, end] = [this.#ice.place(from), this.#ice.place(to)];
      const whose = of === PUCK ? "of-puck" : of.replace(/.$/, "");
      const goesOn = trails[place + 1]?.of === of;
      const ring = kind !== "past" && !goesOn && circle(end, of === PUCK ? 8 : 12, `${kind} end ${whose}`);
      return [line([start, end], `${kind} ${whose}`), ring || []].flat();
    });
  }

  /**
   * @param {OwnFigure} figure
   * @returns {Target[]}
   */
  #selector({ at, label, seat, canOrder }) {
    if (!at || !canOrder) return [];
    return [
      {
        name: at,
        ...this.#ice.spot(at),
        label,
        mark: "own",
        style: "plain",
        choose: () => this.page.select(seat),
      },
    ];
  }

  /**
   * The way to a figure whose point means a pass.
   * @param {OwnFigure[]} figures
   * @param {string | null} selected
   * @param {string[]} remarks
   */
  #showFigures(figures, selected, remarks) {
    const button = (/** @type {OwnFigure} */ { id, mark, label, seat, hasOrder, canOrder }) => {
      const [ariaPressed, onclick] = [String(id === selected), () => this.page.select(seat)];
      const className = hasOrder ? "success" : "";
      return element(
        "button",
        { ariaLabel: label, ariaPressed, disabled: !canOrder, className, onclick },
        mark,
        hasOrder && " ✓",
      );
    };
    redraw(byId("figures"), [figures, selected, remarks], () => [
      ...figures.map(button),
      ...remarks.map((remark) => element("p", {}, remark)),
    ]);
  }

  /**
   * A phone shows only part of the rink, so it scrolls to the play when that leaves the screen.
   * @param {string | null | undefined} point
   * @param {number} prompt
   * @param {boolean} attacks One's own carrier needs to see as far ahead as he can.
   */
  #follow(point, prompt, attacks) {
    if (!point || this.#followed === `${prompt} ${point}` || this.#draft?.picked) return;
    this.#followed = `${prompt} ${point}`;
    // The dock has its new height by then.
    requestAnimationFrame(() => {
      const [board, header, dock] = [byId("board"), byId("decision"), byId("dock")].map((it) =>
        it.getBoundingClientRect(),
      );
      if (dock.left >= board.right || board.bottom < innerHeight / 3) return;
      const scale = board.height / this.#ice.size[1];
      const y = board.top + this.#ice.place(point)[1] * scale;
      const [top, bottom] = [Math.max(0, header.bottom), Math.min(innerHeight, dock.top)];
      const reach = Math.min((attacks ? 3.5 : 4.5) * PITCH * scale, (bottom - top) / 2);
      const ahead = attacks && this.#ice.bottom ? bottom - top - reach : reach;
      const [above, below] = [
        Math.max(board.top, y - ahead) - top,
        Math.min(board.bottom, y + reach) - bottom,
      ];
      if (above < -1 || below > 1) scrollBy({ top: above < -1 ? above : below });
    });
  }
}
