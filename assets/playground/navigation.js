// Where one is and who one is: the channel list, the header, the switch between users, and settings.

/** @import { Channel, View } from "./types.js" */
import { badge, byId, element, redraw } from "./element.js";
import { jump } from "./markdown.js";
import { act, go, viewer } from "./session.js";

const LANGUAGES = { "en-US": "English", uk: "Українська", ru: "Русский" };
const SIGNS = { text: "#", thread: "↳", dm: "@" };

const drawer = byId("drawer", HTMLButtonElement);
const userSwitch = byId("user", HTMLSelectElement);
const userLocale = byId("user-locale", HTMLSelectElement);
const serverLocale = byId("server-locale", HTMLSelectElement);
const dmsOpen = byId("dms-open", HTMLInputElement);

/** @param {boolean} open */
function setDrawer(open) {
  document.body.classList.toggle("drawer-open", open);
  drawer.ariaExpanded = String(open);
}

export const closeDrawer = () => setDrawer(false);

drawer.addEventListener("click", () => setDrawer(drawer.ariaExpanded !== "true"));
byId("shade", HTMLElement).addEventListener("click", closeDrawer);
addEventListener("popstate", closeDrawer);
userSwitch.addEventListener("change", () => go({ user: userSwitch.value }));
for (const select of [userLocale, serverLocale]) {
  select.append(...Object.entries(LANGUAGES).map(([value, name]) => element("option", { value }, name)));
}

/**
 * @param {Channel} channel
 * @param {View} view
 */
const nameOf = (channel, view) => (channel.kind === "dm" ? view.bot.name : channel.name);

/** @param {View} view */
export function showNavigation(view) {
  const open = view.channels.find((channel) => channel.id === view.channel);
  const me = viewer(view);
  byId("title", HTMLElement).textContent = open ? `${SIGNS[open.kind]} ${nameOf(open, view)}` : "";
  redraw(drawer, me.mentions, () => ["☰", badge(me.mentions)]);
  redraw(byId("channels", HTMLElement), [view.channels, view.channel], () => channelList(view));

  const names = view.users.map(({ id, name }) => ({ id, name }));
  redraw(userSwitch, names, () => names.map(({ id, name }) => element("option", { value: id }, name)));
  userSwitch.value = view.user;
  redraw(byId("waiting", HTMLElement), [view.users, view.user, view.channels], () => whatWaits(view));

  const server = view.servers.find(({ id }) => id === open?.server) ?? view.servers[0];
  [userLocale.value, serverLocale.value, dmsOpen.checked] = [me.locale, server.locale, me.dmsOpen];
  userLocale.onchange = () => act(view, { kind: "setLocale", locale: userLocale.value });
  serverLocale.onchange = () =>
    act(view, { kind: "setServerLocale", server: server.id, locale: serverLocale.value });
  dmsOpen.onchange = () => act(view, { kind: "setDmsOpen", open: dmsOpen.checked });
}

/** @param {View} view */
function channelList(view) {
  const entry = (/** @type {Channel} */ channel) => {
    const sign = element("span", { ariaHidden: "true" }, SIGNS[channel.kind]);
    const anchor = jump(
      channel.id,
      undefined,
      sign,
      element("bdi", {}, nameOf(channel, view)),
      badge(channel.mentions),
    );
    anchor.classList.add(channel.kind);
    anchor.classList.toggle("unread", channel.unread > 0);
    anchor.classList.toggle("closed", channel.closed);
    return Object.assign(anchor, {
      ariaCurrent: channel.id === view.channel ? "page" : null,
      title: channel.name,
    });
  };
  const withThreads = (/** @type {Channel} */ channel) => [
    channel,
    ...view.channels.filter(({ parent }) => parent === channel.id),
  ];
  return [
    ...view.servers.flatMap((server) => [
      element("h2", {}, server.name),
      ...view.channels
        .filter((channel) => channel.kind === "text" && channel.server === server.id)
        .flatMap(withThreads)
        .map(entry),
    ]),
    element("h2", {}, "Direct messages"),
    ...view.channels.filter((channel) => channel.kind === "dm").map(entry),
  ];
}

/**
 * One click to wherever the bot has called: one's own other channels, and the other users.
 * @param {View} view
 */
function whatWaits(view) {
  /** @type {(label: string, count: number, change: Parameters<typeof go>[0]) => HTMLElement} */
  const chip = (label, count, change) =>
    element("button", { type: "button", onclick: () => go(change) }, element("bdi", {}, label), badge(count));
  const channels = view.channels.filter((channel) => channel.mentions > 0);
  const others = view.users.filter((user) => user.mentions > 0 && user.id !== view.user);
  return [
    ...channels.map((one) =>
      chip(one.kind === "dm" ? "Open your DMs" : `Open ${one.name}`, one.mentions, { channel: one.id }),
    ),
    ...others.map((user) => chip(`Switch to ${user.name}`, user.mentions, { user: user.id })),
  ];
}
