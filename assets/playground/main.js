// Starts the page: every new view from the stand-in goes to each part.

import { showComposer } from "./composer.js";
import { byId } from "./element.js";
import { showMessages } from "./messages.js";
import { showNavigation } from "./navigation.js";
import { follow } from "./session.js";
import { showTrouble } from "./trouble.js";

const status = byId("status", HTMLElement);

follow(
  (view, arrived) => {
    const refused = view.violations.at(-1);
    if (!view.online) status.textContent = "Waiting for the bot to connect…";
    else status.textContent = refused ? `Discord would have refused this from the bot: ${refused}` : "";
    showNavigation(view);
    showTrouble(view);
    showMessages(view, arrived);
    showComposer(view, arrived);
    // Lets a script tell when the page has caught up with its address.
    Object.assign(document.body.dataset, { online: view.online, place: location.hash });
  },
  (why) => (status.textContent = why),
);
