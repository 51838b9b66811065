/** Reads what a tab shows. */

import { snapshot } from "./snapshot.js";

/**
 * @typedef {object} Capture
 * @property {string} url
 * @property {string} title
 * @property {string} [html] Absent for a PDF, and wherever the browser keeps extensions out.
 */

export const PAGE_BYTES = 10 * 1024 * 1024;
// A frozen tab, or one that shows a dialog, never runs the script.
const PATIENCE_MS = 8000;

/**
 * Whether this is a page at all. The browser's own screens are not, and it hides their addresses.
 * @param {string | undefined} url
 * @returns {url is string}
 */
export const canSave = (url) => /^(?:https?|file):/.test(url ?? "");

/**
 * @param {number} tabId
 * @returns {Promise<Capture>}
 */
export async function capture(tabId) {
  const { url, title = "", discarded } = await chrome.tabs.get(tabId);
  if (!canSave(url)) throw new Error("This is one of the browser's own screens, which Kinmark cannot read.");
  const seen = discarded ? undefined : await look(tabId);
  // A tab that has no title shows its address in place of one.
  const page = { url, title: decodedEnd(url, title) ? "" : title };
  return seen && seen.type !== "application/pdf" && seen.url === url ? { ...page, html: seen.html } : page;
}

/** @type {(url: string, title: string) => boolean} */
const decodedEnd = (url, title) =>
  title.includes("/") && URL.parse(`https://${title}`)?.href === url.replace(/^http:/, "https:");

/** @param {number} tabId */
async function look(tabId) {
  const script = { target: { tabId }, func: snapshot, args: /** @type {[number]} */ ([PAGE_BYTES]) };
  const frames = await Promise.race([
    chrome.scripting.executeScript({ ...script, injectImmediately: true }).catch(() => []),
    /** @type {Promise<never[]>} */ (new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []))),
  ]);
  return frames[0]?.result;
}
