/** The latest changes to the library, wherever they were made, each with its undo. */

import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { count, moment } from "../../parts/format.js";
import { empty } from "../../parts/states.js";
import { undoAction } from "../../shell/toasts.js";

/** @import {Action} from "../../shell/types.js" */

/** @type {import("../../shell/context.js").View["mount"]} */
export async function mount(container, { client, signal, keepLoaded, attempt }) {
  const list = h("div");

  /** @param {Action} action */
  const line = (action) =>
    h(
      "li",
      { "data-id": action.id },
      h(
        "div",
        {},
        action.label,
        h("div", { class: "muted small" }, `${count(action.pages, "page")} · ${moment(action.made)}`),
      ),
      button("Undo", () => attempt(() => undoAction(action)), "", `Undo: ${action.label}`),
    );

  async function draw() {
    /** @type {{actions: Action[]}} */
    const { actions } = await client.get("actions", {}, signal);
    redraw(
      list,
      actions.length
        ? h("ul", { class: "lines panel" }, actions.map(line))
        : empty("Nothing to undo", "Edits, moves, deletions and imports show here once you make them."),
    );
  }

  await keepLoaded(draw);
  container.classList.add("column");
  fill(
    container,
    h("h1", {}, "History"),
    h("p", { class: "muted" }, "Undoing a change keeps whatever you have changed since."),
    list,
  );
}
