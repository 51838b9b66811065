/** The toolbar button's badge: the count of saves that have not arrived, or else a tick on a saved page. */

import { canSave } from "../shared/capture.js";
import { announceChange } from "../shared/changes.js";
import { companion } from "../shared/companion.js";
import { summary } from "./outbox.js";

const SAVED = "#0b6b5d";
const WAITING = "#8a5a00";

/** @param {chrome.tabs.Tab} tab */
export async function markTab({ id: tabId, url, incognito }) {
  const asked = !incognito && canSave(url);
  const found = asked ? await companion.get("lookup", { url, text: false }).catch(() => null) : null;
  const now = tabId === undefined ? null : await chrome.tabs.get(tabId).catch(() => null);
  if (!now || now.url !== url) return;
  const saved = Boolean(found?.bookmark);
  const { waiting, refused } = await summary();
  const unsent = waiting + refused.length;
  const title = saved ? "Saved in Kinmark" : "Save to Kinmark";
  await Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text: unsent ? `${unsent}` : saved ? "✓" : "" }),
    chrome.action.setBadgeBackgroundColor({ tabId, color: unsent ? WAITING : SAVED }),
    chrome.action.setBadgeTextColor({ tabId, color: "#ffffff" }),
    chrome.action.setTitle({ tabId, title: unsent ? `${title} (${unsent} not yet sent)` : title }),
  ]);
}

export async function markActiveTabs() {
  await Promise.all((await chrome.tabs.query({ active: true })).map(markTab));
}

/** Brings the toolbar and any open popup or panel up to date. */
export async function libraryChanged() {
  await announceChange();
  await markActiveTabs();
}
