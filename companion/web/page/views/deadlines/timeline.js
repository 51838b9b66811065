/** The coming months, a row for each conference. It repeats what the cards below it say in words. */

import { DAY, dayInWords, startOf } from "../../../../../extension/ui/deadline.js";
import { h } from "../../../../../extension/ui/dom.js";

/** @import { Conference } from "../../../../../extension/ui/conference.js" */

const MONTH = new Intl.DateTimeFormat(undefined, { month: "short" });
const SHORTEST = 60 * DAY;
const LONGEST = 400 * DAY;

/** @param {Conference[]} conferences */
export function timeline(conferences) {
  const today = new Date().setHours(0, 0, 0, 0);
  const rows = conferences.map((conference) => ({
    title: conference.title,
    marks: marksOf(conference, today),
  }));
  const shown = rows.filter(({ marks }) => marks.length);
  if (!shown.length) return null;
  const last = Math.max(...shown.flatMap(({ marks }) => marks.map(({ at }) => at)));
  const span = Math.max(SHORTEST, last - today + 10 * DAY);

  /** @type {(element: HTMLElement, at: number) => HTMLElement} */
  const placed = (element, at) => {
    element.style.left = `${(100 * (at - today)) / span}%`;
    return element;
  };
  const months = monthsBetween(today, today + 0.95 * span).map((month) =>
    placed(h("span", { class: "timeline-month" }, MONTH.format(month)), Number(month)),
  );
  return h(
    "div",
    {
      class: "panel timeline",
      role: "img",
      "aria-label": "A timeline of the deadlines that are listed below",
    },
    h("span", { class: "muted" }, "From today"),
    h("div", { class: "timeline-months" }, months),
    shown.flatMap(({ title, marks }) => [
      h("span", { class: "timeline-name" }, title),
      h(
        "div",
        { class: "timeline-track" },
        marks.map(({ at, kind, label }) =>
          placed(h("span", { class: `timeline-mark ${kind}`, title: label }), at),
        ),
      ),
    ]),
    h("span"),
    h("span", { class: "muted" }, "● due from you   ○ notification   ■ the conference"),
  );
}

/**
 * @param {Conference} conference
 * @param {number} today
 */
function marksOf({ deadlines, start }, today) {
  const days = deadlines.map(({ date, kind, title }) => ({ date, kind, title }));
  if (start) days.push({ date: start, kind: "event", title: "The conference" });
  return days
    .map(({ date, kind, title }) => ({
      at: Number(startOf(date)),
      kind,
      label: `${title}, ${dayInWords(date)}`,
    }))
    .filter(({ at }) => at >= today && at - today < LONGEST);
}

/** @type {(from: number, until: number) => Date[]} The first day of each month after `from`. */
function monthsBetween(from, until) {
  const [year, month] = [new Date(from).getFullYear(), new Date(from).getMonth()];
  return Array.from({ length: 14 }, (_, later) => new Date(year, month + later + 1)).filter(
    (first) => Number(first) < until,
  );
}
