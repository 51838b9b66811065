/** Tags the untagged pages in bulk: a preview in which each suggestion can be refused, then one action. */

import { pageCard } from "../../../../../extension/ui/card.js";
import { choice } from "../../../../../extension/ui/choice.js";
import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { checkbox } from "../../parts/controls.js";
import { count, number } from "../../parts/format.js";
import { commandButton, linkButton } from "../../parts/icons.js";
import { empty } from "../../parts/states.js";
import { href, navigate, oneOf } from "../../shell/route.js";

/** @typedef {{tag: string, new: boolean, refused?: boolean}} Suggestion */
/** @typedef {import("../../shell/types.js").Card & {suggestions: Suggestion[]}} Proposal */

export const stylesheet = new URL("suggest-tags.css", import.meta.url);

const PAGES_AT_A_TIME = 50;
const CONFIDENCES = { 0.5: "Only sure tags", 0.3: "Likely tags", 0.15: "Possible tags too" };

/** @type {import("../../shell/context.js").View["mount"]} */
export async function mount(container, { client, params, signal, attempt, done }) {
  const confidence = oneOf(params, "confidence", CONFIDENCES) || "0.3";
  const newTags = !params.has("own");
  /** Fixed at the start, so that what is saved or tagged meanwhile shifts nothing. @type {{ids: number[]}} */
  const { ids } = await client.post("bookmarks/ids", { filter: { state: "untagged" } }, signal);
  /** The pages that got a suggestion. @type {Proposal[]} */
  const proposals = [];
  let [looked, wanted, drawn] = [0, 0, PAGES_AT_A_TIME];
  let looking = false;
  const list = h("ul", { class: "lines proposals" });
  const [bar, below] = [h("div", { class: "row proposals-bar" }), h("div")];

  const accepted = () =>
    proposals
      .map(({ id, suggestions }) => ({ id, tags: suggestions.filter((s) => !s.refused).map((s) => s.tag) }))
      .filter(({ tags }) => tags.length);

  /** @param {number} pages How many to have looked at; fewer than now stops the looking. */
  async function lookUpTo(pages) {
    wanted = Math.min(pages, ids.length);
    if (looking) return;
    looking = true;
    await attempt(async () => {
      while (looked < wanted) {
        draw();
        const batch = ids.slice(looked, looked + PAGES_AT_A_TIME);
        const request = {
          ids: batch,
          limit: batch.length,
          confidence: Number(confidence),
          new_tags: newTags,
        };
        /** @type {{results: Proposal[]}} */
        const { results } = await client.post("tags/auto/preview", request, signal);
        proposals.push(...results.filter(({ suggestions }) => suggestions.length));
        looked += batch.length;
      }
    });
    looking = false;
    draw();
  }

  async function apply() {
    wanted = 0;
    await done(await client.post("tags/auto/apply", { pages: accepted() }));
    if (!signal.aborted) navigate("", { state: "untagged" });
  }

  function showMore() {
    drawn = list.childElementCount + PAGES_AT_A_TIME;
    lookUpTo(Math.max(wanted, proposals.length < drawn ? looked + PAGES_AT_A_TIME : 0));
    draw();
  }

  function draw() {
    list.append(...proposals.slice(list.childElementCount, drawn).map((page) => proposalLine(page, draw)));
    const { length } = accepted();
    const progress = `${looking ? "Looking… " : ""}${number(looked)} of ${count(ids.length, "untagged page")} previewed`;
    redraw(
      bar,
      h("span", { class: "muted" }, progress),
      looking
        ? button("Stop", () => lookUpTo(0))
        : looked < ids.length && button("Preview all", () => lookUpTo(ids.length)),
      length > 0 && commandButton("check", `Tag ${count(length, "page")}`, () => attempt(apply), "primary"),
    );
    const hasMore = looked < ids.length || proposals.length > list.childElementCount;
    redraw(
      below,
      !looking &&
        looked > 0 &&
        !proposals.length &&
        empty("No tag fits well enough", "Allow possible or new tags, or fetch the pages’ text first."),
      hasMore && button("Show more", showMore),
    );
  }

  container.classList.add("column");
  const heading = h("h1", {}, "Suggest tags");
  if (!ids.length)
    return fill(
      container,
      heading,
      empty(
        "Every page has a tag",
        "There is nothing to do here.",
        linkButton("bookmark", "See your pages", href("")),
      ),
    );
  /** @param {import("../../shell/route.js").Params} changes */
  const choose = (changes) => navigate("suggest-tags", changes, { kept: params, replace: true });
  fill(
    container,
    heading,
    h(
      "p",
      { class: "muted" },
      "From your own tags and habits. Untick what does not fit. Nothing changes until you apply them, and that can be undone.",
    ),
    h(
      "div",
      { class: "row" },
      choice("How sure", CONFIDENCES, confidence, (value) => choose({ confidence: value })),
      checkbox("Allow new tags", { checked: newTags, onchange: () => choose({ own: newTags ? 1 : null }) })
        .element,
    ),
    bar,
    list,
    below,
  );
  lookUpTo(PAGES_AT_A_TIME);
}

/** @param {Proposal} page @param {() => void} onChange */
function proposalLine(page, onChange) {
  const boxes = page.suggestions.map((suggestion) => {
    const onchange = () => {
      suggestion.refused = !suggestion.refused;
      onChange();
    };
    return checkbox(suggestion.new ? `${suggestion.tag} (new)` : suggestion.tag, { checked: true, onchange })
      .element;
  });
  const label = `Tags for ${page.title || page.url}`;
  return h(
    "li",
    {},
    pageCard(page, { compact: true }),
    h("div", { class: "row", role: "group", "aria-label": label }, boxes),
  );
}
