/** The files that this tab has been given, imported one after another. They outlast the view that shows them. */

import { messageOf } from "../../parts/format.js";
import { follow } from "../../shell/library.js";
import { client } from "../../shell/session.js";

/** @typedef {{reason: string, count: number, examples: string[]}} Remark */

/**
 * @typedef {object} Report
 * @property {string} format
 * @property {number} added
 * @property {number} merged
 * @property {number} unchanged
 * @property {number} skipped
 * @property {Remark[]} reasons
 * @property {Remark[]} warnings
 * @property {number} textless
 * @property {number | null} action
 */

/**
 * @typedef {object} Import
 * @property {File} file
 * @property {boolean} dryRun
 * @property {string} [dates] How to read 01/02/2024, where the file does not tell.
 * @property {import("../../shell/types.js").Job} [job]
 * @property {Report} [report]
 * @property {string} [problem]
 * @property {boolean} [undone]
 */

/** The companion hangs up on a larger upload, which a browser reports as no answer at all. */
const LARGEST_MB = 256;

/** Newest first. @type {Import[]} */
export const imports = [];
export const options = { dryRun: false };
/** Sends `change` when an import is added or ends, and `progress` meanwhile. */
export const importEvents = new EventTarget();
let queue = Promise.resolve();

/** @param {File[]} files */
export function importFiles(files) {
  enqueue(files.map((file) => ({ file, dryRun: options.dryRun })));
}

/**
 * Does an import anew: in earnest after its dry run, or as before after a failure.
 * @param {Import} item
 * @param {string} [dates]
 */
export function importAgain(item, dates = item.dates) {
  imports.splice(imports.indexOf(item), 1);
  enqueue([{ file: item.file, dryRun: item.dryRun && !item.report, dates }]);
}

/** @param {Import[]} items */
function enqueue(items) {
  imports.unshift(...items);
  for (const item of items) queue = queue.then(() => run(item));
  importEvents.dispatchEvent(new Event("change"));
}

/** @param {Import} item */
async function run(item) {
  try {
    if (item.file.size > LARGEST_MB * 2 ** 20)
      throw new Error(`An import may have ${LARGEST_MB} MB; this file is larger.`);
    const query = { name: item.file.name, dry_run: item.dryRun, dates: item.dates };
    const answer = await client.send("POST", "import", { query, body: await contentOf(item.file) });
    const job = await follow(await answer.json(), (running) => {
      const began = !item.job;
      item.job = running;
      importEvents.dispatchEvent(new Event(began ? "change" : "progress"));
    });
    if (job.state === "done") item.report = job.result;
    else
      item.problem = job.error ?? "Stopped. What came in so far is kept; import the file again for the rest.";
  } catch (error) {
    item.problem = messageOf(error);
  }
  importEvents.dispatchEvent(new Event("change"));
}

/** A dropped folder looks like a file until it is read. @param {File} file */
async function contentOf(file) {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Error("This cannot be read. If it is a folder, drop the files in it.");
  }
}
