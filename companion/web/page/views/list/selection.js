/** The pages that are ticked. They are held by id, so most need not be on screen. */

/** @import {Results} from "./results.js" */
/** @typedef {ReturnType<typeof createSelection>} Selection */

/** @param {() => void} onChange */
export function createSelection(onChange) {
  /** @type {Set<number>} */
  let ids = new Set();
  /** The page that was ticked last, from which a range starts. @type {number | undefined} */
  let anchor;

  /** Ids that come after the selection has been cleared belong to a list that is gone. @param {Results} results */
  async function allOf(results) {
    const asking = ids;
    const all = await results.source.ids();
    return asking === ids ? all : [];
  }

  /** @param {number[]} more */
  function add(more) {
    for (const id of more) ids.add(id);
    onChange();
  }

  return {
    size: () => ids.size,
    ids: () => [...ids],
    /** @param {number} id */
    has: (id) => ids.has(id),
    clear() {
      [ids, anchor] = [new Set(), undefined];
      onChange();
    },
    /** @param {number} id */
    toggle(id) {
      anchor = id;
      if (!ids.delete(id)) ids.add(id);
      onChange();
    },
    /** @param {number} id @param {Results} results */
    async extendTo(id, results) {
      const all = await allOf(results);
      const ends = [anchor ?? id, id].map((end) => all.indexOf(end)).filter((place) => place >= 0);
      anchor = id;
      add(all.slice(Math.min(...ends), Math.max(...ends) + 1));
    },
    /** @param {Results} results */
    addAll: async (results) => add(await allOf(results)),
    /** Drops the pages that have left the list, so that nothing unseen is changed. @param {Results} results */
    async keepWithin(results) {
      if (!ids.size) return;
      const asking = ids;
      const listed = new Set(await results.source.ids());
      for (const id of asking) if (!listed.has(id)) asking.delete(id);
      onChange();
    },
  };
}
