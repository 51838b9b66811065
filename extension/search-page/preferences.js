/** Where the user wants search pages annotated. */

import { ENGINES, searxngAt } from "./engines.js";

/**
 * @typedef {object} Preferences
 * @property {string[]} off The names of engines that are switched off.
 * @property {string[]} searxng The addresses of the user's SearXNG hosts.
 * @property {boolean} privateWindows
 */

export const PREFERENCES_KEY = "searchPages";

/** @returns {Promise<Preferences>} */
export async function readPreferences() {
  /** @type {Record<string, Partial<Preferences> | undefined>} */
  const stored = await chrome.storage.local.get(PREFERENCES_KEY);
  return { off: [], searxng: [], privateWindows: false, ...stored[PREFERENCES_KEY] };
}

/** @param {Preferences} preferences */
export function writePreferences(preferences) {
  return chrome.storage.local.set({ [PREFERENCES_KEY]: preferences });
}

/** @param {Preferences} preferences */
export function enginesInUse({ off, searxng }) {
  return [...ENGINES, ...searxng.map(searxngAt)].filter((engine) => !off.includes(engine.name));
}

/**
 * The engine whose page this is, unless the user wants it left alone.
 * @param {string} url
 * @param {boolean} inPrivateWindow
 */
export async function engineAt(url, inPrivateWindow) {
  const preferences = await readPreferences();
  if (inPrivateWindow && !preferences.privateWindows) return undefined;
  const { hostname, pathname } = new URL(url);
  return enginesInUse(preferences).find(
    ({ hosts, paths }) => hosts.includes(hostname) && paths.includes(pathname),
  );
}
