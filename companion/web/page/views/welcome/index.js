/** The first screen of an empty library. */

import { fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { count } from "../../parts/format.js";
import { commandButton, linkButton, logo } from "../../parts/icons.js";
import { section } from "../../parts/section.js";
import { href } from "../../shell/route.js";
import { addPage } from "../page/add.js";
import { dropZone } from "../transfer/drop-zone.js";
import { extensionSteps } from "./extension-steps.js";

export const stylesheet = new URL("welcome.css", import.meta.url);

/** @type {import("../../shell/context.js").View["mount"]} */
export function mount(container, { library, onChange }) {
  const arrived = h("div", { role: "status" });

  function showArrivals() {
    const pages = library.status.counts.all;
    redraw(
      arrived,
      pages > 0 &&
        h(
          "p",
          { class: "banner" },
          h("span", {}, `Your library has ${count(pages, "page")}.`),
          linkButton("bookmark", "See your pages", href("")),
        ),
    );
  }

  container.classList.add("column");
  fill(
    container,
    h(
      "header",
      { class: "welcome" },
      logo(),
      h("h1", {}, "Welcome to Kinmark"),
      h(
        "p",
        { class: "muted" },
        "It brings back what you have saved when you need it, and it all stays on this computer.",
      ),
    ),
    arrived,
    section(
      "1. Load the extension",
      h(
        "p",
        { class: "muted" },
        "It saves pages, and marks what you already have among search results. It comes connected.",
      ),
      extensionSteps(library.status.home),
    ),
    section(
      "2. Bring your bookmarks",
      h(
        "p",
        { class: "muted" },
        "The extension’s options import this browser’s bookmarks in one click. For any others:",
      ),
      dropZone(),
    ),
    h("div", { class: "row" }, commandButton("plus", "Or add a page by hand", addPage, "quiet")),
  );
  showArrivals();
  onChange(showArrivals);
}
