// The live board. It knows no rules: it draws what the server sends, and sends back one control.

/** @import { Board, Drawing, Message, Page, Welcome } from "./types.js" */
import { prepare, setTime, showAround, showButtons } from "./around.js";
import { Connection } from "./connection.js";
import { byId, element, redraw } from "./element.js";
import { Replay } from "./replay.js";
import { RinkDrawing } from "./rink.js";
import { StarMapDrawing } from "./star-map.js";
import { closeChoices } from "./targets.js";

const connection = new Connection(location.hash.slice(1).trim(), listen);
const replay = new Replay(connection);
/** @type {Page} */
const page = { words: {}, play, select: (seat) => send({ select: seat }), redraw: draw, refuse };

/** @type {Drawing | undefined} */
let drawing;
/** @type {Board | undefined} */
let board;
/** @type {Board | undefined} The board on which a tap was made that has had no answer. */
let unanswered;
/** The dropped orders that the player has read of, and played on. */
let read = "";
/** The key of the words for what keeps the page from being live. */
let trouble = "live-connecting";

/** @param {Message | { is: "offline" }} message */
function listen(message) {
  if ("now" in message && message.now !== undefined) setTime(message.now);
  if (message.is === "welcome") begin(message);
  if (message.is === "board") receive(message);
  if (message.is === "replay") replay.show(message, page.words);
  if (message.is === "offline" || message.is === "replaced") showTrouble(`live-${message.is}`);
  if (message.is === "denied") {
    byId("match").hidden = true;
    showTrouble("live-denied");
  }
}

/** @param {Welcome} welcome */
function begin(welcome) {
  if (drawing) return;
  page.words = welcome.words;
  document.body.dataset.game = welcome.game;
  prepare(welcome, (isWanted) => connection.ask({ describe: isWanted }));
  drawing =
    welcome.game === "hockey"
      ? new RinkDrawing(welcome.scenery, page)
      : new StarMapDrawing(welcome.scenery, page);
}

/** @param {Board} next */
function receive(next) {
  const isFirst = trouble !== "";
  const wasAiming = situation(next) !== situation(board) && closeChoices();
  if (next.match.prompt !== board?.match.prompt && !document.body.classList.contains("busy")) refuse("");
  if (wasAiming) refuse(page.words["live-stale"]);
  if (isFirst && unanswered) {
    const [now, then] = [next, unanswered].map(({ match, you }) => JSON.stringify([match.prompt, you]));
    refuse(page.words[now === then ? "live-lost-tap" : "live-unsure-tap"]);
    unanswered = undefined;
  }
  if (next.match.isOver && (isFirst || !board?.match.isOver)) replay.load();
  if (isFirst && byId("in-words").hasAttribute("open")) connection.ask({ describe: true });
  board = next;
  byId("match").hidden = false;
  showTrouble("");
  draw();
}

/**
 * What a tap would mean.
 * @param {Board | undefined} shown
 */
const situation = (shown) =>
  JSON.stringify([shown?.you?.isAwaited && shown.match.prompt, shown?.you?.controls]);

function draw() {
  if (!board || !drawing) return;
  const lost = JSON.stringify(board.you?.lost) === read ? [] : (board.you?.lost ?? []);
  showAround(board, page.words, [...new Set(lost.map(([words]) => words))]);
  showButtons(board, page, drawing.show(/** @type {Board<never, never>} */ (board)));
  document.body.dataset.prompt = String(board.match.prompt);
}

/** @param {unknown} tap */
async function play(tap) {
  const shown = board;
  read = tap === "take_back" ? "" : JSON.stringify(shown?.you?.lost);
  if ((await send({ tap: { prompt: shown?.match.prompt, tap } })) === "lost") unanswered = shown;
}

/** @param {unknown} request */
async function send(request) {
  const { classList } = document.body;
  if (classList.contains("busy")) return refuse(page.words["live-too-fast"]);
  classList.add("busy");
  refuse("");
  const answer = await connection.ask(request);
  classList.remove("busy");
  if (answer.is === "refused") refuse(answer.words);
  if (answer.is === "offline") refuse(page.words["live-lost-tap"]);
  return answer.is;
}

/** @param {string} words */
function refuse(words) {
  byId("refusal").textContent = words;
}

/** @param {string} key */
function showTrouble(key) {
  trouble = key;
  document.body.dataset.trouble = key;
  if (key) closeChoices();
  const words = page.words[key];
  const reconnect = () =>
    element("button", { onclick: () => connection.open() }, page.words["live-reconnect"]);
  redraw(byId("trouble"), [words], () => [words, key === "live-replaced" && reconnect()]);
}

/** Until a key has been accepted, the page speaks the browser's language. */
async function loadWords() {
  const response = await fetch(`words/${encodeURIComponent(navigator.language)}`);
  const words = await response.json();
  if (drawing) return;
  page.words = words;
  document.documentElement.lang = words.language;
  showTrouble(trouble);
}

addEventListener("hashchange", () => location.reload());
connection.open();
loadWords().catch(() => drawing || setTimeout(() => location.reload(), 5000));
