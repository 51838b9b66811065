/** The few things that Chromium and Firefox do differently, and what is asked of either. */

export const BROWSER = chrome.runtime.getURL("").startsWith("moz-") ? "firefox" : "chromium";

/**
 * Browsers allow this only while they are handling a click or a key, so nothing may be awaited first.
 * @param {number} windowId
 * @returns {Promise<void>}
 */
export function openPanel(windowId) {
  const { sidebarAction, sidePanel } = /** @type {any} */ (chrome);
  return sidebarAction ? sidebarAction.open() : sidePanel.open({ windowId });
}

/** The keys that open the popup; empty where the user or another extension has taken them. */
export async function saveShortcut() {
  const commands = await chrome.commands.getAll();
  return commands.find(({ name }) => name === "_execute_action")?.shortcut ?? "";
}

/** @param {number} [windowId] */
export async function activeTab(windowId = chrome.windows.WINDOW_ID_CURRENT) {
  const [tab] = await chrome.tabs.query({ active: true, windowId });
  return tab;
}
