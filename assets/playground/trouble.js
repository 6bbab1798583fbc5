// The panel that makes things go wrong, to see what the bot does about them.

/** @import { Trouble, View } from "./types.js" */
import { byId, element, redraw } from "./element.js";
import { closeDrawer } from "./navigation.js";
import { act } from "./session.js";

const buttons = byId("trouble-buttons", HTMLElement);
const failure = byId("trouble-failure", HTMLElement);

/** @param {View} view */
export function showTrouble(view) {
  const open = view.channels.find((channel) => channel.id === view.channel);
  const isThread = open?.kind === "thread";

  /** @type {(trouble: Trouble, label: string, isPossible: boolean) => HTMLElement} */
  const button = (trouble, label, isPossible) => {
    const onclick = async () => {
      const { error } = await act(view, { kind: "trouble", trouble, channel: view.channel });
      failure.textContent = error ?? "";
      if (!error) closeDrawer();
    };
    return element("button", { type: "button", className: "button", disabled: !isPossible, onclick }, label);
  };
  // The last opens under the pointer, where a double click would hit it, so it is the most harmless.
  redraw(buttons, [view.user, view.channel, view.online, open?.locked], () => [
    open?.locked
      ? button("unlockThread", "Unlock this thread", true)
      : button("lockThread", "Lock this thread", isThread),
    button("deleteThread", "Delete this thread", isThread),
    button("restart", "Restart the bot", view.online),
    button("dropGateway", "Drop the gateway for 5 s", view.online),
    button("failRequests", "Fail the next 5 requests", true),
  ]);
}
