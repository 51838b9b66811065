/** Where files are chosen for import. Dropping works anywhere on the page; this shows that it does. */

import { button, h } from "../../../../../extension/ui/dom.js";
import { checkbox } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { navigate } from "../../shell/route.js";
import { importFiles, options } from "./imports.js";

export function dropZone() {
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange });
  const dryRun = checkbox("Dry run: only show what would happen", {
    checked: options.dryRun,
    onchange: (event) => Object.assign(options, { dryRun: event.target.checked }),
  });

  function onchange() {
    importFiles([...(picker.files ?? [])]);
    picker.value = "";
    navigate("import");
  }

  return h(
    "div",
    { class: "drop-zone" },
    icon("upload"),
    h("p", {}, "Drop the files that your browser or bookmark service exported"),
    button("Choose files…", () => picker.click(), "primary"),
    picker,
    dryRun.element,
  );
}
