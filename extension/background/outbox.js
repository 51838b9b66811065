/**
 * Every save is written here first and leaves once the companion has it, so none is lost to a stopped
 * companion or a stopped background. Sending one twice is harmless: saving again adds nothing.
 */

import { companion } from "../shared/companion.js";
import { ApiError } from "../ui/client.js";
import { onShelf, resultOf, workOff } from "./shelves.js";

/**
 * @typedef {object} Parcel
 * @property {string} url The page that it is about.
 * @property {string} label What the user would call it.
 * @property {"POST" | "PATCH"} method
 * @property {string} path
 * @property {import("../ui/client.js").Query} [query]
 * @property {unknown} body
 */
/** @typedef {Parcel & {key: number, state: "waiting" | "refused", reason?: string}} Stored */
/** @typedef {{waiting: number, refused: {label: string, reason: string}[]}} Summary */

// Not running, a wrong token, a full disk: the parcel is not at fault, and nor are those behind it.
const PASSING_TROUBLE = [0, 401, 403, 409];

/** @param {Parcel} parcel */
export const post = (parcel) =>
  onShelf("outbox", (store) => resultOf(store.add({ ...parcel, state: "waiting" })));

/**
 * @param {IDBValidKey} key
 * @returns {Promise<Stored | undefined>} Nothing once it has arrived.
 */
export const trace = (key) => onShelf("outbox", (store) => resultOf(store.get(key)));

/** @param {IDBValidKey} key */
export const discard = (key) => onShelf("outbox", (store) => store.delete(key));

/** Sends what is waiting, oldest first. */
export const deliver = () =>
  workOff("outbox", async () => {
    /** @type {Stored | undefined} */
    const parcel = await onShelf("outbox", (store) => resultOf(store.index("state").get("waiting")));
    if (!parcel) return false;
    try {
      await companion.send(parcel.method, parcel.path, parcel);
      await discard(parcel.key);
    } catch (error) {
      if (!(error instanceof ApiError) || PASSING_TROUBLE.includes(error.status)) throw error;
      await onShelf("outbox", (store) => store.put({ ...parcel, state: "refused", reason: error.message }));
    }
    return true;
  });

/** @returns {Promise<Summary>} */
export const summary = () =>
  onShelf("outbox", async (store) => {
    /** @type {Stored[]} */
    const refused = await resultOf(store.index("state").getAll("refused"));
    const pages = new Set();
    const cursor = store.index("page").openKeyCursor(IDBKeyRange.lowerBound(["waiting"]));
    for (let at = await resultOf(cursor); at; at = await resultOf(cursor)) {
      pages.add(`${at.key}`);
      at.continue();
    }
    return { waiting: pages.size, refused: refused.map(({ label, reason = "" }) => ({ label, reason })) };
  });

/** @param {boolean} retry Whether the refused parcels wait again or are thrown away. */
export const settleRefused = (retry) =>
  onShelf("outbox", async (store) => {
    for (const parcel of await resultOf(store.index("state").getAll("refused"))) {
      if (retry) store.put({ ...parcel, state: "waiting" });
      else store.delete(parcel.key);
    }
  });
