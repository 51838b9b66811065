/** One deadline, as the popup, the panel and the library page show it. Its styles are in deadline.css. */

import { h } from "./dom.js";

/**
 * @typedef {object} Due
 * @property {string} key
 * @property {string} kind
 * @property {string} title
 * @property {string} label
 * @property {string | null} track
 * @property {number | null} round
 * @property {string} date
 * @property {string | null} time
 * @property {string | null} zone
 * @property {string | null} closes The moment, where the zone is known.
 * @property {string | null} replaces
 * @property {string | null} other_reading
 * @property {string} words
 * @property {string} context
 * @property {boolean} passed
 * @property {boolean} doubtful
 * @property {boolean} corrected
 */

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const MOMENTS = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** @param {string} day An ISO date, which is that day wherever the user is. */
export const startOf = (day) => new Date(`${day}T00:00`);

/** @param {string} day */
export const dayInWords = (day) => DAYS.format(startOf(day));

/** @type {(first: string, last: string | null) => string} */
export const daysInWords = (first, last) => DAYS.formatRange(startOf(first), startOf(last ?? first));

/** @param {Due} due The exact moment, where the page gives both a time and a zone. */
export const momentOf = ({ closes, time }) => (closes && time ? new Date(closes) : null);

/** @param {Due} due */
export function countdown(due, now = new Date()) {
  if (due.passed) return "passed";
  const left = Number(momentOf(due) ?? Number.NaN) - Number(now);
  if (left < HOUR) return RELATIVE.format(Math.max(1, Math.floor(left / 60_000)), "minute");
  if (left < 2 * DAY) return RELATIVE.format(Math.floor(left / HOUR), "hour");
  const today = new Date(now).setHours(0, 0, 0, 0);
  return RELATIVE.format(Math.max(0, Math.round((Number(startOf(due.date)) - today) / DAY)), "day");
}

/** @param {Due} due As the page states it. */
export const stated = ({ date, time, zone }) =>
  [dayInWords(date), [time, zone].filter(Boolean).join(" ")].filter(Boolean).join(", ");

/** @param {Due} due */
export function localTime(due) {
  const moment = momentOf(due);
  return moment && `${MOMENTS.format(moment)} your time`;
}

/**
 * @param {Due} due
 * @param {import("./dom.js").Child} [actions]
 */
export function deadlineRow(due, actions) {
  const moment = momentOf(due);
  const remarks = [
    localTime(due),
    !due.closes &&
      due.kind !== "notification" &&
      (due.zone ? `${due.zone} names several zones` : "zone not stated"),
    due.replaces && `was ${dayInWords(due.replaces)}`,
    due.corrected && "corrected by you",
  ].filter(Boolean);
  const doubt = due.other_reading
    ? `Check the page: it may be ${dayInWords(due.other_reading)}.`
    : "Check this on the page.";
  return h(
    "li",
    { class: `deadline${due.passed ? " passed" : ""}`, "data-key": due.key, title: due.context || null },
    h("span", { class: "deadline-title", dir: "auto" }, due.title),
    h("span", { class: "deadline-left" }, countdown(due)),
    h("time", { datetime: moment?.toISOString() ?? due.date }, stated(due)),
    actions && h("span", { class: "deadline-actions" }, actions),
    remarks.length > 0 && h("span", { class: "deadline-remarks muted" }, remarks.join(" · ")),
    due.doubtful && h("span", { class: "deadline-doubt" }, doubt),
  );
}
