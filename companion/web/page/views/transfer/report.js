/** One file's import: its progress, then what was added, merged and skipped, and why. */

import { button, h } from "../../../../../extension/ui/dom.js";
import { count, number } from "../../parts/format.js";
import { commandButton, linkButton } from "../../parts/icons.js";
import { href } from "../../shell/route.js";
import { stopJob } from "../../shell/sidebar/work.js";
import { attempt, undoAction } from "../../shell/toasts.js";
import { fetchMany } from "./fetching.js";
import { importAgain, importEvents } from "./imports.js";

/** @import {Import, Remark, Report} from "./imports.js" */

/** @param {Import} item */
export function importReport(item) {
  const { file, report, dryRun } = item;
  const heading = h(
    "div",
    { class: "row" },
    h("h3", {}, file.name),
    report && h("span", { class: "chip" }, report.format),
    dryRun && h("span", { class: "chip accent" }, "Dry run"),
  );
  return h("article", { class: "import stack" }, heading, ...body(item));
}

/** @param {Import} item */
function body(item) {
  const { job, report, problem } = item;
  /** @param {string} label @param {string} [look] */
  const again = (label, look) =>
    h(
      "div",
      { class: "row" },
      commandButton("upload", label, () => importAgain(item), look),
    );
  if (problem?.includes("--dates")) return dateQuestion(item);
  if (problem) return [h("p", { class: "danger" }, problem), again("Try again")];
  if (item.undone)
    return [
      h("p", { class: "muted" }, "Undone. Whatever you have changed since is kept."),
      again("Import it again"),
    ];
  if (report) {
    const remarks = [
      ...report.reasons.map((r) => remark("Skipped", r)),
      ...report.warnings.map((r) => remark("Note", r)),
    ];
    const next = item.dryRun
      ? [h("p", { class: "muted" }, "Nothing has changed yet."), again("Import this file", "primary")]
      : offers(item, report);
    return [figures(report, item.dryRun), ...remarks, ...next];
  }
  if (!job) return [h("p", { class: "muted" }, "Waiting…")];
  const bar = h("progress", { "aria-label": `Importing ${item.file.name}` });
  return [
    h(
      "div",
      { class: "row" },
      bar,
      button("Stop", () => stopJob(job)),
    ),
  ];
}

/** @param {Import} item */
function dateQuestion(item) {
  /** @type {(words: string, dates: string) => HTMLElement} */
  const answer = (words, dates) => commandButton("calendar", words, () => importAgain(item, dates));
  return [
    h("p", {}, "This file’s dates can be read in two ways, so nothing is imported yet. What is 01/02/2024?"),
    h("div", { class: "row" }, answer("1 February", "day-first"), answer("January 2", "month-first")),
  ];
}

/** @param {Report} report @param {boolean} dryRun */
function figures({ added, merged, unchanged, skipped }, dryRun) {
  const figure = (/** @type {number} */ pages, /** @type {string} */ words) =>
    h("li", {}, h("strong", {}, number(pages)), " ", words);
  return h(
    "ul",
    { class: "figures" },
    figure(added, dryRun ? "to add" : "added"),
    figure(merged, dryRun ? "to merge" : "merged"),
    figure(unchanged, "already here"),
    figure(skipped, dryRun ? "to skip" : "skipped"),
  );
}

/** @param {string} kind @param {Remark} remark */
function remark(kind, { reason, count: entries, examples }) {
  const words = `${kind} (${number(entries)}): ${reason}`;
  if (!examples.length) return h("p", {}, words);
  return h(
    "details",
    {},
    h("summary", {}, words),
    h(
      "ul",
      { class: "muted" },
      examples.map((example) => h("li", {}, example)),
    ),
  );
}

/** @param {Import} item @param {Report} report */
function offers(item, { action, textless }) {
  /** @param {number} id */
  async function undo(id) {
    await undoAction({ id });
    item.undone = true;
    importEvents.dispatchEvent(new Event("change"));
  }
  const advice = `The file had no text for ${count(textless, "page")}. Fetching visits every page of your library that lacks it, which makes search and related pages much better and finds dead links.`;
  return [
    textless > 0 && h("p", { class: "muted" }, advice),
    h(
      "div",
      { class: "row" },
      linkButton("bookmark", "See your pages", href("")),
      textless > 0 && commandButton("download", "Fetch the text", () => fetchMany({})),
      action !== null && commandButton("undo", "Undo this import", () => attempt(() => undo(action))),
    ),
  ];
}
