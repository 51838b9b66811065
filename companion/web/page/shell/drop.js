/** Files that are dropped anywhere on the page go to the import. */

import { navigate } from "./route.js";

/** @param {DragEvent} event */
const carriesFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

export function acceptDroppedFiles() {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    (await import("../views/transfer/imports.js")).importFiles(files);
    navigate("import");
  });
}
