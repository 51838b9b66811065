/** The fields of the popup's form. */

import { h } from "../ui/dom.js";
import { folderInput } from "../ui/folder-input.js";
import { tagInput } from "../ui/tag-input.js";

/** @typedef {Required<Omit<import("../shared/messages.js").Fields, "description">>} Values */

/** @type {(label: string, id: string, control: HTMLElement) => HTMLElement} */
const field = (label, id, control) => h("div", { class: "field" }, h("label", { for: id }, label), control);

/** @param {string} pageTitle */
export function pageFields(pageTitle) {
  const title = h("input", { id: "title", dir: "auto", autocomplete: "off", value: pageTitle });
  const tags = tagInput({ id: "tags" });
  const folders = folderInput({ id: "folder" });
  const notes = h("textarea", {
    id: "notes",
    dir: "auto",
    rows: 2,
    placeholder: "Shift+Enter starts a new line",
  });
  const unread = h("input", { id: "unread", type: "checkbox" });
  notes.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    notes.form?.requestSubmit();
  });

  return {
    tags,
    folders,
    rows: [
      field("Title", "title", title),
      field("Tags", "tags", tags.element),
      field("Folder", "folder", folders.element),
      field("Notes", "notes", notes),
    ],
    readLater: h("label", { class: "row grow" }, unread, "Read later"),

    /** @returns {Values} */
    read: () => ({
      title: title.value,
      tags: tags.value,
      folders: folders.value,
      notes: notes.value,
      unread: unread.checked,
    }),

    /** @param {Values} saved Shown together with whatever the user has typed already. */
    load(saved) {
      if (title.value === pageTitle) title.value = saved.title || pageTitle;
      tags.add(saved.tags);
      folders.add(saved.folders);
      notes.value = [saved.notes, notes.value].filter(Boolean).join("\n");
      unread.checked ||= saved.unread;
    },
  };
}
