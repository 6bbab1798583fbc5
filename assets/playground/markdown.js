// Discord's markdown, turned into elements.

/** @import { View } from "./types.js" */
/** @import { Child } from "./element.js" */
import { element } from "./element.js";
import { go, viewer } from "./session.js";
import { timestamp } from "./time.js";

/** @typedef {[RegExp, (match: RegExpExecArray, view: View) => Child]} Rule */

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/**
 * A link to a channel or a message stays on this page; any other opens a new tab.
 * @param {string} url
 * @param {Child[]} children
 */
export function link(url, ...children) {
  const [, channel, message] = DISCORD_LINK.exec(url) ?? [];
  if (channel) return jump(channel, message, ...children);
  return element(
    "a",
    /^https?:\/\//.test(url) ? { href: url, target: "_blank", rel: "noreferrer" } : {},
    ...children,
  );
}

/**
 * @param {string} channel
 * @param {string | undefined} message
 * @param {Child[]} children
 */
export function jump(channel, message, ...children) {
  const anchor = element("a", { href: `#channel=${channel}` }, ...children);
  anchor.addEventListener("click", (event) => {
    event.preventDefault();
    go({ channel, message });
  });
  return anchor;
}

/** @param {string} text */
const pill = (text) => element("bdi", { className: "mention" }, text);

/**
 * @param {{ id: string, name: string }[]} list
 * @param {string} id
 */
const nameIn = (list, id) => list.find((item) => item.id === id)?.name ?? "unknown";

/**
 * @param {string} url
 * @param {View} view
 */
function bareLink(url, view) {
  const [, channel, message] = DISCORD_LINK.exec(url) ?? [];
  return link(url, channel ? pill(`#${nameIn(view.channels, channel)}${message ? " › message" : ""}`) : url);
}

/**
 * @param {"strong" | "em" | "u" | "s"} tag
 * @returns {Rule[1]}
 */
const styled = (tag) => (match, view) => element(tag, {}, ...inline(match[1], view));

/** @type {Rule[]} The first that matches wins. */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, escaped]) => escaped],
  [/(``?)(.+?)\1(?!`)/sy, ([, , code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled("s")],
  [
    /\|\|((?:\\.|[^\\])+?)\|\|/sy,
    ([, text], view) => element("span", { className: "spoiler", tabIndex: 0 }, ...inline(text, view)),
  ],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, text, url], view) => link(url, ...inline(text, view)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], view) => bareLink(url, view)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url], view) => bareLink(url, view)],
  [/<@!?(\d+)>/y, ([, id], view) => pill(`@${nameIn([...view.users, view.bot], id)}`)],
  [
    /<@&(\d+)>/y,
    ([, id], view) =>
      pill(
        `@${nameIn(
          view.servers.flatMap((server) => server.roles),
          id,
        ).replace(/^@/, "")}`,
      ),
  ],
  [/<#(\d+)>/y, ([, id], view) => jump(id, undefined, pill(`#${nameIn(view.channels, id)}`))],
  [/<(\/[^:>\n]+):\d+>/y, ([, command]) => pill(command)],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    ([, seconds, style], view) =>
      timestamp(new Date(Number(seconds) * 1000), style ?? "f", viewer(view).locale),
  ],
  [/[\p{L}\p{N}]+|./suy, ([text]) => text],
];

/** The start of a line that is no ordinary text. */
const BLOCK_START = /```|>>> |> |#{1,3} |-# | *(?:[-*]|\d+\.) /.source;

/** @type {Rule[]} */
const BLOCKS = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, ([, code]) => element("pre", {}, code)],
  [/>>> (.*)/sy, ([, text], view) => element("blockquote", {}, ...markdown(text, view))],
  [
    /(?:> .*\n?)+/y,
    ([text], view) => element("blockquote", {}, ...markdown(text.replace(/^> /gm, ""), view)),
  ],
  [
    /(#{1,3}) +(.+)\n?/y,
    ([, level, text], view) => element("h3", { className: `level-${level.length}` }, ...inline(text, view)),
  ],
  [/-# +(.+)\n?/y, ([, text], view) => element("small", {}, ...inline(text, view))],
  [/(?: *[-*] +.+\n?)+/y, ([text], view) => element("ul", {}, ...items(text, view))],
  [/(?: *\d+\. +.+\n?)+/y, ([text], view) => element("ol", { start: parseInt(text) }, ...items(text, view))],
  [
    new RegExp(`.+?(?:\\n(?=${BLOCK_START})|(?=\`\`\`)|$)`, "sy"),
    ([text], view) => element("p", {}, ...inline(text, view)),
  ],
];

/**
 * @param {string} text
 * @param {View} view
 */
function items(text, view) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => {
      const className = line.startsWith(" ") ? "nested" : "";
      return element("li", { className }, ...inline(line.replace(/^ *\S+ +/, ""), view));
    });
}

/**
 * @param {Rule[]} rules The last must match anything.
 * @param {string} text
 * @param {View} view
 */
function apply(rules, text, view) {
  /** @type {Child[]} */
  const children = [];
  for (let position = 0; position < text.length;) {
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      position += match[0].length;
      const [child, last] = [draw(match, view), children.at(-1)];
      // Joined, so that an emoji of several code points stays whole.
      if (typeof child === "string" && typeof last === "string") children[children.length - 1] = last + child;
      else children.push(child);
      break;
    }
  }
  return children;
}

/**
 * @param {string} text
 * @param {View} view
 */
function inline(text, view) {
  return apply(INLINE, text, view);
}

/**
 * @param {string} text
 * @param {View} view
 */
export function markdown(text, view) {
  return apply(BLOCKS, text, view);
}
