// The messages of the open channel, or a welcome if it has none.

/** @import { Attachment, Message, View } from "./types.js" */
import { run } from "./composer.js";
import { controls } from "./controls.js";
import { badge, byId, element, redraw } from "./element.js";
import { jump, markdown } from "./markdown.js";
import { act, place, viewer } from "./session.js";
import { timestamp } from "./time.js";

const FIRST_STEPS = [
  ["/capella new computer:easy", "Capture the flag in space, against the computer"],
  ["/hockey new computer:easy", "Hockey on a board, against the computer"],
  ["/help", "What else the bot can do"],
];

const list = byId("messages", HTMLElement);
const scroller = byId("scroller", HTMLElement);
const greeting = element("section", { className: "welcome" });

/**
 * @param {View} view
 * @param {boolean} arrived
 */
export function showMessages(view, arrived) {
  const wanted = view.messages.map((message) => {
    const id = `message-${message.id}`;
    const article = document.getElementById(id) ?? element("article", { id });
    const thread = view.channels.find((channel) => channel.id === message.id);
    article.classList.toggle("mentioning", message.mentionsMe);
    article.classList.toggle("private", message.private);
    redraw(article, [message, thread, view.user, viewer(view).locale], () => parts(message, view));
    return article;
  });
  if (wanted.length === 0) {
    redraw(greeting, [view.channel, view.user, view.online], () => welcome(view));
    wanted.push(greeting);
  }
  // Those that stay are never moved, and keep their focus. Another user's private ones come in between.
  for (const old of [...list.children]) if (!wanted.some((kept) => kept === old)) old.remove();
  wanted.forEach((article, index) => {
    if (!article.isConnected) list.insertBefore(article, list.children[index] ?? null);
  });

  if (!arrived) return;
  const target = document.getElementById(`message-${place().message}`);
  if (target) {
    target.scrollIntoView({ block: "center" });
    target.animate({ background: ["#5865f266", "transparent"] }, 1500);
  } else {
    scroller.scrollTop = 0; // The list is laid out in reverse, so this is its end.
  }
}

/** @param {View} view */
function welcome(view) {
  if (view.channels.find((channel) => channel.id === view.channel)?.kind === "dm") {
    return [
      element("h3", {}, "No direct messages yet"),
      element("p", {}, "Your battle cards will come here."),
    ];
  }
  const steps = FIRST_STEPS.map(([line, about]) =>
    element(
      "button",
      { type: "button", disabled: !view.online, onclick: () => run(line) },
      element("code", {}, line),
      about,
    ),
  );
  const other = view.users.find((user) => user.id !== view.user)?.name;
  const challenge = element("code", {}, `/capella new opponent:@${other}`);
  return [
    element("h3", {}, `Welcome, ${viewer(view).name}`),
    element("p", {}, "This is a stand-in for Discord on your own machine, with the real bot in it. Try:"),
    ...steps,
    element("p", {}, "To play both sides, type ", challenge, ` and then switch to ${other} at the top.`),
  ];
}

/**
 * @param {Message} message
 * @param {View} view
 */
function parts(message, view) {
  const invoker = view.users.find((user) => user.id === message.invoked?.user);
  const thread = view.channels.find((channel) => channel.id === message.id);
  const dismiss = () => act(view, { kind: "dismiss", channel: message.channel, message: message.id });
  return [
    invoker &&
      element(
        "p",
        { className: "invoked" },
        element("bdi", {}, invoker.name),
        ` used ${message.invoked?.command}`,
      ),
    element(
      "header",
      {},
      element("img", { src: "icon.svg", alt: "" }),
      element("strong", {}, view.bot.name),
      element("span", { className: "tag" }, "APP"),
      timestamp(new Date(message.sent), "t", viewer(view).locale),
      message.edited && element("span", {}, "(edited)"),
    ),
    message.thinking && element("p", { className: "thinking" }, `${view.bot.name} is thinking…`),
    element("div", { className: "content" }, ...markdown(message.content, view)),
    ...message.files.map(attachment),
    ...controls(message, view),
    thread &&
      Object.assign(
        jump(
          thread.id,
          undefined,
          element("bdi", {}, thread.name),
          badge(thread.mentions),
          element("span", {}, "Open thread ›"),
        ),
        {
          className: "thread-link",
        },
      ),
    message.private &&
      element(
        "footer",
        {},
        "Only you can see this · ",
        element("button", { type: "button", onclick: dismiss }, "Dismiss message"),
      ),
  ];
}

/** @param {Attachment} file */
function attachment({ url, name, alt, size, dimensions }) {
  if (!dimensions) {
    return element(
      "a",
      { className: "file", href: url, download: name },
      `${name} (${Math.ceil(size / 1024)} KB)`,
    );
  }
  const [width, height] = dimensions;
  const picture = element("img", { src: url, alt: alt ?? name, width, height });
  const description = alt && element("details", {}, element("summary", {}, "Alt text"), alt);
  return element("figure", {}, element("a", { href: url, target: "_blank" }, picture), description);
}
