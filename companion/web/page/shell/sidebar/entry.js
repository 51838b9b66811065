/** A line of the sidebar, and dropping pages on it. */

import { h } from "../../../../../extension/ui/dom.js";
import { number } from "../../parts/format.js";
import { icon } from "../../parts/icons.js";
import { client } from "../session.js";
import { attempt, done } from "../toasts.js";

/** The type under which a drag carries the ids of pages. */
export const DRAGGED_PAGES = "application/x-kinmark-pages";

/**
 * @param {object} line
 * @param {string} line.name
 * @param {string} line.href
 * @param {import("../../parts/icons.js").IconName} line.icon
 * @param {boolean} line.current
 * @param {number} [line.count]
 * @param {object} [line.change] What dropping pages here does to them.
 * @param {string} [line.flag] Something to point out about it.
 */
export function entry({ name, href, icon: iconName, current, count, change, flag }) {
  return h(
    "a",
    {
      class: "entry",
      href,
      title: name,
      "aria-current": current && "page",
      ...(change && dropTarget(change)),
    },
    icon(iconName),
    h("span", { class: "name" }, name),
    count ? h("span", { class: flag ? "count flagged" : "count", title: flag }, number(count)) : null,
    flag && h("span", { class: "visually-hidden" }, flag),
  );
}

/** @param {object} change */
function dropTarget(change) {
  /** @param {DragEvent} event @param {boolean} over */
  const light = (event, over) =>
    /** @type {Element} */ (event.currentTarget).classList.toggle("target", over);
  return {
    ondragover(/** @type {DragEvent} */ event) {
      if (!event.dataTransfer?.types.includes(DRAGGED_PAGES)) return;
      event.preventDefault();
      light(event, true);
    },
    ondragleave: (/** @type {DragEvent} */ event) => light(event, false),
    ondrop(/** @type {DragEvent} */ event) {
      const ids = event.dataTransfer?.getData(DRAGGED_PAGES);
      if (!ids) return;
      event.preventDefault();
      light(event, false);
      attempt(async () => done(await client.post("bookmarks/edit", { ids: JSON.parse(ids), change })));
    },
  };
}
