import { h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { copy } from "../../parts/controls.js";
import { moment } from "../../parts/format.js";
import { commandButton, iconButton } from "../../parts/icons.js";
import { section } from "../../parts/section.js";
import { client } from "../../shell/session.js";
import { attempt, toast, toastWhileWorking } from "../../shell/toasts.js";

/** @typedef {{path: string, made: string, reason: string, size: number}} Backup */

/** @type {Record<string, string>} */
const REASONS = {
  daily: "Daily",
  manual: "Made by you",
  migration: "Before an upgrade",
  restore: "Before a restore",
};
const MEGABYTES = new Intl.NumberFormat(undefined, {
  style: "unit",
  unit: "megabyte",
  maximumSignificantDigits: 2,
});

/** @param {AbortSignal} signal */
export async function backupsSection(signal) {
  const list = h("ul", { class: "lines" });

  /** @param {{backups: Backup[]}} answer */
  function draw({ backups }) {
    redraw(list, backups.length ? backups.map(line) : h("li", { class: "muted" }, "There is no backup yet."));
  }

  async function backUp() {
    toastWhileWorking("Backing up…");
    draw(await client.post("backups"));
    toast("The backup is made.");
  }

  draw(await client.get("backups", {}, signal));
  return section(
    "Backups",
    h(
      "p",
      { class: "muted" },
      "One is made daily and before every upgrade. To put one back, stop Kinmark and run ",
      h("code", {}, "kinmark restore"),
      " with its path.",
    ),
    list,
    h(
      "div",
      { class: "row" },
      commandButton("archive", "Back up now", () => attempt(backUp)),
    ),
  );
}

/** @param {Backup} backup */
function line({ path, made, reason, size }) {
  return h(
    "li",
    { title: path },
    h(
      "div",
      {},
      moment(made),
      h("span", { class: "muted" }, ` · ${REASONS[reason] ?? reason} · ${MEGABYTES.format(size / 1e6)}`),
    ),
    iconButton("copy", `Copy the path of the backup of ${moment(made)}`, () => copy(path, "The path")),
  );
}
