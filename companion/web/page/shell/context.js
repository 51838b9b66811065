/** What a view is given when it is mounted. */

import { library, watch } from "./library.js";
import { client } from "./session.js";
import { attempt, done, toast } from "./toasts.js";

/** @typedef {ReturnType<typeof createContext>} Context */

/**
 * A view is mounted afresh whenever the address changes, unless `mount` gives an `Update` to call instead.
 * @typedef {object} View
 * @property {(container: HTMLElement, context: Context) => Promise<Update | void> | Update | void} mount
 * @property {URL} [stylesheet]
 */
/** @typedef {(params: URLSearchParams) => void} Update */

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal Aborted when the user leaves the view.
 */
export function createContext(params, signal) {
  /** @param {() => unknown} listener Called whenever a bookmark has changed. */
  const onChange = (listener) => watch("change", listener, signal);

  /** @param {() => Promise<unknown>} load Called now and after each change, in turn, so the newest answer stays. */
  function keepLoaded(load) {
    let latest = load();
    onChange(() => {
      latest = Promise.allSettled([latest]).then(() => attempt(load));
    });
    return latest;
  }

  return { client, params, signal, library, onChange, keepLoaded, done, toast, attempt };
}
