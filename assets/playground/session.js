// Who is looking at which channel, kept in the address; and the two calls to the stand-in.

/** @import { Act, Outcome, View } from "./types.js" */

const RETRY_MS = 1000;
const UNREACHABLE = "The playground has stopped. Start it again with: faceoff playground";

let polling = new AbortController();

/** The user, channel and message in the address. Each may be missing. */
export function place() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const id = (/** @type {string} */ name) => parameters.get(name)?.match(/^[1-9]\d{0,18}$/)?.[0];
  return { user: id("user"), channel: id("channel"), message: id("message") };
}

/** @param {{ user?: string, channel?: string, message?: string }} change */
export function go(change) {
  const next = Object.entries({ ...place(), message: undefined, ...change });
  history.pushState(null, "", `#${next.flatMap(([name, id]) => (id ? `${name}=${id}` : [])).join("&")}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
async function post(path, body, signal) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Calls `show` with the current view, and again whenever it or the place changes.
 * @param {(view: View, arrived: boolean) => void} show `arrived` marks the first view of a place.
 * @param {(why: string) => void} complain
 */
export async function follow(show, complain) {
  addEventListener("popstate", () => polling.abort());
  /** @type {number | undefined} */
  let after;
  for (;;) {
    polling = new AbortController();
    const { signal } = polling;
    /** @type {View | undefined} */
    const view = await post("/page/view", { ...place(), after }, signal).catch(() => undefined);
    if (view && !signal.aborted) {
      show(view, after === undefined);
      after = view.version;
      continue;
    }
    after = undefined;
    if (!signal.aborted) {
      complain(UNREACHABLE);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * @param {View} view
 * @param {Act} what
 * @returns {Promise<Outcome>}
 */
export function act(view, what) {
  return post("/page/act", { user: view.user, act: what }).catch(() => ({ error: UNREACHABLE }));
}

/** @param {View} view */
export function viewer(view) {
  return view.users.find((user) => user.id === view.user) ?? view.users[0];
}
