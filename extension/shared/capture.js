/** Reads what a tab shows. */

import { snapshot } from "./snapshot.js";

/**
 * @typedef {object} Capture
 * @property {string} url
 * @property {string} title
 * @property {string} [html] Absent for a PDF, and wherever the browser keeps extensions out.
 * @property {boolean | "perhaps"} [isPdf]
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
  const page = { url, title: titleOf({ url, title }) };
  // Firefox lets no script into its PDF viewer, so a tab that refuses one may be showing a PDF.
  if (!seen) return { ...page, isPdf: !discarded && "perhaps" };
  if (seen.type === "application/pdf") return { ...page, isPdf: true };
  return samePage(seen.url, url) ? { ...page, html: seen.html } : page;
}

/**
 * Empty for a page that has no title, where the browser shows its address in place of one.
 * @param {{url?: string, title?: string}} tab
 */
export function titleOf({ url = "", title = "" }) {
  /** @param {string} address */
  const bare = (address) => address.replace(/^https?:\/\/|\/$/g, "");
  return bare(title) === bare(url) ? "" : title;
}

/**
 * Whether a tab that showed one address and now shows the other has only scrolled.
 * @param {string} one
 * @param {string} other
 */
export function samePage(one, other) {
  const anchor = /#[^/!=?&]*$/;
  return one.replace(anchor, "") === other.replace(anchor, "");
}

/** @param {number} tabId */
async function look(tabId) {
  const script = { target: { tabId }, func: snapshot, args: /** @type {[number]} */ ([PAGE_BYTES]) };
  const frames = await Promise.race([
    chrome.scripting.executeScript({ ...script, injectImmediately: true }).catch(() => []),
    /** @type {Promise<never[]>} */ (new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []))),
  ]);
  return frames[0]?.result;
}
