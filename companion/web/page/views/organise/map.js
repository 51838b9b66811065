/** The map of a split: a dot for each page in its group's colour, on the island where the split put it. */

import { fill, h, svg } from "../../../../../extension/ui/dom.js";
import { count } from "../../parts/format.js";
import { watchForDrag } from "./drag.js";
import { titleOf } from "./grouping.js";

/** @import {Group, Grouping, Page} from "./grouping.js" */

const SHORE = 0.03;
const LETTERS_ACROSS = 34;
/** How far from a dot the pointer may be, as a share of the map's width. */
const REACH = 0.025;
const ADVICE =
  "Like groups lie close, with their typical pages in the middle. Point at a dot to see its page.";

/**
 * @param {Grouping} grouping
 * @param {{moveTo: (target: Group) => void, reveal: (page: Page) => void}} board
 */
export function map(grouping, { moveTo, reveal }) {
  const pages = grouping.groups.flatMap((group) => group.pages);
  const box = boundsOf(grouping.groups.flatMap(({ island }) => island ?? []));
  const dot = Math.min(0.9 / Math.sqrt(pages.length), box.width / 40);
  const letter = box.width / LETTERS_ACROSS;
  const [dots, names] = [svg("g", { "stroke-width": dot }), svg("g", { "font-size": letter })];
  const marks = svg("path", { class: "marks", "stroke-width": Math.max(1.5 * dot, letter / 2) });
  const caption = h("figcaption", { class: "muted small" }, ADVICE);
  const islands = grouping.groups.map(({ island }, place) =>
    svg("circle", { cx: island?.x, cy: island?.y, r: (island?.radius ?? 0) + SHORE, "data-group": place }),
  );
  const picture = svg(
    "svg",
    {
      viewBox: `${box.left} ${box.top} ${box.width} ${box.height}`,
      role: "img",
      "aria-label": `Map of ${count(pages.length, "page")}; the lists of the groups hold the same`,
      onpointermove: (event) => point(pageAt(event)),
      onpointerleave: () => point(undefined),
      onclick: (event) => withPageAt(event, reveal),
      onpointerdown: (event) => withPageAt(event, (page) => watchForDrag(event, page, grouping, moveTo)),
    },
    islands,
    dots,
    marks,
    names,
  );

  /** @param {MouseEvent} event */
  function pageAt({ clientX, clientY }) {
    const at = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    /** @type {Page | undefined} */
    let nearest;
    let least = REACH * box.width;
    for (const page of pages) {
      const distance = Math.hypot((page.x ?? 0) - at.x, (page.y ?? 0) - at.y);
      if (distance < least) [nearest, least] = [page, distance];
    }
    return nearest;
  }

  /** @param {MouseEvent} event @param {(page: Page) => void} act */
  function withPageAt(event, act) {
    const page = pageAt(event);
    if (page) act(page);
  }

  /** @param {Page | undefined} page */
  function point(page) {
    fill(caption, page ? titleOf(page) : ADVICE);
    picture.classList.toggle("pointing", Boolean(page));
  }

  /** Selecting leaves the groups' arrays as they are, and so costs no new dots. @type {WeakMap<Page[], SVGElement>} */
  const drawn = new WeakMap();

  function draw() {
    const paths = grouping.groups.map((group) => {
      const path = drawn.get(group.pages) ?? svg("path", { d: dotsAt(group.pages) });
      drawn.set(group.pages, path);
      path.setAttribute("stroke", grouping.colourOf(group));
      return path;
    });
    if (paths.some((path) => !path.parentNode)) fill(dots, paths);
    marks.setAttribute("d", dotsAt([...grouping.selected]));
    fill(
      names,
      grouping.groups.flatMap((group) => nameOn(group, letter)),
    );
  }

  grouping.onChange(draw);
  draw();
  return h("figure", { class: "organise-map" }, picture, caption);
}

/** A stroke of no length with round ends is a dot, so one path holds any number. @param {Page[]} pages */
const dotsAt = (pages) => pages.map(({ x, y }) => `M${x} ${y}h0`).join("");

/** @param {{x: number, y: number, radius: number}[]} islands */
function boundsOf(islands) {
  /** @type {(axis: "x" | "y") => [number, number]} */
  const span = (axis) => {
    const low = Math.min(...islands.map((island) => island[axis] - island.radius)) - 2 * SHORE;
    return [low, Math.max(...islands.map((island) => island[axis] + island.radius)) + 2 * SHORE - low];
  };
  const [[left, width], [top, height]] = [span("x"), span("y")];
  return { left, top, width, height };
}

/** As much of its name as fits across a group's island. @param {Group} group @param {number} letter */
function nameOn({ name, island }, letter) {
  if (!island) return [];
  const room = Math.floor((4 * (island.radius + SHORE)) / letter);
  const lines = (name.length > room ? name.split(/ (?=&)/) : [name]).slice(0, 2);
  return lines.map((line, place) => {
    const letters = [...line];
    const shown = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : line;
    return svg(
      "text",
      { x: island.x, y: island.y + 1.15 * letter * (place - (lines.length - 1) / 2) },
      shown,
    );
  });
}
