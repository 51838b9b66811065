/** Drags the selected pages onto a group's panel or island. Touch scrolls instead, and has "Move to…". */

import { h } from "../../../../../extension/ui/dom.js";
import { count } from "../../parts/format.js";
import { titleOf } from "./grouping.js";

/** @import {Group, Grouping, Page} from "./grouping.js" */

const SLACK = 5;

/**
 * Call it when a pointer goes down on a page. Anything with `data-group`, a group's number, takes the drop.
 * @param {PointerEvent} start
 * @param {Page} page Taken alone, unless it is one of the selected.
 * @param {Grouping} grouping
 * @param {(target: Group) => void} onDrop
 */
export function watchForDrag(start, page, grouping, onDrop) {
  if (start.button !== 0 || start.pointerType === "touch") return;
  const listening = new AbortController();
  const { signal } = listening;
  const ghost = h("div", { class: "organise-ghost" });
  /** @type {Element | null | undefined} */
  let over;

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    if (!ghost.isConnected) {
      if (Math.hypot(clientX - start.clientX, clientY - start.clientY) < SLACK) return;
      if (!grouping.selected.has(page)) grouping.select([page]);
      const { size } = grouping.selected;
      ghost.append(size > 1 ? count(size, "page") : titleOf(page));
      document.body.append(ghost);
    }
    ghost.style.translate = `${clientX}px ${clientY}px`;
    over?.classList.remove("organise-target");
    over = document.elementFromPoint(clientX, clientY)?.closest("[data-group]");
    over?.classList.add("organise-target");
  }

  function stop() {
    listening.abort();
    ghost.remove();
    over?.classList.remove("organise-target");
  }

  function drop() {
    if (ghost.isConnected) {
      // The click that ends a drag is not one that selects.
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      addEventListener("click", swallow, { capture: true });
      setTimeout(() => removeEventListener("click", swallow, { capture: true }));
    }
    stop();
    const target = over && grouping.groups[Number(over.getAttribute("data-group"))];
    if (target) onDrop(target);
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", stop, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && stop(), { signal });
}
