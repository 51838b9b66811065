/** Says what has just happened, and offers to undo it. */

import { button, fill, h } from "../../../../extension/ui/dom.js";
import { count, messageOf } from "../parts/format.js";
import { iconButton } from "../parts/icons.js";
import { refresh } from "./library.js";
import { client } from "./session.js";

/** @import {Action} from "./types.js" */

const SHOWN_MS = 10_000;

export const toasts = h("div", { class: "toasts", role: "status" });

/** What was done in this tab, oldest first. Undo by key never reaches what was done elsewhere. */
const undoable = /** @type {(() => Promise<unknown>)[]} */ ([]);
let timer = 0;

/**
 * @param {string} message
 * @param {{undo?: () => Promise<unknown>, failed?: boolean}} [options]
 */
export function toast(message, { undo, failed = false } = {}) {
  if (undo) undoable.push(undo);
  /** @type {HTMLElement} */
  const shown = h(
    "div",
    { class: failed ? "toast failed" : "toast" },
    h("span", {}, message),
    undo && button("Undo", undoLatest),
    iconButton("close", "Dismiss", () => shown.remove()),
  );
  fill(toasts, shown);
  clearInterval(timer);
  timer = setInterval(() => shown.matches(":hover, :focus-within") || shown.remove(), SHOWN_MS);
}

/** Stays, however long the work takes, until word of its outcome replaces it. @param {string} message */
export function toastWhileWorking(message) {
  toast(message);
  clearInterval(timer);
}

export async function undoLatest() {
  const undo = undoable.pop();
  fill(toasts);
  if (undo) await attempt(undo);
  else toast("Nothing to undo here. Earlier changes are under History.");
}

/** @param {{id: number}} action */
export async function undoAction({ id }) {
  /** @type {Action} */
  const undone = await client.post(`actions/${id}/undo`);
  toast(`Undone: ${undone.label}`);
  await refresh();
}

/**
 * Reports a change to the library, and shows its effect.
 * @param {Action} action
 * @param {string} [message]
 */
export function done(action, message = `${action.label}: ${count(action.pages, "page")}`) {
  if (action.pages) toast(message, { undo: () => undoAction(action) });
  else toast("Nothing needed changing.");
  return refresh();
}

/**
 * Does some work, and tells the user if it fails.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError"))
      toast(messageOf(error), { failed: true });
    return undefined;
  }
}
