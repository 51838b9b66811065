/** The saved pages that are related to the current one, each with its reason. */

import { counted } from "../parts/notices.js";
import { companion } from "../shared/companion.js";
import { readSettings, writeSettings } from "../shared/settings.js";
import { pageCard } from "../ui/card.js";
import { button, fill, h } from "../ui/dom.js";

/** @import { Card } from "../ui/card.js" */

const SHOWN = 10;
const METHODS = {
  "": "Best match",
  wset: "By tags: WSET",
  "social-simrank": "By tags: SocialSimRank",
  lsi: "By text: LSI",
  "shared-keywords": "By shared keywords",
  similar: "By modifier trees",
};

/**
 * @param {{url: string, title: string, html?: string}} page
 * @param {{signal: AbortSignal, onTag: (tag: string) => void}} options
 */
export async function relatedSection(page, { signal, onTag }) {
  const { relatedMethod } = await readSettings();
  const options = Object.entries(METHODS).map(([value, name]) =>
    h("option", { value, selected: value === relatedMethod }, name),
  );
  const method = h("select", { id: "method", "aria-label": "How to find related pages" }, options);
  const message = h("p", { class: "muted", role: "status" });
  const list = h("div", { class: "cards" });
  const compare = button("Which tell the same story?", () => attempt(markSameStory));
  /** @type {Card[]} */
  let related = [];
  let asking = new AbortController();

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
    asking.abort();
    asking = new AbortController();
    const either = AbortSignal.any([signal, asking.signal]);
    const words = await request(either).catch((error) => error.message);
    if (!either.aborted) fill(message, words);
  }

  /** @param {AbortSignal} signal */
  async function find(signal) {
    related = [];
    draw();
    fill(message, "Looking…");
    const body = { ...page, limit: SHOWN, method: method.value || undefined };
    related = (await companion.post("related", body, signal)).results;
    draw();
    if (related.length) return "";
    if (["wset", "social-simrank"].includes(method.value))
      return "None found. This method needs a page that is saved with tags.";
    return "Nothing that you have saved is close to this page. As you save more, it shows up here.";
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
      ? `The same story: ${counted(results.length, "page")}.`
      : "None of these tells the same story.";
  }

  method.addEventListener("change", () => {
    writeSettings({ relatedMethod: method.value });
    attempt(find);
  });
  attempt(find);
  const heading = h("div", { class: "row" }, h("h2", { class: "grow" }, "Related"), method);
  return h("section", { id: "related", class: "stack" }, heading, list, message, compare);
}
