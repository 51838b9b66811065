/** Bringing a library in, and taking it out. */

import { fill, h } from "../../../../../extension/ui/dom.js";
import { download } from "../../../../../extension/ui/download.js";
import { commandButton } from "../../parts/icons.js";
import { section } from "../../parts/section.js";
import { client } from "../../shell/session.js";
import { setProgress } from "../../shell/sidebar/work.js";
import { attempt, toast, toastWhileWorking } from "../../shell/toasts.js";
import { dropZone } from "./drop-zone.js";
import { importEvents, imports } from "./imports.js";
import { importReport } from "./report.js";

export const stylesheet = new URL("transfer.css", import.meta.url);

const EXPORTS = [
  [
    "jsonl",
    "JSON Lines",
    "Everything, with notes, page text and deadlines. Kinmark reads it back without loss.",
  ],
  ["html", "HTML", "For a browser, or another bookmark service."],
  ["csv", "CSV", "For a spreadsheet."],
];

/** @type {import("../../shell/context.js").View["mount"]} */
export async function mount(container, { signal }) {
  const { formats } = await client.get("import/formats", {}, signal);
  const reports = h("div", { class: "imports", "aria-live": "polite", tabindex: -1 });

  function draw() {
    const hadFocus = reports.contains(document.activeElement);
    fill(reports, imports.map(importReport));
    if (hadFocus) reports.focus();
    showProgress();
  }

  function showProgress() {
    const bar = reports.querySelector("progress");
    const running = imports.find(({ job, report, problem }) => job && !report && !problem);
    if (bar && running?.job) setProgress(bar, running.job);
  }

  importEvents.addEventListener("change", draw, { signal });
  importEvents.addEventListener("progress", showProgress, { signal });
  container.classList.add("column");
  fill(
    container,
    h("h1", {}, "Import and export"),
    section(
      "Import",
      dropZone(),
      reports,
      h(
        "p",
        { class: "muted small" },
        `Importing a file twice changes nothing. Kinmark reads: ${formats.join(", ")}.`,
      ),
    ),
    section(
      "Export",
      h(
        "div",
        { class: "exports" },
        EXPORTS.flatMap(([format, name, purpose]) => [
          commandButton("download", name, () => attempt(() => save(format))),
          h("span", { class: "muted" }, purpose),
        ]),
      ),
    ),
  );
  draw();
}

/** @param {string} format */
async function save(format) {
  toastWhileWorking("Preparing the file…");
  const answer = await client.send("GET", "export", { query: { format } });
  const name =
    /filename="?([^";]+)/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1] ?? `kinmark.${format}`;
  await download(answer, name);
  toast(`Exported as ${name}.`);
}
