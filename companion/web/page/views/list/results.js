/** A list of any length, of which only the stretches near the screen are asked for and kept. */

/** @import {Card} from "../../shell/types.js" */
/** @import {Source} from "./source.js" */

const STRETCHES_KEPT = 12;

/** @typedef {ReturnType<typeof createResults>} Results */

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 * @param {{onLoad: () => void, onError: (error: unknown) => void}} listeners
 */
export function createResults(source, signal, { onLoad, onError }) {
  const size = source.stretch;
  /** An outdated stretch still shows until its successor is here, so nothing flickers. */
  const stretches = /** @type {Map<number, {pages: Card[], edition: number}>} */ (new Map());
  let edition = 0;
  let wanted = [0];
  let busy = false;
  let total = 0;
  let corrected = "";

  const missing = () => wanted.filter((n) => stretches.get(n)?.edition !== edition);

  /** One round at a time: what the user has scrolled past meanwhile is never asked for. */
  async function load() {
    if (busy) return;
    busy = true;
    try {
      for (let numbers = missing(); numbers.length; numbers = missing()) {
        const asked = edition;
        const answers = await Promise.all(numbers.map((n) => source.list(n * size, size, signal)));
        signal.throwIfAborted();
        for (const [n, { edition: its }] of stretches) {
          if (its !== asked || (stretches.size > STRETCHES_KEPT && !wanted.includes(n))) stretches.delete(n);
        }
        for (const [i, n] of numbers.entries())
          stretches.set(n, { pages: answers[i].results, edition: asked });
        total = answers[0].total;
        corrected = answers[0].corrected ?? "";
        onLoad();
      }
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
    busy = false;
  }

  return {
    source,
    total: () => total,
    /** The query that a search answered, where it mended a typo. */
    corrected: () => corrected,
    /** @param {number} index @returns {Card | undefined} */
    at: (index) => stretches.get(Math.floor(index / size))?.pages[index % size],
    /** Where a page is, if that stretch is at hand. @param {number} id */
    indexOf(id) {
      for (const [n, { pages }] of stretches) {
        const place = pages.findIndex((page) => page.id === id);
        if (place >= 0) return n * size + place;
      }
      return undefined;
    },
    /** @param {number[]} indices */
    want(indices) {
      wanted = [...new Set(indices.map((index) => Math.floor(index / size)))];
      load();
    },
    reload() {
      edition += 1;
      load();
    },
  };
}
