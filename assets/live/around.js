// What stands around the board in every game: names, score, clocks, the last turn in words, and buttons.

/** @import { Board, Choice, Clock, Page, Welcome, Words } from "./types.js" */
import { SIDES, byId, element, redraw } from "./element.js";
import { choiceButton } from "./targets.js";

const URGENT_MS = 15_000;

/** Match time, less the page's own. */
let offset = 0;
/** @type {{ name: string, clock: Clock, isOwn: boolean }[]} */
let clocks = [];
/** @type {Choice[]} */
let buttons = [];

/**
 * @param {Welcome} welcome
 * @param {(isWanted: boolean) => void} describe
 */
export function prepare({ words, help }, describe) {
  document.documentElement.lang = words.language;
  byId("board").ariaLabel = words["live-board"];
  byId("figures").ariaLabel = words["live-figures"];
  byId("link").textContent = words["live-back"];
  const rules = element("ul", {}, ...help.map((line) => element("li", {}, line)));
  byId("help").append(element("summary", {}, words["button-how-to-play"]), rules);
  const inWords = byId("in-words");
  inWords.append(element("summary", {}, words["button-text-view"]), element("p", { id: "text-view" }));
  inWords.addEventListener("toggle", () => describe(inWords.hasAttribute("open")));
  setInterval(showClocks, 250);
}

/** @param {number} now */
export function setTime(now) {
  offset = now - performance.now();
}

/**
 * @param {Board} board
 * @param {Words} words
 * @param {string[]} losses Why orders were dropped.
 */
export function showAround({ match, you, inWords }, words, losses) {
  const isAwaited = Boolean(you?.isAwaited);
  document.title = isAwaited ? `● ${words["live-your-move"]} · ${match.title}` : match.title;
  document.body.classList.toggle("awaited", isAwaited);
  byId("title").textContent = match.title;
  byId("standing").textContent = match.standing;
  byId("text-view").textContent = inWords;
  byId("link").setAttribute("href", match.link);
  showHeadline({ match, you }, words);

  for (const side of SIDES) {
    const { name, players } = match.teams[side];
    const names = players.flatMap((player, place) => [
      place > 0 && ", ",
      element("bdi", { className: player.isAwaited ? "deciding" : "" }, player.name),
    ]);
    byId(side).replaceChildren(
      element("span", { className: "unseen" }, `${name}: `),
      ...names.flatMap((it) => it || []),
    );
  }
  const members = SIDES.flatMap((side) => match.teams[side].players).filter(({ seats }) => seats);
  redraw(byId("seats"), members, () =>
    members.map(({ name, seats }) => element("li", {}, element("bdi", {}, name), `: ${seats}`)),
  );
  redraw(byId("story"), match.story, () => match.story.map((line) => element("li", {}, line)));

  const advice = you ? you.advice : !match.isOver && words["live-watching"];
  showNotes([
    ["news", match.story.at(-1) !== match.headline && match.story.at(-1)],
    ...[...match.notices, ...(you?.notices ?? []), ...losses].map((notice) => ["notice", notice]),
    ["warning", match.warning],
    ["advice", !match.warning && advice],
  ]);
  clocks = [
    match.clock && { name: words["live-time"], clock: match.clock, isOwn: isAwaited },
    match.period && { name: words["live-period"], clock: match.period, isOwn: false },
  ].flatMap((clock) => clock || []);
  showClocks();
}

/**
 * Says whose decision it is, since the question reads the same to all.
 * @param {Pick<Board, "match" | "you">} board
 * @param {Words} words
 */
function showHeadline({ match, you }, words) {
  document.body.classList.toggle("planning", Boolean(you?.planning));
  const awaited = SIDES.flatMap((side) => match.teams[side].players).filter(({ isAwaited }) => isAwaited);
  const others = awaited.length > 0 && `⏳ ${awaited.map(({ name }) => name).join(", ")}`;
  const call = you?.planning ? words["live-planning"] : you?.isAwaited ? words["live-your-move"] : others;
  const question = you?.planning ?? match.headline;
  redraw(byId("headline"), [call, question], () => [
    call && element("b", {}, element("bdi", {}, call), ": "),
    question,
  ]);
}

/**
 * A note that stays is left in place, so that a screen reader says only the new ones.
 * @param {(string | false | null | undefined)[][]} notes Each a kind and its words.
 */
function showNotes(notes) {
  const parent = byId("notes");
  const wanted = notes.filter(([, words]) => words).map(([kind, words]) => [String(kind), String(words)]);
  for (const old of [...parent.children]) {
    if (!wanted.some(([, words]) => words === old.textContent)) old.remove();
  }
  wanted.forEach(([className, words], place) => {
    const there = parent.children[place];
    if (there?.textContent !== words) parent.insertBefore(element("p", { className }, words), there ?? null);
  });
  while (parent.children.length > wanted.length) parent.lastElementChild?.remove();
}

/**
 * @param {Board} board
 * @param {Page} page
 * @param {Choice[]} ofTheGame
 */
export function showButtons({ you }, page, ofTheGame) {
  const plain = (you?.controls ?? []).filter(({ mark }) => !mark);
  buttons = [
    ...ofTheGame,
    ...plain.map(({ label, style, tap }) => ({ label, style, choose: () => page.play(tap) })),
  ];
  // A button that looks the same is kept, and does whatever its place now stands for.
  const looks = buttons.map(({ label, style }) => ({ label, style }));
  redraw(byId("buttons"), looks, () =>
    looks.map((look, place) => choiceButton({ ...look, choose: () => buttons[place].choose() })),
  );
}

function showClocks() {
  const faces = clocks.map(({ name, clock, isOwn }) => {
    const left = Math.max(0, "ends" in clock ? clock.ends - offset - performance.now() : clock.standsAt);
    const className = "standsAt" in clock ? "stands" : isOwn && left < URGENT_MS ? "urgent" : "";
    return { name, className, time: spell(Math.ceil(left / 1000)) };
  });
  redraw(byId("clocks"), faces, () =>
    faces.map(({ name, className, time }) =>
      element("span", { role: "timer", className }, element("small", {}, `${name} `), time),
    ),
  );
}

/** @param {number} seconds */
function spell(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
