/** Files the unfiled pages into the folders that exist: a preview that fills as it goes, then one action. */

import { choice } from "../../../../../extension/ui/choice.js";
import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { folderField } from "../../parts/controls.js";
import { count, folderName, number } from "../../parts/format.js";
import { commandButton, linkButton } from "../../parts/icons.js";
import { empty } from "../../parts/states.js";
import { href, navigate } from "../../shell/route.js";
import { board } from "./board.js";
import { Grouping, idsOf } from "./grouping.js";

/** @import {Group, Page} from "./grouping.js" */
/** @typedef {{path: string[], sure: boolean}} Suggestion */
/** @typedef {Page & {folders: Suggestion[]}} Unfiled */

const PAGES_AT_A_TIME = 100;
const BOLDNESS = { sure: "Only sure suggestions", guess: "Guesses too" };

/** @param {HTMLElement} container @param {import("../../shell/context.js").Context} context */
export async function showFiling(container, { client, library, signal, attempt, done }) {
  const heading = h("h1", {}, "File the unfiled pages");
  container.classList.add("stack");
  let total = library.status.counts.unfiled;
  if (!total || !library.folders.length) return fill(container, heading, nothingToFile(total));

  /** @type {Group} */
  const left = { name: "Stay unfiled", pages: [], fixed: true, skipped: true };
  const grouping = new Grouping([left]);
  /** Where Kinmark put each page, to tell which the user has moved. @type {Map<Page, Group>} */
  const placed = new Map();
  const seen = new Set();
  let [looked, looking, bold] = [0, false, false];
  const [actions, progress] = [h("div", { class: "row" }), h("div", { class: "row" })];
  const advice = h(
    "p",
    { class: "banner" },
    h("span", {}, "None of these pages clearly belongs in a folder that you have."),
    splitInstead(),
  );

  /** @param {string[]} path @returns {Group} */
  function groupFor(path) {
    const known = grouping.groups.find((group) => JSON.stringify(group.path) === JSON.stringify(path));
    return known ?? { name: folderName(path), path, pages: [] };
  }

  /** @param {Unfiled} page */
  function place(page) {
    const [best] = page.folders;
    const target = best && (best.sure || bold) ? groupFor(best.path) : left;
    if (!grouping.groups.includes(target)) grouping.groups.push(target);
    page.hint = best && !best.sure ? (bold ? "a guess" : `${best.path.at(-1)}?`) : "";
    target.pages.push(page);
    placed.set(page, target);
  }

  /** @param {string} value */
  function setBoldness(value) {
    bold = value === "guess";
    const untouched = grouping.groups.flatMap((group) => {
      const pages = group.pages.filter((page) => placed.get(page) === group);
      group.pages = group.pages.filter((page) => placed.get(page) !== group);
      return /** @type {Unfiled[]} */ (pages);
    });
    untouched.forEach(place);
    grouping.changed();
  }

  let stopping = new AbortController();

  async function look() {
    stopping = new AbortController();
    const mine = AbortSignal.any([signal, stopping.signal]);
    looking = true;
    await attempt(async () => {
      while (looked < total) {
        draw();
        /** @type {{total: number, pages: Unfiled[]}} */
        const answer = await client.post("folders/file", { offset: looked, limit: PAGES_AT_A_TIME }, mine);
        // A page saved meanwhile shifts the rest, and so one may come twice.
        for (const page of answer.pages.filter(({ id }) => !seen.has(id))) {
          seen.add(page.id);
          place(page);
        }
        [looked, total] = [looked + PAGES_AT_A_TIME, answer.total];
        grouping.changed();
      }
    });
    looking = false;
    draw();
  }

  async function apply() {
    stopping.abort();
    const folders = grouping.chosen.map((group) => ({ path: group.path, ids: idsOf(group) }));
    await done(await client.post("folders/file/apply", { folders }));
    if (!signal.aborted) navigate("", { state: "unfiled" });
  }

  function draw() {
    const ready = grouping.chosen.reduce((sum, { pages }) => sum + pages.length, 0);
    redraw(
      actions,
      ready > 0 && commandButton("check", `File ${count(ready, "page")}`, () => attempt(apply), "primary"),
    );
    const words = `${looking ? "Looking… " : ""}${number(seen.size)} of ${count(total, "page")} looked at`;
    redraw(
      progress,
      h("span", { class: "muted" }, words),
      looking && button("Stop", () => stopping.abort()),
      !looking && looked < total && button("Go on", look),
    );
    advice.hidden = looking || grouping.groups.some((group) => group !== left && group.pages.length);
  }

  const lists = board(grouping, () => {
    const folder = folderField({ single: true, label: "Or another folder" });
    const group = () => folder.value[0] && groupFor(folder.value[0]);
    return { label: "Or another folder", control: folder.element, group };
  });
  grouping.onChange(draw);
  fill(
    container,
    h("div", { class: "view-header" }, heading, actions),
    h(
      "p",
      { class: "muted" },
      "Each page goes where the pages most like it are. Nothing changes until you file them, and that can be undone.",
    ),
    h("div", { class: "row" }, choice("How sure", BOLDNESS, "sure", setBoldness), progress),
    advice,
    lists.element,
  );
  await look();
}

/** @param {number} unfiled */
function nothingToFile(unfiled) {
  if (!unfiled) {
    return empty(
      "Every page is in a folder",
      "There is nothing to do.",
      linkButton("bookmark", "See your pages", href("")),
    );
  }
  return empty("You have no folders yet", "Kinmark can sort these pages into new ones.", splitInstead());
}

const splitInstead = () =>
  linkButton("split", "Split into new folders", href("organise", { state: "unfiled" }));
