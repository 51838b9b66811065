/** A conference with its deadlines, as the popup, the panel and the library page show it. */

import { deadlineForm, detailsForm } from "./corrections.js";
import { daysInWords, deadlineRow } from "./deadline.js";
import { fill, h, link } from "./dom.js";

/** @import { Corrections, Outcome } from "./corrections.js" */
/** @import { Due } from "./deadline.js" */

/**
 * @typedef {object} Conference
 * @property {string} id
 * @property {string} title
 * @property {string | null} acronym
 * @property {string | null} name
 * @property {string | null} start
 * @property {string | null} end
 * @property {string | null} location
 * @property {Due[]} deadlines Open ones first.
 * @property {Due | null} next
 * @property {string[]} urls
 * @property {string[]} changes What has changed on its pages, for the user to accept.
 *
 * @typedef {object} ConferenceOptions
 * @property {HTMLElement[]} buttons
 * @property {(verb: "accept" | "dismiss") => unknown} onChanges
 * @property {(corrections: Corrections) => Promise<unknown>} [onCorrect] Lets the user correct it.
 * @property {(due: Due) => unknown} [onShow] Shows a deadline's words on the page.
 * @property {number} [limit] The most deadlines to show.
 */

/**
 * @param {Conference} conference
 * @param {ConferenceOptions} options
 */
export function conferenceCard(conference, { buttons, onChanges, onCorrect, onShow, limit }) {
  const { title, name, start, end, location, deadlines, urls, changes } = conference;
  const editor = h("div");

  /**
   * @param {string} label
   * @param {string} text
   * @param {(outcome: Outcome) => HTMLElement} makeForm
   */
  function correctButton(label, text, makeForm) {
    if (!onCorrect) return null;
    const cancel = () => {
      fill(editor);
      button.focus();
    };
    const open = () => {
      fill(editor, makeForm({ submit: onCorrect, cancel }));
      const row = button.closest("li");
      if (row) row.append(editor);
      else button.parentElement?.after(editor);
      editor.querySelector("input")?.focus();
    };
    const button = quietButton(text, open, label);
    return button;
  }

  /** @param {Due} due */
  const row = (due) =>
    deadlineRow(due, [
      onShow && due.words && quietButton("Show", () => onShow(due), `Show ${due.title} on the page`),
      correctButton(`Correct ${due.title}`, "Correct", (outcome) => deadlineForm(due, outcome)),
    ]);
  const shown = deadlines.slice(0, limit);
  return h(
    "article",
    { class: "conference", "data-id": conference.id },
    h(
      "header",
      {},
      h("h2", { dir: "auto" }, link(urls[0] ?? "", {}, title)),
      correctButton(`Correct the details of ${title}`, "Correct", (outcome) =>
        detailsForm(conference, outcome),
      ),
    ),
    name && name !== title && h("p", { dir: "auto" }, name),
    h("p", { class: "muted" }, [start && daysInWords(start, end), location].filter(Boolean).join(" · ")),
    changes.length > 0 && changesNotice(changes, onChanges),
    shown.length ? h("ul", {}, shown.map(row)) : h("p", { class: "muted" }, "No deadline is stated here."),
    shown.length < deadlines.length &&
      h("p", { class: "muted" }, `and ${deadlines.length - shown.length} more`),
    h(
      "div",
      { class: "conference-buttons" },
      buttons,
      correctButton(`Add a deadline to ${title}`, "Add a deadline", (outcome) => deadlineForm(null, outcome)),
    ),
  );
}

/** @param {Conference} conference A name for its calendar file. */
export const calendarName = ({ title }) => `${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60)}.ics`;

/** @type {(text: string, onclick: () => unknown, label: string) => HTMLButtonElement} */
const quietButton = (text, onclick, label) =>
  h("button", { type: "button", class: "quiet", "aria-label": label, onclick }, text);

/**
 * @param {string[]} changes
 * @param {ConferenceOptions["onChanges"]} onChanges
 */
function changesNotice(changes, onChanges) {
  return h(
    "div",
    { class: "notice conference-changes", role: "status" },
    h("strong", {}, "Its page has changed."),
    changes.map((change) => h("p", {}, change)),
    h(
      "div",
      { class: "conference-buttons" },
      h("button", { type: "button", class: "primary", onclick: () => onChanges("accept") }, "Accept"),
      h("button", { type: "button", onclick: () => onChanges("dismiss") }, "Keep mine"),
    ),
  );
}
