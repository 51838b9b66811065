/** Saves pages. What the user said goes first and by itself, so that no trouble with the content loses it. */

import { canSave, capture, samePage, titleOf } from "../shared/capture.js";
import { downloadPdf } from "../shared/pdf.js";
import { notify } from "./notifications.js";
import * as outbox from "./outbox.js";
import { libraryChanged, markActiveTabs } from "./toolbar.js";

/** @typedef {import("../shared/messages.js").Outcome} Outcome */
/** @typedef {{url: string, fields: import("../shared/messages.js").Fields, tabId?: number}} Save */

// After this long the user is told that the save waits, though it may be on its way.
const PATIENCE_MS = 10_000;

/**
 * @param {Save & {id?: number}} request With an `id`, the fields replace those of that saved page.
 * @returns {Promise<Outcome>}
 */
export async function save(request) {
  const key = await postFields(request);
  if (request.tabId !== undefined) await postContent(request.url, request.tabId);
  return outcomeOf(key);
}

/**
 * Saves a window's pages in a folder named after the day.
 * @param {number} windowId
 */
export async function saveTabs(windowId) {
  const day = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates, and these sort.
  const tabs = await chrome.tabs.query({ windowId });
  const saves = tabs.flatMap(({ id, url, title }) => {
    const fields = { title: titleOf({ url, title }), folders: [["Saved tabs", day]] };
    return id !== undefined && canSave(url) ? [{ url, fields, tabId: id }] : [];
  });
  const last = (await Promise.all(saves.map(postFields))).at(-1);
  if (last === undefined) throw new Error("This window shows no page that can be saved.");
  await Promise.all(saves.map(({ url, tabId }) => postContent(url, tabId)));
  return { count: new Set(saves.map(({ url }) => url)).size, outcome: await outcomeOf(last) };
}

/** Delivers the outbox, and shows what has come of it. */
export async function flush() {
  const before = await outbox.summary();
  await outbox.deliver();
  if (!before.waiting) return;
  // A panel answers news of a change by asking for another delivery, so a failed one must not be news.
  await ((await outbox.summary()).waiting < before.waiting ? libraryChanged() : markActiveTabs());
}

/**
 * Sends the file that a tab shows, if it is a PDF.
 * @param {import("../shared/capture.js").Capture} page
 * @param {{incognito: boolean}} tab
 */
export async function sendPdf({ url, title, isPdf }, tab) {
  try {
    const body = await downloadPdf(url, tab);
    if (!body && isPdf === true) throw new Error("The browser could not hand the file over.");
    if (!body) return;
    const label = `The text of ${title || url}`;
    await outbox.post({ url, label, method: "POST", path: "bookmarks/pdf", query: { url }, body });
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

/**
 * @param {string} url
 * @param {number} tabId
 */
async function postContent(url, tabId) {
  const [page, tab] = await Promise.all([capture(tabId), chrome.tabs.get(tabId)]).catch(() => []);
  // The tab may have closed or moved on since the user asked.
  if (!page || !tab || !samePage(page.url, url)) return;
  const { html, title } = page;
  const label = `The text of ${title || url}`;
  if (html) await outbox.post({ url, label, method: "POST", path: "bookmarks", body: { url, html } });
  // A download can be slow, and the user need not wait for it.
  else if (page.isPdf) sendPdf({ ...page, url }, tab);
}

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
