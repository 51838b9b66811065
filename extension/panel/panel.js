/** The side panel, which follows its window's active tab. */

import { notices } from "../parts/notices.js";
import { librarySearch } from "../parts/search.js";
import { activeTab } from "../shared/browser.js";
import { canSave, samePage } from "../shared/capture.js";
import { onLibraryChanged } from "../shared/changes.js";
import { onSetting } from "../shared/settings.js";
import { button, fill, h } from "../ui/dom.js";
import { pageView } from "./page-view.js";

// A page that changes its address without loading needs a moment to draw its new content.
const SETTLING_MS = 400;

const { id: windowId } = await chrome.windows.getCurrent();
const page = h("div", { id: "page", class: "stack" });
const search = librarySearch(page);
const state = notices(() => show());
let showing = new AbortController();
let settling = 0;
/** @type {{tab: chrome.tabs.Tab, showStanding?: () => Promise<void>} | null} */
let shown = null;

/** @type {(words: string, ...more: HTMLElement[]) => void} */
const say = (words, ...more) => fill(page, h("p", { class: "muted" }, words), more);

/** The active tab. The extension's own pages are no reason to leave the one that the user was on. */
async function subject() {
  const tab = await activeTab(windowId);
  const before = shown?.tab.id;
  return before && tab.url?.startsWith(location.origin) ? chrome.tabs.get(before).catch(() => tab) : tab;
}

/** @param {{asked?: boolean}} [options] Whether the user has asked for this very page to be read. */
async function show({ asked = false } = {}) {
  const tab = await subject();
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  shown = { tab };
  const checked = state.check();
  if (tab.id === undefined || !canSave(tab.url)) {
    return say("Open a web page to see its keywords and what you have saved that is close to it.");
  }
  if (tab.incognito && !asked) {
    const read = button("Read this page", () => show({ asked: true }));
    return say("This is a private window, so Kinmark reads a page only when you ask.", read);
  }
  say("Reading the page…");
  try {
    const { parts, showStanding } = await pageView({ ...tab, id: tab.id }, { signal, search: search.search });
    if (signal.aborted) return;
    fill(page, parts);
    shown = { tab, showStanding };
  } catch (error) {
    const explained = !(await checked);
    if (!signal.aborted) say(explained ? "" : /** @type {Error} */ (error).message);
  }
}

/** @param {chrome.tabs.Tab} tab */
const isShown = (tab) => tab.id === shown?.tab.id && samePage(tab.url ?? "", shown?.tab.url ?? "");

chrome.tabs.onActivated.addListener(async (activated) => {
  if (activated.windowId !== windowId) return;
  if (!shown?.showStanding || !isShown(await subject())) show();
});
chrome.tabs.onUpdated.addListener((_, change, tab) => {
  if (!tab.active || tab.windowId !== windowId || tab.url?.startsWith(location.origin)) return;
  // Scrolling rewrites the anchor on many pages, and that is no new page.
  const scrolled = isShown(tab) && tab.url !== shown?.tab.url;
  if (scrolled || !(change.url || change.status === "complete")) return;
  clearTimeout(settling);
  settling = setTimeout(show, SETTLING_MS);
});
addEventListener("pagehide", () => showing.abort());
onSetting("connection", () => show());
onLibraryChanged(() => {
  if (shown?.showStanding) shown.showStanding().then(state.check, state.check);
  else show();
});

document.querySelector("main")?.append(search.input, state.element, search.results, page);
show();
