/** Tells the user of what happened away from the popup. The system keeps these, so they name no page. */

import { saveShortcut } from "../shared/browser.js";
import { packagedAddress } from "../shared/companion.js";

const WELCOME = "welcome";

/**
 * @param {string} title
 * @param {string} message
 */
export const notify = (title, message, id = "save-result") =>
  chrome.notifications.create(id, {
    type: "basic",
    iconUrl: chrome.runtime.getURL("icons/128.png"),
    title,
    message,
  });

/** Greets a new user without taking their tab. */
export async function welcome() {
  if (!(await packagedAddress())) {
    await chrome.tabs.create({ url: chrome.runtime.getURL("options/options.html"), active: false });
    return;
  }
  const keys = (await saveShortcut()) || "The toolbar button";
  await notify("Kinmark is ready", `${keys} saves a page. Click here to bring your bookmarks in.`, WELCOME);
}

/** @param {string} id */
export function onNotificationClicked(id) {
  if (id === WELCOME) chrome.runtime.openOptionsPage();
}
