/** The saved pages that are related to the current one, each with its reason. */

import { companion } from "../shared/companion.js";
import { readSettings, writeSettings } from "../shared/settings.js";
import { pageCard } from "../ui/card.js";
import { choice } from "../ui/choice.js";
import { button, fill, h } from "../ui/dom.js";
import { latestOnly } from "../ui/latest.js";
import { count } from "../ui/numbers.js";
import { noneRelated, RELATED_METHODS } from "../ui/related.js";

/** @import { Card } from "../ui/card.js" */

const SHOWN = 10;

/**
 * @param {{url: string, title: string, html?: string}} page
 * @param {{signal: AbortSignal, onTag: (tag: string) => void}} options
 */
export async function relatedSection(page, { signal, onTag }) {
  const { relatedMethod } = await readSettings();
  const method = choice("How to find related pages", RELATED_METHODS, relatedMethod, (chosen) => {
    writeSettings({ relatedMethod: chosen });
    attempt(find);
  });
  const message = h("p", { class: "muted", role: "status" });
  const list = h("div", { class: "cards" });
  const compare = button("Which tell the same story?", () => attempt(markSameStory));
  /** @type {Card[]} */
  let related = [];
  const nextSignal = latestOnly(signal);

  /** @param {Card[]} [same] */
  function draw(same = []) {
    const cards = related.map((card) => {
      const mark =
        same.some(({ id }) => id === card.id) && h("span", { class: "chip accent same" }, "Same story");
      return pageCard(card, { compact: true, onTag, actions: mark });
    });
    fill(list, cards);
    compare.hidden = !related.length;
  }

  /** @param {(signal: AbortSignal) => Promise<string>} request Gives what to tell the user. */
  async function attempt(request) {
    const current = nextSignal();
    const words = await request(current).catch((error) => error.message);
    if (!current.aborted) fill(message, words);
  }

  /** @param {AbortSignal} signal */
  async function find(signal) {
    related = [];
    draw();
    fill(message, "Looking…");
    const body = { ...page, limit: SHOWN, method: method.value || undefined };
    related = (await companion.post("related", body, signal)).results;
    draw();
    return related.length ? "" : noneRelated(method.value);
  }

  /** @param {AbortSignal} signal */
  async function markSameStory(signal) {
    fill(message, "Comparing. The first time takes a few seconds…");
    const { results } = await companion.post(
      "similar",
      { ...page, candidates: related.map(({ id }) => id) },
      signal,
    );
    draw(results);
    return results.length
      ? `The same story: ${count(results.length, "page")}.`
      : "None of these tells the same story.";
  }

  attempt(find);
  const heading = h("div", { class: "row" }, h("h2", { class: "grow" }, "Related"), method);
  return h("section", { id: "related", class: "stack" }, heading, list, message, compare);
}
