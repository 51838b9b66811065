/** A conference with its deadlines, as the popup, the panel and the library page show it. */

import { deadlineForm, detailsForm } from "./corrections.js";
import { daysInWords, deadlineRow } from "./deadline.js";
import { button, fill, h, link } from "./dom.js";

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
 * @property {number} [limit] Deadlines after this many are folded away.
 */

/**
 * @param {Conference} conference
 * @param {ConferenceOptions} options
 */
export function conferenceCard(conference, { buttons, onChanges, onCorrect, onShow, limit = Infinity }) {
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
      opener.focus();
    };
    const open = () => {
      fill(editor, makeForm({ submit: onCorrect, cancel }));
      const row = opener.closest("li");
      if (row) row.append(editor);
      else opener.parentElement?.after(editor);
      editor.querySelector("input")?.focus();
    };
    const opener = button(text, open, "quiet", label);
    return opener;
  }

  /** @param {Due} due */
  const row = (due) =>
    deadlineRow(due, [
      onShow && due.words && button("Show", () => onShow(due), "quiet", `Show ${due.title} on the page`),
      correctButton(`Edit ${due.title}`, "Edit", (outcome) => deadlineForm(due, outcome)),
    ]);
  const [shown, folded] = [deadlines.slice(0, limit), deadlines.slice(limit)];
  const summary = `${folded.length} ${folded.every((due) => due.passed) ? "passed" : "more"}`;
  return h(
    "article",
    { class: "conference", "data-id": conference.id },
    h(
      "header",
      {},
      h("h2", { dir: "auto" }, link(urls[0] ?? "", {}, title)),
      correctButton(`Edit the details of ${title}`, "Edit", (outcome) => detailsForm(conference, outcome)),
    ),
    name && name !== title && h("p", { dir: "auto" }, name),
    h("p", { class: "muted" }, [start && daysInWords(start, end), location].filter(Boolean).join(" · ")),
    changes.length > 0 && changesNotice(changes, onChanges),
    deadlines.length
      ? h("ul", {}, shown.map(row))
      : h("p", { class: "muted" }, "No deadline is stated here."),
    folded.length > 0 &&
      h("details", {}, h("summary", { class: "muted" }, summary), h("ul", {}, folded.map(row))),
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
      button("Accept", () => onChanges("accept"), "primary"),
      button("Keep mine", () => onChanges("dismiss")),
    ),
  );
}
