/**
 * Every message of the search page. The content script reads the page and is told nothing of the library;
 * the frames show the library and get it from the background alone.
 */

/** @import { Layout } from "../engines.js" */
/** @import { Result } from "./results.js" */
/** @import { Annotation, Note } from "../annotation.js" */

/**
 * @typedef {object} Batch Results that appeared together, which the companion annotates together.
 * @property {string} query
 * @property {Result[]} results
 * @property {string[]} ids The id of each result's note.
 *
 * @typedef {object} FromPage Content script to background.
 * @property {() => Layout | null} layout Null where this page is to be left alone.
 * @property {(request: {batch: Batch}) => boolean} prepare False while the companion is down.
 * @property {(request: {id: string}) => void} point The user is at this result.
 * @property {() => void} outdated
 *
 * @typedef {object} FromFrame A note or the box to the background. `id` is the frame's, or a note's.
 * @property {(request: {id: string}) => Omit<Annotation, "results"> & {query: string}} box
 * @property {(request: {id: string}) => Note & {result: Result}} note
 * @property {(request: {id: string}) => void} focus
 * @property {(request: {id: string}) => import("../../shared/messages.js").Outcome} save
 * @property {(request: {id: string}) => void} read
 * @property {(request: {id: string, word: string, refine: boolean}) => void} search
 *
 * @typedef {object} ToTab Background or popup to the content script and the frames of one tab.
 * @property {(request: {id: string}) => Batch | null} batch The one that a note, or the box, belongs to.
 * @property {(request: {word: string, refine: boolean}) => void} navigate
 * @property {() => {recognised: boolean}} state
 * @property {(request: {id: string}) => void} focused
 * @property {(request: {keywords?: {id: string, read: string[]}}) => void} changed
 *
 * @typedef {FromPage & FromFrame & ToTab} Messages
 */

/**
 * @template {keyof Messages} Kind
 * @typedef {Parameters<Messages[Kind]>[0]} Request
 */
/**
 * @template {keyof Messages} Kind
 * @typedef {ReturnType<Messages[Kind]>} Reply
 */
/**
 * @typedef {{[Kind in keyof Messages]?:
 *   (request: Request<Kind>, sender: chrome.runtime.MessageSender) => Reply<Kind> | Promise<Reply<Kind>>}} Handlers
 */

/**
 * @template {keyof FromPage | keyof FromFrame} Kind
 * @param {Kind} kind
 * @param {Request<Kind>} [request]
 * @returns {Promise<Reply<Kind>>}
 */
export async function askBackground(kind, request) {
  return opened(await chrome.runtime.sendMessage({ searchPage: kind, request }));
}

/**
 * @template {keyof ToTab} Kind
 * @param {number} tabId
 * @param {Kind} kind
 * @param {Request<Kind>} [request]
 * @returns {Promise<Reply<Kind>>}
 */
export async function askTab(tabId, kind, request) {
  const to = kind === "focused" || kind === "changed" ? {} : { frameId: 0 };
  return opened(await chrome.tabs.sendMessage(tabId, { searchPage: kind, request }, to));
}

/**
 * @param {Handlers} handlers
 * @param {(sender: chrome.runtime.MessageSender) => boolean} [admits]
 */
export function answer(handlers, admits = () => true) {
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    /** @type {keyof Messages} */
    const kind = message?.searchPage;
    /** @type {any} */
    const handler = handlers[kind];
    if (!handler || !admits(sender)) return false;
    new Promise((resolve) => resolve(handler(message.request, sender))).then(
      (reply) => respond({ reply }),
      (error) => respond({ error: error.message }),
    );
    return true;
  });
}

/** @param {{reply?: any, error?: string} | undefined} envelope */
function opened(envelope) {
  if (envelope?.error) throw new Error(envelope.error);
  return envelope?.reply;
}
