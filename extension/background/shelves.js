/** Work that must outlive the background, which the browser stops at will. It lies in IndexedDB. */

/** @typedef {"outbox" | "bookmarks"} Shelf */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Runs `work` in one transaction, and gives its result once that is on disk.
 * @template Result
 * @param {Shelf} shelf
 * @param {(store: IDBObjectStore) => Result | Promise<Result>} work It may await only `resultOf`.
 */
export async function onShelf(shelf, work) {
  const opening = indexedDB.open("kinmark", 1);
  opening.onupgradeneeded = () => {
    const outbox = opening.result.createObjectStore("outbox", { keyPath: "key", autoIncrement: true });
    outbox.createIndex("state", "state");
    outbox.createIndex("page", ["state", "url"]);
    opening.result.createObjectStore("bookmarks", { keyPath: "id" });
  };
  const database = await resultOf(opening);
  try {
    const transaction = database.transaction(shelf, "readwrite", { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(shelf)), committed]);
    return result;
  } finally {
    database.close();
  }
}

/**
 * Works a shelf off, one worker at a time. An alarm of the shelf's name rings until that has succeeded.
 * @param {Shelf} shelf
 * @param {() => Promise<boolean>} step Does some of the work, and says whether there was any.
 * @returns {Promise<Error | null>} What stopped it.
 */
export function workOff(shelf, step) {
  return navigator.locks.request(shelf, async () => {
    await chrome.alarms.create(shelf, { periodInMinutes: 0.5 });
    try {
      while (await step());
    } catch (error) {
      return /** @type {Error} */ (error);
    }
    await chrome.alarms.clear(shelf);
    return null;
  });
}
