// A battle's cards: one's own hand, the two that lie face down, and both turning over at once.

/** @import { Board, Face, Hand, Page, StarMap } from "./types.js" */
import { SIDES, byId, element, redraw } from "./element.js";

/** @type {Record<string, string>} */
const SIGNS = { attack: "⚔️", defence: "🛡️", maneuver: "🌀" };

/**
 * @param {Board<StarMap, Hand>} board
 * @param {Page} page
 */
export function showCards({ match, you }, page) {
  const { battle, reveal } = match.position;
  const { hand = [], picked = null } = you?.private ?? {};
  const controls = you?.controls.filter(({ mark }) => mark === "card") ?? [];
  redraw(byId("cards"), [battle, reveal, hand, picked, controls], () => {
    if (controls.length) {
      const button = (/** @type {Face} */ card, /** @type {number} */ slot) =>
        element(
          "button",
          { className: `card ${card.kind}`, onclick: () => page.play(controls[slot].tap) },
          ...face(card),
        );
      return hand.map(button);
    }
    if (battle) {
      return SIDES.map((side) =>
        side === you?.side && picked !== null
          ? element("div", { className: `card ${hand[picked].kind}` }, ...face(hand[picked]))
          : element("div", { className: `card back ${side}`, ariaHidden: "true" }, battle[side] ? "✓" : "…"),
      );
    }
    if (!reveal) return [];
    const turned = SIDES.map((side) => {
      const outcome = reveal.winner === null ? "" : reveal.winner === side ? "won" : "lost";
      const className = `card turned ${reveal.cards[side].kind} ${side} ${outcome}`;
      return element("div", { className, ariaHidden: "true" }, ...face(reveal.cards[side]));
    });
    return [...turned, element("p", { role: "status" }, reveal.words)];
  });
}

/** @param {Face} card */
function face({ name, kind, caption, value, rule }) {
  return [
    element("b", {}, `${name} `),
    element("strong", {}, `${String(value).replace("-", "−")} `),
    element("small", {}, element("span", { ariaHidden: "true" }, SIGNS[kind]), ` ${caption} `),
    element("small", {}, rule),
  ];
}
