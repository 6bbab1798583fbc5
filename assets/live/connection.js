// The WebSocket, which comes back by itself after a lost connection, a sleep or a restart.

/** @import { Message } from "./types.js" */
/** @typedef {{ is: "done" } | { is: "refused", words: string } | { is: "offline" | "lost" }} Answer */

/** The server speaks at least every 15 seconds. */
const SILENCE_MS = 40_000;
const ANSWER_MS = 6000;
const LONGEST_RETRY_MS = 8000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {((answer: Answer) => void)[]} */
  #waiting = [];
  #timer = 0;
  #failures = 0;
  #isLive = false;
  #isFinal = false;

  /**
   * @param {string} key
   * @param {(message: Message | { is: "offline" }) => void} listen
   */
  constructor(key, listen) {
    this.key = key;
    this.listen = listen;
    const wake = () => {
      if (this.#isFinal || document.hidden) return;
      if (this.#isLive) this.ask("ping");
      else if (!this.#socket) this.open();
    };
    for (const event of ["online", "pageshow"]) addEventListener(event, wake);
    document.addEventListener("visibilitychange", wake);
    addEventListener("offline", () => this.#isFinal || this.#retry());
  }

  open() {
    this.#close();
    this.#isFinal = false;
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => socket.send(JSON.stringify({ key: this.key }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#expectWithin(2 * ANSWER_MS);
  }

  /**
   * Nothing is ever sent twice: a request whose connection breaks is `lost`.
   * @param {unknown} request
   * @returns {Promise<Answer>}
   */
  ask(request, patience = ANSWER_MS) {
    if (!this.#isLive) return Promise.resolve({ is: "offline" });
    this.#socket?.send(JSON.stringify(request));
    if (!this.#waiting.length) this.#expectWithin(patience);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.is === "done") this.#waiting.shift()?.({ is: "done" });
    if (message.is === "refused") this.#waiting.shift()?.(message);
    if (message.is === "board") [this.#isLive, this.#failures] = [true, 0];
    if (!this.#waiting.length) this.#expectWithin(SILENCE_MS);
    if (message.is === "denied" || message.is === "replaced") {
      this.#isFinal = true;
      this.#close();
    }
    this.listen(message);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(), milliseconds);
  }

  #retry() {
    this.#close();
    this.listen({ is: "offline" });
    // At random, so that a restarted bot does not get every page at once.
    const delay = Math.min(LONGEST_RETRY_MS, 500 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = window.setTimeout(() => this.open(), delay);
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#isLive] = [undefined, false];
    for (const resolve of this.#waiting.splice(0)) resolve({ is: "lost" });
  }
}
