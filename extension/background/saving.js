/** Saves pages. What the user said goes first and by itself, so that no trouble with the content loses it. */

import { canSave, capture, samePage, titleOf } from "../shared/capture.js";
import { currentAddress, originOf } from "../shared/companion.js";
import { downloadPdf } from "../shared/pdf.js";
import { notify } from "./notifications.js";
import * as outbox from "./outbox.js";
import { libraryChanged, markActiveTabs } from "./toolbar.js";

/** @import { Capture } from "../shared/capture.js" */
/** @import { Fields, Outcome } from "../shared/messages.js" */
/** @typedef {{url: string, fields: Fields, tabId?: number}} Save */

// After this long the user is told that the save waits, though it may be on its way.
const PATIENCE_MS = 10_000;

/**
 * @param {Save & {id?: number}} request With an `id`, the fields replace those of that saved page.
 * @returns {Promise<Outcome>}
 */
export async function save(request) {
  const key = await postFields(request);
  const [outcome, seen] = await Promise.all([outcomeOf(key), look(request)]);
  await postContent([seen]);
  return outcome;
}

/**
 * Saves a window's pages, other than the library's own, in a folder named after the day.
 * @param {number} windowId
 */
export async function saveTabs(windowId) {
  const day = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates, and these sort.
  const tabs = await chrome.tabs.query({ windowId });
  const library = `${originOf(await currentAddress())}/`;
  const saves = tabs.flatMap(({ id, url, title }) => {
    const fields = { title: titleOf({ url, title }), folders: [["Saved tabs", day]] };
    return id !== undefined && canSave(url) && !url.startsWith(library) ? [{ url, fields, tabId: id }] : [];
  });
  const last = (await Promise.all(saves.map(postFields))).at(-1);
  if (last === undefined) throw new Error("This window shows no page that can be saved.");
  const [outcome, seen] = await Promise.all([outcomeOf(last), Promise.all(saves.map(look))]);
  await postContent(seen);
  return { count: new Set(saves.map(({ url }) => url)).size, outcome };
}

/** Delivers the outbox, shows what has come of it, and says whether all of it went. */
export async function flush() {
  const before = await outbox.summary();
  const trouble = await outbox.deliver();
  // A panel answers news of a change by asking for another delivery, so a failed one must not be news.
  if (before.waiting)
    await ((await outbox.summary()).waiting < before.waiting ? libraryChanged() : markActiveTabs());
  return !trouble;
}

/**
 * Sends the file that a tab shows, if it is a PDF.
 * @param {Capture} page
 * @param {{incognito: boolean}} tab
 */
export async function sendPdf(page, tab) {
  try {
    const body = await downloadPdf(page.url, tab);
    if (!body && page.isPdf === true) throw new Error("The browser could not hand the file over.");
    if (!body) return;
    await outbox.post({ ...textOf(page), path: "bookmarks/pdf", query: { url: page.url }, body });
    await flush();
  } catch (error) {
    await notify("Saved without its text", /** @type {Error} */ (error).message);
  }
}

/** @param {Save & {id?: number}} request */
function postFields({ id, url, fields }) {
  const about = { url, label: fields.title || url };
  return outbox.post(
    id === undefined
      ? { ...about, method: "POST", path: "bookmarks", body: { url, ...fields } }
      : { ...about, method: "PATCH", path: `bookmarks/${id}`, body: { set: fields } },
  );
}

/** @param {Save} request */
async function look({ url, tabId }) {
  if (tabId === undefined) return null;
  const [page, tab] = await Promise.all([capture(tabId), chrome.tabs.get(tabId)]).catch(() => []);
  // The tab may have closed or moved on since the user asked.
  return page && tab && samePage(page.url, url) ? { page: { ...page, url }, tab } : null;
}

/**
 * The user waits for neither a download nor the companion's reading of a page.
 * @param {Awaited<ReturnType<typeof look>>[]} seen
 */
async function postContent(seen) {
  for (const { page, tab } of seen.filter((one) => one !== null)) {
    const { url, html } = page;
    if (html) await outbox.post({ ...textOf(page), path: "bookmarks", body: { url, html } });
    else if (page.isPdf) sendPdf(page, tab);
  }
  flush();
}

/** @param {Capture} page */
const textOf = ({ url, title }) => ({
  url,
  label: `The text of ${title || url}`,
  method: /** @type {const} */ ("POST"),
});

/**
 * @param {IDBValidKey} key
 * @returns {Promise<Outcome>}
 */
async function outcomeOf(key) {
  await Promise.race([flush(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const parcel = await outbox.trace(key);
  if (parcel?.state !== "refused") return parcel ? "waiting" : "saved";
  await outbox.discard(key);
  await libraryChanged();
  throw new Error(parcel.reason);
}
