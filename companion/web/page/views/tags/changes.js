/** Renaming, merging and removing tags. */

import { h } from "../../../../../extension/ui/dom.js";
import { ask, field } from "../../parts/dialog.js";
import { client } from "../../shell/session.js";
import { attempt, done } from "../../shell/toasts.js";

/** @type {(tags: string[], to: string) => Promise<import("../../shell/types.js").Action>} */
const rename = (tags, to) => client.post("tags/rename", { tags, to });

/**
 * Asks for one name for one tag or several.
 * @param {string[]} tags The first is offered as the name.
 * @returns {Promise<string | undefined>} The name, unless the user cancels.
 */
export async function renameTags(tags) {
  const merging = tags.length > 1;
  const name = h("input", { value: tags[0], required: true, pattern: ".*\\S.*", spellcheck: "false" });
  const hint = merging ? `It replaces ${tags.join(", ")}.` : "The name of another tag merges the two.";
  const action = await ask({
    title: merging ? `Merge ${tags.length} tags` : `Rename “${tags[0]}”`,
    body: [field("Name", name, hint)],
    confirm: merging ? "Merge" : "Rename",
    submit: () => rename(tags, name.value),
  });
  if (!action) return undefined;
  done(action);
  return name.value.trim();
}

/** @param {string[]} tags @param {string} to */
export const mergeTags = (tags, to) =>
  attempt(async () =>
    done(
      await rename(
        tags.filter((tag) => tag !== to),
        to,
      ),
    ),
  );

/** Takes tags off their pages, which stay. @param {string[]} tags */
export const removeTags = (tags) => mergeTags(tags, "");
