/** What there is to organise: the unfiled pages, the over-full folders, or whatever the user picks. */

import { fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { folderField, tagField } from "../../parts/controls.js";
import { field } from "../../parts/dialog.js";
import { count, folderName } from "../../parts/format.js";
import { linkButton } from "../../parts/icons.js";
import { section } from "../../parts/section.js";
import { href, navigate } from "../../shell/route.js";

/** @param {HTMLElement} container @param {import("../../shell/context.js").Context} context */
export function showStart(container, { library, onChange, toast }) {
  const findings = h("div", { class: "stack" });
  const draw = () => redraw(findings, unfiledPages(library), overfullFolders(library.overfull));
  const folder = folderField({ single: true, placeholder: "" });
  const tags = tagField({ placeholder: "" });
  const search = h("input");

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const source = { folder: folder.value[0], tag: tags.value, q: search.value.trim() };
    if (source.folder || source.tag.length || source.q) navigate("organise", source);
    else toast("Choose a folder or a tag, or type a search.");
  }

  onChange(draw);
  draw();
  container.classList.add("column");
  fill(
    container,
    h("h1", {}, "Organise"),
    findings,
    section(
      "Split something else",
      h(
        "form",
        { class: "stack", onsubmit },
        field("A folder", folder.element),
        field("A tag", tags.element),
        field("A search", search),
        h("div", { class: "row" }, h("button", {}, "Preview a split")),
      ),
    ),
  );
}

/** @param {import("../../shell/context.js").Context["library"]} library */
function unfiledPages({ status, folders }) {
  const { unfiled } = status.counts;
  const state = "unfiled";
  return section(
    "Unfiled pages",
    h(
      "p",
      { class: "muted" },
      unfiled ? `${count(unfiled, "page is", "pages are")} in no folder.` : "There are none.",
    ),
    unfiled > 0 &&
      h(
        "div",
        { class: "row" },
        folders.length > 0 &&
          linkButton("folder", "File into your folders", href("organise", { state, mode: "file" })),
        linkButton("split", "Split into new folders", href("organise", { state })),
      ),
  );
}

/** @param {{path: string[], count: number}[]} folders */
function overfullFolders(folders) {
  const lines = folders.map(({ path, count: pages }) =>
    h(
      "li",
      {},
      h("a", { href: href("organise", { folder: path }) }, `Split ${folderName(path)}`),
      h("span", { class: "muted" }, count(pages, "page")),
    ),
  );
  return section(
    "Over-full folders",
    lines.length
      ? h("ul", { class: "lines" }, lines)
      : h("p", { class: "muted" }, "No folder has grown too large."),
  );
}
