/** Reads from the address which pages are wanted, and asks the endpoint that has them. */

import { stateOf } from "../../shell/places.js";
import { folderOf, oneOf } from "../../shell/route.js";
import { client } from "../../shell/session.js";

/** @import {Card} from "../../shell/types.js" */
/** @typedef {ReturnType<typeof queryOf>} Query */
/** @typedef {ReturnType<typeof sourceOf>} Source */

export const ORDERS = { "": "Newest first", oldest: "Oldest first", title: "By title" };
export const SEARCH_METHODS = { "": "Best match", bm25: "Words only (BM25)", lsi: "Topics only (LSI)" };

/** @param {URLSearchParams} params */
export function queryOf(params) {
  const q = params.get("q")?.trim() ?? "";
  const tags = params.getAll("tag");
  return {
    q,
    tags,
    state: stateOf(params),
    folder: folderOf(params),
    sense: (!q && tags.length && params.get("sense")) || "",
    order: oneOf(params, "order", ORDERS),
    method: oneOf(params, "method", SEARCH_METHODS),
  };
}

/** @param {Query} query */
export function sourceOf(query) {
  const { listPath, idsPath, request, stretch } = endpointsFor(query);
  return {
    query,
    /** How many pages to ask for at once. */
    stretch,
    /** @type {(offset: number, limit: number, signal: AbortSignal) => Promise<{total: number, results: Card[], corrected?: string | null}>} */
    list: (offset, limit, signal) => client.post(listPath, { ...request, offset, limit }, signal),
    /** @type {() => Promise<number[]>} */
    ids: async () => (await client.post(idsPath, request)).ids,
  };
}

/** @param {Query} query */
function endpointsFor({ q, tags, state, folder, sense, order, method }) {
  const filter = { state, tags, folders: folder ? [folder] : [] };
  const listing = { filter, order: order || "newest" };
  if (q)
    return {
      listPath: "search",
      idsPath: "search/ids",
      request: { q, filter, method: method || null },
      stretch: 25,
    };
  if (sense)
    return {
      listPath: "tags/senses/pages",
      idsPath: "tags/senses/ids",
      request: { ...listing, tag: tags[0], sense },
      stretch: 100,
    };
  return { listPath: "bookmarks/list", idsPath: "bookmarks/ids", request: listing, stretch: 100 };
}
