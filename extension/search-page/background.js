/** The background's part in a search page: it stands between the content script, the frames and the companion. */

import { save } from "../background/saving.js";
import { onLibraryChanged } from "../shared/changes.js";
import { companion, currentAddress } from "../shared/companion.js";
import { proven } from "../shared/identity.js";
import { annotate, forgetAnnotations } from "./annotation.js";
import { answer, askTab } from "./content/messages.js";
import { engineAt, PREFERENCES_KEY } from "./preferences.js";
import { registerContentScript } from "./registration.js";

/** @typedef {chrome.runtime.MessageSender} Sender */

const FRAMES = chrome.runtime.getURL("search-page/frames/");
const FRAMES_LOAD_WITHIN_MS = 3000;

/**
 * The batch that each tab last prepared, which spares its loading notes a round trip to the tab each.
 * @type {Map<number, import("./content/messages.js").Batch>}
 */
const justPrepared = new Map();

chrome.runtime.onInstalled.addListener(registerContentScript);
chrome.runtime.onStartup.addListener(registerContentScript);
chrome.permissions.onAdded.addListener(registerContentScript);
chrome.storage.local.onChanged.addListener((changes) => {
  if (PREFERENCES_KEY in changes) registerContentScript();
});
onLibraryChanged(forgetAnnotations);

answer(
  {
    layout: async (_, sender) => (await engineOf(sender))?.layout ?? null,
    async prepare({ batch }, sender) {
      if (!(await engineOf(sender))) return false;
      // The page can time the frames' arrival, so they wait for nothing that reads the library.
      await proven(await currentAddress(), { afresh: true });
      justPrepared.set(tabOf(sender), batch);
      setTimeout(() => justPrepared.delete(tabOf(sender)), FRAMES_LOAD_WITHIN_MS);
      annotate(batch).catch(() => undefined);
      return true;
    },
    point: ({ id }, sender) => askTab(tabOf(sender), "focused", { id }),
    outdated: (_, sender) => askTab(tabOf(sender), "changed", {}),
  },
  (sender) => sender.frameId === 0 && /^https?:/.test(sender.url ?? ""),
);

answer(
  {
    async box({ id }, sender) {
      const batch = await batchOf(id, sender);
      const { matches, words, graph } = await annotate(batch);
      return { query: batch.query, matches, words, graph };
    },
    async note({ id }, sender) {
      const batch = await batchOf(id, sender);
      const index = batch.ids.indexOf(id);
      return { ...(await annotate(batch)).results[index], result: batch.results[index] };
    },
    focus: ({ id }, sender) => askTab(tabOf(sender), "focused", { id }),
    async save({ id }, sender) {
      const { url, title } = await resultOf(id, sender);
      if ((await save({ url, fields: { title } })) === "waiting") return "waiting";
      forgetAnnotations();
      await askTab(tabOf(sender), "changed", {});
      return "saved";
    },
    async read({ id }, sender) {
      const { url } = await resultOf(id, sender);
      const { keywords } = await companion.post("keywords/read", { url });
      await askTab(tabOf(sender), "changed", { keywords: { id, read: keywords } });
    },
    async search({ id, word, refine }, sender) {
      await batchOf(id, sender);
      await askTab(tabOf(sender), "navigate", { word, refine });
    },
  },
  (sender) => sender.url?.startsWith(FRAMES) ?? false,
);

/** @param {Sender} sender */
const engineOf = (sender) => engineAt(sender.url ?? "", sender.tab?.incognito ?? true);

/** @param {Sender} sender */
const tabOf = (sender) => sender.tab?.id ?? chrome.tabs.TAB_ID_NONE;

/**
 * @param {string} id
 * @param {Sender} sender
 */
async function batchOf(id, sender) {
  const prepared = justPrepared.get(tabOf(sender));
  const batch = prepared?.ids.includes(id) ? prepared : await askTab(tabOf(sender), "batch", { id });
  if (!batch) throw new Error("This result is no longer on the page.");
  return batch;
}

/**
 * @param {string} id
 * @param {Sender} sender
 */
async function resultOf(id, sender) {
  const { results, ids } = await batchOf(id, sender);
  return results[ids.indexOf(id)];
}
