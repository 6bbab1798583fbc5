// What could come next on a half-typed command line.

/** @import { Definition, Suggestion, View } from "./types.js" */
import { act, viewer } from "./session.js";

const OptionType = { subcommand: 1, group: 2, boolean: 5, user: 6, channel: 7, role: 8 };

/**
 * Every command that can be run, with its whole path, such as `/capella new`.
 * @param {Definition[]} definitions
 * @returns {{ path: string, definition: Definition }[]}
 */
function runnable(definitions, prefix = "/") {
  return definitions.flatMap((definition) => {
    const path = prefix + definition.name;
    const below = (definition.options ?? []).filter(
      ({ type }) => type === OptionType.subcommand || type === OptionType.group,
    );
    return below.length > 0 ? runnable(below, `${path} `) : [{ path, definition }];
  });
}

/**
 * @param {View} view
 * @param {string} line
 */
export function commandOf(view, line) {
  return runnable(view.commands).find(({ path }) => `${line.toLowerCase()} `.startsWith(`${path} `));
}

/**
 * @param {View} view
 * @param {Definition} definition
 */
const describe = (view, definition) =>
  definition.description_localizations?.[viewer(view).locale] ?? definition.description;

/**
 * @param {View} view
 * @param {string} line
 * @returns {Promise<Suggestion[]>}
 */
export async function suggest(view, line) {
  if (!line.startsWith("/")) return [];
  const command = commandOf(view, line);
  if (!command) {
    const words = line.slice(1).toLowerCase().split(/\s+/);
    return runnable(view.commands)
      .filter(({ path }) => words.every((word) => path.includes(word)))
      .map(({ path, definition }) => ({ label: path, detail: describe(view, definition), line: `${path} ` }));
  }

  const options = command.definition.options ?? [];
  const spaced = line.length === command.path.length ? `${line} ` : line;
  const given = [...spaced.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap((match) => {
    const option = options.find(({ name }) => name === match[1].toLowerCase());
    return option ? [{ option, valueAt: match.index + match[0].length }] : [];
  });
  const wordAt = spaced.lastIndexOf(" ") + 1;
  const further = options
    .filter(
      (option) =>
        option.name.startsWith(spaced.slice(wordAt).toLowerCase()) &&
        !given.some((one) => one.option === option),
    )
    .map((option) => ({
      label: `${option.name}:`,
      detail: describe(view, option) + (option.required ? " (required)" : ""),
      line: `${spaced.slice(0, wordAt)}${option.name}:`,
    }));
  const last = given.at(-1);
  if (!last) return further;
  const typed = spaced.slice(last.valueAt);
  const values = last.option.autocomplete
    ? await askTheBot(view, spaced)
    : fitting(knownValues(view, last.option), typed);
  const completed = values.map(({ label, text }) => ({
    label,
    line: `${spaced.slice(0, last.valueAt)}${text} `,
  }));
  return [...completed.filter((suggestion) => suggestion.line !== spaced), ...further];
}

/** @typedef {{ label: string, text: string }} Value */

/**
 * @param {View} view
 * @param {string} line
 * @returns {Promise<Value[]>}
 */
async function askTheBot(view, line) {
  const { choices = [] } = await act(view, { kind: "autocomplete", channel: view.channel, line });
  return choices.map(({ name, value }) => ({ label: name, text: String(value) }));
}

/**
 * @param {View} view
 * @param {Definition} option
 */
function knownValues(view, option) {
  const server = view.channels.find((channel) => channel.id === view.channel)?.server;
  switch (option.type) {
    case OptionType.boolean:
      return ["true", "false"];
    case OptionType.user:
      return view.users.map(({ name }) => `@${name}`);
    case OptionType.channel:
      return view.channels
        .filter((channel) => channel.kind === "text" && channel.server === server)
        .map(({ name }) => `#${name}`);
    case OptionType.role:
      return (view.servers.find(({ id }) => id === server)?.roles ?? []).map(({ name }) =>
        name.replace(/^@?/, "@"),
      );
    default:
      return (option.choices ?? []).map(
        (choice) => choice.name_localizations?.[viewer(view).locale] ?? choice.name,
      );
  }
}

/**
 * @param {string[]} names
 * @param {string} typed
 * @returns {Value[]}
 */
function fitting(names, typed) {
  return names
    .filter((name) => name.toLowerCase().includes(typed.trimStart().toLowerCase()))
    .map((name) => ({ label: name, text: name }));
}
