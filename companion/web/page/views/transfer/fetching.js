/** Fetching pages' text, which also finds dead links. */

import { link } from "../../../../../extension/ui/dom.js";
import { count, number } from "../../parts/format.js";
import { follow, refresh } from "../../shell/library.js";
import { client } from "../../shell/session.js";
import { attempt, toast } from "../../shell/toasts.js";

/** @import {Card, Job} from "../../shell/types.js" */

/** @param {Card} page */
export const isOnTheWeb = (page) => /^https?:/i.test(page.url);

/**
 * A link to the copy that is nearest in time to the day when the page was saved.
 * @param {Card} page
 * @param {string} words
 */
export function waybackLink(page, words) {
  return link(
    `https://web.archive.org/web/${page.added?.replace(/\D/g, "") ?? "2"}/${page.url}`,
    { class: "wayback" },
    words,
  );
}

/** @param {{ids?: number[], check?: boolean}} request By default, the pages that have no text. */
export function fetchMany(request) {
  return attempt(async () => {
    const started = await client.post("fetch", request);
    toast("Fetching in the background. You can go on working.");
    const job = await follow(started);
    toast(fetchSummary(job), { failed: job.state === "failed" });
  });
}

/** @param {Job} job One that has ended. */
export function fetchSummary({ state, result, error }) {
  if (state !== "done") return error ?? "Fetching stopped. Start it again to go on from there.";
  if (!result.tried) return "Nothing is due. To try pages again, tick them and fetch their text.";
  const outcomes = {
    "gave text": result.with_text,
    "had none": result.without_text,
    dead: result.dead,
    "blocked us": result.blocked,
    "down for now": result.down,
    "private and left alone": result.refused,
  };
  const parts = Object.entries(outcomes).flatMap(([words, pages]) =>
    pages ? `${number(pages)} ${words}` : [],
  );
  return `Tried ${count(result.tried, "page")}${parts.length ? ": " : ""}${parts.join(", ")}.`;
}

/** @param {Card} page */
export function fetchOne(page) {
  return attempt(async () => {
    const { problem } = await client.post(`bookmarks/${page.id}/fetch`);
    if (problem) toast(`No text was fetched. ${problem.reason}`, { failed: true });
    await refresh();
  });
}
