/** The shapes of the API's answers that several modules share. */

/** @typedef {"all" | "unread" | "archived" | "untagged" | "unfiled" | "textless" | "dead" | "trash"} State */
/** @typedef {{name: string, count: number}} TagCount */
/** @typedef {{path: string[], count: number, total: number}} FolderCount */
/** @typedef {{id: number, label: string, made: string, pages: number}} Action */

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} kind
 * @property {string} label
 * @property {"running" | "stopping" | "stopped" | "done" | "failed"} state
 * @property {number} done
 * @property {number | null} total
 * @property {any} result
 * @property {string | null} error
 */

/**
 * @typedef {object} Status
 * @property {string} version
 * @property {string} home
 * @property {number} pending
 * @property {number} failed
 * @property {number} revision
 * @property {Record<State, number>} counts
 * @property {Record<string, {title: string, ready: boolean, advice: string | null}>} models
 * @property {Job[]} jobs
 */

/** @typedef {import("../../../../extension/ui/card.js").Card} Card */
/** @typedef {Card & {text: string, keywords: string[]}} Details */

export {};
