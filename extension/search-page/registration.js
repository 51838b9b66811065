/** Keeps the content script registered for just the engines that are in use. */

import { enginesInUse, readPreferences } from "./preferences.js";

const ID = "search-page";
const FILES = ["search-page/content/loader.js"];

let latest = Promise.resolve();

/** One update at a time, since two would both try to register. */
export function registerContentScript() {
  latest = latest.then(update).catch(console.error);
  return latest;
}

async function update() {
  const matches = enginesInUse(await readPreferences()).flatMap(({ hosts, paths }) =>
    hosts.flatMap((host) => paths.flatMap((path) => [`*://${host}${path}`, `*://${host}${path}?*`])),
  );
  const [registered] = await chrome.scripting.getRegisteredContentScripts({ ids: [ID] });
  if (registered) await chrome.scripting.unregisterContentScripts({ ids: [ID] });
  if (!matches.length) return;
  await chrome.scripting.registerContentScripts([{ id: ID, js: FILES, matches, runAt: "document_end" }]);
  // Search pages that are open already, or loading just now, have missed it.
  const tabs = await chrome.tabs.query({ url: matches });
  await Promise.allSettled(
    tabs.map(({ id = -1 }) => chrome.scripting.executeScript({ target: { tabId: id }, files: FILES })),
  );
}
