// A battle's cards: one's own hand, the two that lie face down, and both turning over at once.

/** @import { Board, Face, Hand, Page, StarMap } from "./types.js" */
import { SIDES, byId, element, redraw } from "./element.js";

/** @type {Record<string, string>} */
const SIGNS = { attack: "⚔️", defence: "🛡️", maneuver: "🌀" };
const REVEAL_MS = 2500;

/** @type {string | undefined} The cards that were last turned over. */
let seen;
/** @type {number | undefined} The prompt of the battle on the last board. */
let fought;
/** The timer that keeps them on the table. */
let revealing = 0;

/**
 * @param {Board<StarMap, Hand>} board
 * @param {Page} page
 */
export function showCards({ match, you }, page) {
  const { reveal } = match.position;
  // Two battles in a row may end with the very same cards.
  const hasEnded = fought !== undefined && fought !== match.prompt;
  fought = match.position.battle ? match.prompt : undefined;
  if (seen !== undefined && reveal && (hasEnded || seen !== JSON.stringify(reveal))) {
    clearTimeout(revealing);
    revealing = window.setTimeout(() => ((revealing = 0), page.redraw()), REVEAL_MS);
  }
  seen = JSON.stringify(reveal);
  // The computer can begin the next battle before the last one's cards have been read.
  const battle = revealing && reveal ? null : match.position.battle;
  const { hand = [], picked = null } = you?.private ?? {};
  const controls = you?.controls.filter(({ mark }) => mark === "card") ?? [];
  // Once they have been seen, the cards make way for the cells that are to be tapped.
  const isInTheWay = !revealing && Boolean(you?.isAwaited);
  const isTold = reveal?.words === match.story.at(-1);
  redraw(byId("cards"), battle ? [battle, hand, picked, controls] : [reveal, isInTheWay, isTold], () => {
    if (battle && controls.length) {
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
    return [...(isInTheWay ? [] : turned), !isTold && element("p", { role: "status" }, reveal.words)];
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
