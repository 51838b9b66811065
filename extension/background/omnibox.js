/** Search from the address bar: `km`, a space, and the words. */

import { BROWSER } from "../shared/browser.js";
import { companion, openLibrary } from "../shared/companion.js";
import { siteOf } from "../ui/card.js";
import { latestOnly } from "../ui/latest.js";
import { notify } from "./notifications.js";

const ON_THE_WEB = /^https?:\/\/\S+$/i;
const nextSignal = latestOnly();

/**
 * Chromium reads a description as XML, and Firefox as plain text.
 * @param {string} text
 */
const literal = (text) =>
  BROWSER === "firefox"
    ? text
    : text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * @param {string} text
 * @returns {Promise<chrome.omnibox.SuggestResult[]>}
 */
export async function suggestions(text) {
  const signal = nextSignal();
  /** @type {import("../ui/card.js").Card[]} */
  let pages = [];
  let description = "Search your Kinmark library";
  try {
    if (text.trim()) pages = (await companion.get("search", { q: text, limit: 6 }, signal)).results;
  } catch (error) {
    if (!signal.aborted) description = `Kinmark: ${/** @type {Error} */ (error).message}`;
  }
  chrome.omnibox.setDefaultSuggestion({ description: literal(description) });
  return pages
    .filter(({ url }) => ON_THE_WEB.test(url))
    .map(({ url, title }) => ({ content: url, description: literal(`${title || url} – ${siteOf(url)}`) }));
}

/**
 * Opens the page that was chosen, or else the library's own search.
 * @param {string} text
 * @param {string} disposition
 */
export async function onOmniboxEntered(text, disposition) {
  if (!ON_THE_WEB.test(text)) {
    const route = `/?${new URLSearchParams({ q: text })}`;
    await openLibrary(route).catch((error) => notify("Kinmark", error.message));
  } else if (disposition === "currentTab") await chrome.tabs.update({ url: text });
  else await chrome.tabs.create({ url: text, active: disposition === "newForegroundTab" });
}
