/** Wires the background to the browser's events. It may be stopped between any two, so it remembers nothing. */

import "../calls/reminders.js";
import "../search-page/background.js";
import { openPanel } from "../shared/browser.js";
import { answer } from "../shared/messages.js";
import { onSetting } from "../shared/settings.js";
import { importBookmarks, listenToBookmarks, resumeBookmarks, sendBookmarks } from "./bookmarks.js";
import { createMenus, onMenuClicked } from "./menus.js";
import { onNotificationClicked, welcome } from "./notifications.js";
import { onOmniboxEntered, suggestions } from "./omnibox.js";
import { settleRefused, summary } from "./outbox.js";
import { flush, save, saveTabs } from "./saving.js";
import { libraryChanged, markActiveTabs, markTab } from "./toolbar.js";

const resume = () => Promise.all([flush(), resumeBookmarks()]);

answer({
  save,
  saveTabs: ({ windowId }) => saveTabs(windowId),
  libraryChanged,
  importBookmarks,
  async outbox() {
    const delivered = await flush();
    const { waiting, refused } = await summary();
    // After a delivery, the outbox holds only saves that have just been made and are on their way.
    return { waiting: delivered ? 0 : waiting, refused };
  },
  async settleRefused({ retry }) {
    await settleRefused(retry);
    await flush();
    await libraryChanged();
  },
});

chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  await createMenus();
  if (reason === "install") await welcome();
});
chrome.runtime.onStartup.addListener(createMenus);
chrome.alarms.onAlarm.addListener(({ name }) => {
  if (name === "outbox") flush();
  if (name === "bookmarks") sendBookmarks();
});
onSetting("connection", resume);

chrome.tabs.onActivated.addListener(markActiveTabs);
chrome.windows.onFocusChanged.addListener(markActiveTabs);
chrome.tabs.onUpdated.addListener((_, change, tab) => {
  if (tab.active && (change.url || change.status === "complete")) markTab(tab);
});

chrome.commands.onCommand.addListener((command, tab) => {
  if (command === "open-panel" && tab) openPanel(tab.windowId);
});
chrome.contextMenus.onClicked.addListener(onMenuClicked);
chrome.notifications.onClicked.addListener(onNotificationClicked);
chrome.omnibox.onInputChanged.addListener((text, suggest) => suggestions(text).then(suggest));
chrome.omnibox.onInputEntered.addListener(onOmniboxEntered);
chrome.permissions.onAdded.addListener(listenToBookmarks);
listenToBookmarks();

resume();
