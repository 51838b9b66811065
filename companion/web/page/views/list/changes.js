/** What can be done to some pages, or to a folder. Each gives a true value unless it failed or was cancelled. */

import { h } from "../../../../../extension/ui/dom.js";
import { checkbox, folderField, tagField } from "../../parts/controls.js";
import { ask, field } from "../../parts/dialog.js";
import { count, folderName } from "../../parts/format.js";
import { library, refresh } from "../../shell/library.js";
import { navigate } from "../../shell/route.js";
import { client } from "../../shell/session.js";
import { attempt, done, toast, toastWhileWorking } from "../../shell/toasts.js";

/** @import {Action} from "../../shell/types.js" */

/** From about this many pages on, a change takes long enough to need a word. */
const MANY = 2000;

/** @type {(ids: number[], change: object) => Promise<Action>} */
const edit = (ids, change) => client.post("bookmarks/edit", { ids, change });

/** @param {Action | undefined} action */
function report(action) {
  if (action) done(action);
  return action;
}

/** @param {number[]} ids @param {object} what As `bookmarks/edit` takes it. */
export async function change(ids, what) {
  if (ids.length >= MANY) toastWhileWorking(`Changing ${count(ids.length, "page")}…`);
  return report(await attempt(() => edit(ids, what)));
}

/** @param {number[]} ids */
export async function tag(ids) {
  const added = tagField();
  const removed = tagField({ label: "Tags to remove", placeholder: "" });
  const action = await ask({
    title: `Tag ${count(ids.length, "page")}`,
    body: [field("Tags to add", added.element), field("Tags to remove", removed.element)],
    confirm: "Apply",
    submit: () => edit(ids, { add_tags: added.value, remove_tags: removed.value }),
  });
  return report(action);
}

/** @param {number[]} ids */
export async function move(ids) {
  const folder = folderField({ single: true });
  const keep = checkbox("Keep them in their present folders too");
  const action = await ask({
    title: `Move ${count(ids.length, "page")}`,
    body: [
      field("Folder", folder.element, "A new name makes a new folder. With none, the pages become unfiled."),
      keep.element,
    ],
    confirm: "Move",
    submit: () => edit(ids, { [keep.input.checked ? "add_folder" : "move_to"]: folder.value[0] ?? [] }),
  });
  return report(action);
}

/** @param {number[]} [ids] Without them, all of the trash. */
export async function erase(ids) {
  const answer = await ask({
    title: `Erase ${count(ids?.length ?? library.status.counts.trash, "page")} for good?`,
    body: [h("p", {}, "Their tags, notes and saved text go too. This cannot be undone.")],
    confirm: "Erase",
    danger: true,
    submit: () => client.post("trash/empty", { ids }),
  });
  if (answer) {
    toast(`Erased ${count(answer.erased, "page")}.`);
    refresh();
  }
  return answer;
}

/** @param {string[]} folder */
export async function editFolder(folder) {
  const name = h("input", { value: folder.at(-1), required: true, pattern: ".*\\S.*" });
  const parent = folderField({
    label: "Inside",
    single: true,
    value: folder.length > 1 ? [folder.slice(0, -1)] : [],
    placeholder: "The top level",
  });
  const path = () => [...(parent.value[0] ?? []), name.value.trim().replace(/\s+/g, " ").normalize()];
  const action = await ask({
    title: `Rename or move “${folderName(folder)}”`,
    body: [
      field("Name", name),
      field("Inside", parent.element, "If a folder of that name is there, the two are merged."),
    ],
    confirm: "Save",
    submit: () => client.post("folders/move", { folder, to: path() }),
  });
  if (report(action)) navigate("", { folder: path() }, { replace: true });
}

/** What it holds moves up a level. @param {string[]} folder */
export async function removeFolder(folder) {
  const to = folder.slice(0, -1);
  const action = await attempt(() => client.post("folders/move", { folder, to }));
  if (!action) return;
  done(
    action,
    `Removed the folder. Its pages are ${to.length ? `now in ${folderName(to)}` : "still in your library"}.`,
  );
  navigate("", { folder: to.length ? to : null }, { replace: true });
}
