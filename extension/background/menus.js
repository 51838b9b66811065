/** The context menus. */

import { openPanel } from "../shared/browser.js";
import { titleOf } from "../shared/capture.js";
import { openLibrary } from "../shared/companion.js";
import { notify } from "./notifications.js";
import { save, saveTabs } from "./saving.js";

/** @typedef {chrome.contextMenus.OnClickData & {linkText?: string}} Click */
/** @typedef {(click: Click, tab: chrome.tabs.Tab) => Promise<unknown>} Act */

const WEB = ["http://*/*", "https://*/*"];

/** @type {Record<string, chrome.contextMenus.CreateProperties & {act: Act}>} */
const MENUS = {
  "save-page": {
    title: "Save this page",
    contexts: ["page"],
    documentUrlPatterns: WEB,
    async act({ pageUrl = "" }, tab) {
      await report(
        1,
        await save({ url: tab.url ?? pageUrl, fields: { title: titleOf(tab) }, tabId: tab.id }),
      );
    },
  },
  "save-link": {
    title: "Save link to Kinmark",
    contexts: ["link"],
    targetUrlPatterns: WEB,
    async act(click, tab) {
      const title = click.linkText ?? (await linkText(click, tab));
      await report(1, await save({ url: click.linkUrl ?? "", fields: { title, unread: true } }));
    },
  },
  "save-tabs": {
    title: "Save all tabs",
    contexts: ["page", "action"],
    async act(_, tab) {
      const { count, outcome } = await saveTabs(tab.windowId);
      await report(count, outcome);
    },
  },
  panel: {
    title: "Show related pages",
    contexts: ["page", "action"],
    act: (_, tab) => openPanel(tab.windowId),
  },
  library: { title: "Open the library", contexts: ["action"], act: () => openLibrary() },
};

export async function createMenus() {
  await chrome.contextMenus.removeAll();
  for (const [id, { act: _, ...item }] of Object.entries(MENUS)) chrome.contextMenus.create({ id, ...item });
}

/**
 * @param {Click} click
 * @param {chrome.tabs.Tab} [tab] Absent for a link in the side panel.
 */
export function onMenuClicked(click, tab = /** @type {chrome.tabs.Tab} */ ({})) {
  return MENUS[click.menuItemId]?.act(click, tab).catch((error) => notify("Kinmark", error.message));
}

/**
 * @param {number} count
 * @param {import("../shared/messages.js").Outcome} outcome
 */
function report(count, outcome) {
  const pages = count === 1 ? "The page" : `All ${count} pages`;
  return outcome === "saved"
    ? notify("Saved", `${pages} went to your library.`)
    : notify("Waiting for the companion", `${pages} will arrive once you start it with “kinmark serve”.`);
}

/**
 * Chromium does not say what a link reads, so the page is asked.
 * @param {Click} click
 * @param {chrome.tabs.Tab} tab
 */
async function linkText({ linkUrl = "", frameId = 0 }, { id: tabId = -1 }) {
  /** @param {string} url */
  function read(url) {
    const links = [...document.links].filter((link) => link.href === url && link.textContent.trim());
    return (links.find((link) => link.matches(":focus, :hover")) ?? links[0])?.textContent;
  }
  if (tabId < 0) return "";
  const script = { target: { tabId, frameIds: [frameId] }, func: read, injectImmediately: true };
  const frames = await chrome.scripting
    .executeScript({ ...script, args: /** @type {[string]} */ ([linkUrl]) })
    .catch(() => []);
  return frames[0]?.result ?? "";
}
