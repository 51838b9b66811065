/**
 * Copies the browser's own bookmarks to the library and follows them. It only ever reads them.
 *
 * An import and an event do the same thing: they put a node's id on a shelf. What is sent is the node as it
 * stands when its turn comes, so the order of events does not matter, and stopped work resumes by itself.
 */

import { capture } from "../shared/capture.js";
import { companion } from "../shared/companion.js";
import { readSettings, writeSettings } from "../shared/settings.js";
import { sendPdf } from "./saving.js";
import { onShelf, resultOf, workOff } from "./shelves.js";
import { libraryChanged } from "./toolbar.js";

/** @typedef {chrome.bookmarks.BookmarkTreeNode} Node */
/** @typedef {{id: string, starred?: boolean, html?: string}} Entry */
/** @typedef {Entry & {stamp: string}} Stamped The stamp changes whenever the node does. */

const BATCH = 500;
// A bookmark that arrives by sync, or by the browser's own import, keeps its old date.
const JUST_STARRED_MS = 60_000;
// What the user puts in no folder lies in these.
const UNFILED_ROOTS = ["2", "unfiled_____", "menu________"];

const following = async () => Boolean(chrome.bookmarks) && (await readSettings()).followBookmarks;

/** The listeners are safe to add twice. They exist only once the user has given the permission. */
export function listenToBookmarks() {
  chrome.bookmarks?.onCreated.addListener(onCreated);
  chrome.bookmarks?.onChanged.addListener(onChanged);
  chrome.bookmarks?.onMoved.addListener(onChanged);
  chrome.bookmarks?.onRemoved.addListener(onRemoved);
}

/** Shelves every bookmark, and follows them from now on. */
export async function importBookmarks() {
  listenToBookmarks();
  const profile = (await readSettings()).profile || crypto.randomUUID();
  const entries = (await chrome.bookmarks.getTree()).flatMap(entriesBelow);
  const bookmarksProgress = { done: 0, total: entries.length, problem: null };
  await writeSettings({ profile, followBookmarks: true, bookmarksProgress });
  await shelve(entries);
  await chrome.storage.session.set({ bookmarksRead: true });
  sendBookmarks();
}

/** Once in a browser session all are read again, for what changed while the extension was off. */
export async function resumeBookmarks() {
  if (!(await following())) return;
  const { bookmarksRead } = await chrome.storage.session.get("bookmarksRead");
  await (bookmarksRead ? sendBookmarks() : importBookmarks());
}

export async function sendBookmarks() {
  const trouble = await workOff("bookmarks", sendBatch);
  if (trouble) await reportProgress(trouble.message);
}

/** @type {(id: string, node: Node) => Promise<void>} */
async function onCreated(id, { url, dateAdded = 0 }) {
  if (!url || !(await following())) return;
  const starred = Date.now() - dateAdded < JUST_STARRED_MS;
  await shelve([{ id, starred }]);
  const tabs = starred ? await chrome.tabs.query({}) : [];
  const tab = tabs.find((open) => open.url === url && !open.incognito);
  const page = tab?.id === undefined ? null : await capture(tab.id).catch(() => null);
  if (page?.url === url && page.html) await shelve([{ id, starred, html: page.html }]);
  await sendBookmarks();
  if (tab && page?.url === url && page.isPdf) await sendPdf(page, tab);
}

/** @param {string} id A bookmark's, or that of a folder with all below it. */
async function onChanged(id) {
  if (!(await following())) return;
  await shelve((await chrome.bookmarks.getSubTree(id).catch(() => [])).flatMap(entriesBelow));
  await sendBookmarks();
}

/** @type {(id: string, removal: {node: Node}) => Promise<void>} */
async function onRemoved(_, { node }) {
  if (!(await following())) return;
  await shelve(entriesBelow(node));
  await sendBookmarks();
}

/** @type {(node: Node) => Entry[]} */
function entriesBelow({ id, url, children = [] }) {
  // Firefox lists its separators and its saved queries among the bookmarks.
  return url && !/^(?:data:$|place:)/.test(url) ? [{ id }] : children.flatMap(entriesBelow);
}

/** @param {Entry[]} entries */
function shelve(entries) {
  const stamp = crypto.randomUUID();
  return onShelf("bookmarks", (store) =>
    Promise.all(
      entries.map(async (entry) => store.put({ ...(await resultOf(store.get(entry.id))), ...entry, stamp })),
    ),
  );
}

async function sendBatch() {
  if (!(await following())) {
    await onShelf("bookmarks", (store) => store.clear());
    return false;
  }
  /** @type {Stamped[]} */
  const next = await onShelf("bookmarks", (store) => resultOf(store.getAll(null, BATCH)));
  if (!next.length) return false;
  // A page's content may be as much as a request can carry.
  const heavy = next.find((entry) => entry.html);
  const entries = heavy ? [heavy] : next;
  const paths = new Map();
  const described = await Promise.all(entries.map((entry) => describe(entry, paths)));
  await companion.post("browser-bookmarks", {
    profile: (await readSettings()).profile,
    bookmarks: described.filter(Boolean),
    removed: entries.filter((_, index) => !described[index]).map(({ id }) => id),
  });
  await onShelf("bookmarks", (store) =>
    Promise.all(
      entries.map(
        async ({ id, stamp }) => (await resultOf(store.get(id)))?.stamp === stamp && store.delete(id),
      ),
    ),
  );
  if ((await reportProgress(null)) === 0) await libraryChanged();
  return true;
}

/**
 * @param {Entry} entry
 * @param {Map<string, Promise<string[]>>} paths The folders that this batch has met.
 */
async function describe({ id, starred, html }, paths) {
  const node = await nodeWith(id);
  if (!node?.url) return null;
  const folder = await pathOf(node.parentId, paths);
  const added = node.dateAdded && Math.round(node.dateAdded);
  return { id, url: node.url, title: node.title, folder, added, starred, html };
}

/** @type {(id: string | undefined, paths: Map<string, Promise<string[]>>) => Promise<string[]>} */
async function pathOf(id, paths) {
  if (id === undefined) return [];
  const path =
    paths.get(id) ??
    nodeWith(id).then(async (folder) => {
      const unfiled = UNFILED_ROOTS.includes(id) || folder?.folderType === "other";
      return !folder?.parentId || unfiled ? [] : [...(await pathOf(folder.parentId, paths)), folder.title];
    });
  paths.set(id, path);
  return path;
}

/** @type {(id: string) => Promise<Node | undefined>} */
const nodeWith = async (id) => (await chrome.bookmarks.get(id).catch(() => []))[0];

/**
 * @param {string | null} problem
 * @returns {Promise<number>} How many are left.
 */
async function reportProgress(problem) {
  const left = await onShelf("bookmarks", (store) => resultOf(store.count()));
  const total = Math.max(left, (await readSettings()).bookmarksProgress?.total ?? 0);
  await writeSettings({ bookmarksProgress: { done: total - left, total, problem } });
  return left;
}
