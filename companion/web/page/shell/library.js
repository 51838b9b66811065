/** How the library stands, kept up to date for as long as the page is visible. */

import { messageOf } from "../parts/format.js";
import { client } from "./session.js";

/** @import {FolderCount, Job, Status, TagCount} from "./types.js" */

const IDLE_MS = 3000;
const BUSY_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;
const FOLLOW_MS = 250;

export const library = {
  /** Views are mounted only once it has arrived. */
  status: /** @type {Status} */ (/** @type {unknown} */ (null)),
  tags: /** @type {TagCount[]} */ ([]),
  folders: /** @type {FolderCount[]} */ ([]),
  /** Folders that hold more pages than is easy to look through. */
  overfull: /** @type {{path: string[], count: number}[]} */ ([]),
  /** Why the companion could not be reached at the last look. */
  problem: /** @type {string | null} */ (null),
};

const events = new EventTarget();
let latestLook = Promise.resolve();
let timer = 0;

/**
 * `status`: after every look. `change`: a bookmark changed. `analysed`: the analysis caught up.
 * @param {"status" | "change" | "analysed"} type
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function watch(type, listener, signal) {
  events.addEventListener(type, listener, { signal });
}

/** Looks now, after any look that is under way, since that one may have missed the latest change. */
export function refresh() {
  latestLook = latestLook.then(look);
  return latestLook;
}

async function look() {
  clearTimeout(timer);
  const began = performance.now();
  const before = library.status;
  const wasAway = library.problem !== null;
  try {
    /** @type {Status} */
    const status = await client.get("status");
    const changed = wasAway || status.revision !== before?.revision;
    if (changed) {
      const paths = ["tags", "folders", "folders/overfull"];
      const [{ tags }, { folders }, full] = await Promise.all(paths.map((path) => client.get(path)));
      Object.assign(library, { tags, folders, overfull: full.folders });
    }
    Object.assign(library, { status, problem: null });
    if (changed) events.dispatchEvent(new Event("change"));
    if (before?.pending && !status.pending) events.dispatchEvent(new Event("analysed"));
  } catch (error) {
    library.problem = messageOf(error);
  }
  events.dispatchEvent(new Event("status"));
  const busy = library.status?.pending || library.status?.jobs.some(isActive);
  // Counting a large library while an import runs must leave most of the time to the import.
  const pause = Math.max(busy ? BUSY_MS : IDLE_MS, 5 * (performance.now() - began));
  timer = setTimeout(refreshIfVisible, Math.min(pause, LONGEST_PAUSE_MS));
}

export function refreshIfVisible() {
  if (!document.hidden) refresh();
}

/** @param {Job} job */
export const isActive = (job) => job.state === "running" || job.state === "stopping";

/**
 * Waits for a job to end, whichever way it does.
 * @param {Job} job
 * @param {(job: Job) => void} [onProgress]
 */
export async function follow(job, onProgress) {
  refresh();
  while (isActive(job)) {
    onProgress?.(job);
    await new Promise((resolve) => setTimeout(resolve, document.hidden ? IDLE_MS : FOLLOW_MS));
    job = await client.get(`jobs/${job.id}`);
  }
  await refresh();
  return job;
}
