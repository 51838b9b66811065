/** Asks the companion about a batch of results, once however many frames want the answer. */

import { companion } from "../shared/companion.js";

/** @import { Card } from "../ui/card.js" */
/** @import { WordGraph } from "../ui/word-picture.js" */
/** @import { Batch } from "./content/messages.js" */

/**
 * @typedef {object} Note
 * @property {string[]} keywords
 * @property {(Card & {match: "exact" | "anchor" | "paper" | "probable"}) | null} saved
 * @property {Card[]} related
 *
 * @typedef {object} Annotation
 * @property {Note[]} results
 * @property {Card[]} matches
 * @property {string[]} words
 * @property {WordGraph} graph
 */

const FRESH_FOR_MS = 20_000;

/**
 * Only a cache: the background may be stopped at any time, and the content script still has the batch.
 * @type {Map<string, Promise<Annotation>>}
 */
const recent = new Map();

/** @param {Batch} batch */
export function annotate({ query, results, ids }) {
  const key = JSON.stringify([query, ids]);
  let annotation = recent.get(key);
  if (!annotation) {
    annotation = companion.post("annotate", { query, results });
    recent.set(key, annotation);
    const forget = () => recent.delete(key);
    annotation.then(() => setTimeout(forget, FRESH_FOR_MS), forget);
  }
  return annotation;
}

export const forgetAnnotations = () => recent.clear();
