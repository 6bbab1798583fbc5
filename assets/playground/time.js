// Discord's timestamps, such as <t:1700000000:R>. The relative ones tick.

import { element } from "./element.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {Date} date
 * @param {string} locale
 */
function relative(date, locale) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/**
 * @param {Date} date
 * @param {string} style
 * @param {string} locale
 */
export function timestamp(date, style, locale) {
  const ticks = style === "R";
  const text = ticks ? relative(date, locale) : date.toLocaleString(locale, STYLES[style]);
  const title = date.toLocaleString(locale, STYLES.F);
  return element(
    "time",
    { dateTime: date.toISOString(), lang: locale, title, className: ticks ? "ticking" : "" },
    text,
  );
}

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = time.className === "ticking" && relative(new Date(time.dateTime), time.lang);
    if (text && text !== time.textContent) time.textContent = text;
  }
}, 1000);
