/** What the extension remembers, each with its default. Nothing is synced to another computer. */

/**
 * @typedef {object} Settings
 * @property {{port: number, token: string} | null} connection Typed on the options page.
 * @property {string} relatedMethod The panel's choice; empty for the companion's default.
 * @property {boolean} followBookmarks Whether the browser's own bookmarks are copied to the library.
 * @property {BookmarksProgress | null} bookmarksProgress
 * @property {string} profile Tells this browser's bookmarks from another's.
 * @property {boolean} welcomed Whether the user has dismissed the popup's offer to import.
 */
/** @typedef {{done: number, total: number, problem: string | null}} BookmarksProgress */

/** @type {Settings} */
const DEFAULTS = {
  connection: null,
  relatedMethod: "",
  followBookmarks: false,
  bookmarksProgress: null,
  profile: "",
  welcomed: false,
};

/** @returns {Promise<Settings>} */
export const readSettings = () => chrome.storage.local.get(/** @type {any} */ (DEFAULTS));

/** @param {Partial<Settings>} changes */
export const writeSettings = (changes) => chrome.storage.local.set(changes);

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {(value: Settings[Name]) => unknown} listener
 */
export function onSetting(name, listener) {
  chrome.storage.local.onChanged.addListener((changes) => {
    if (name in changes) listener(/** @type {Settings[Name]} */ (changes[name].newValue ?? DEFAULTS[name]));
  });
}
