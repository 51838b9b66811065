/** Previews a split, lets the user rework it, and applies it as folders or as tags. */

import { choice } from "../../../../../extension/ui/choice.js";
import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { latestOnly } from "../../../../../extension/ui/latest.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { folderField } from "../../parts/controls.js";
import { ask, field } from "../../parts/dialog.js";
import { count, folderName } from "../../parts/format.js";
import { commandButton, linkButton } from "../../parts/icons.js";
import { empty, failure, loading } from "../../parts/states.js";
import { folderOf, href, hrefWith, navigate } from "../../shell/route.js";
import { board } from "./board.js";
import { Grouping, idsOf } from "./grouping.js";
import { map } from "./map.js";

/** @import {Page} from "./grouping.js" */
/** @typedef {{name: string, pages: Page[], x: number, y: number, radius: number}} SplitGroup */
/** @typedef {{groups: SplitGroup[], reason: string | null, unanalysed: number}} Preview */

const METHODS = {
  default: "Default",
  "matching-factor": "Matching factor (the paper’s)",
  "single-link": "Single link (its baseline)",
};
const MOST_GROUPS = 100;
const SETTLE_MS = 300;

/** @param {HTMLElement} container @param {import("../../shell/context.js").Context} context */
export function showSplit(container, { client, params, signal, attempt, done }) {
  const [folder, tags, q, state] = [
    folderOf(params),
    params.getAll("tag"),
    params.get("q"),
    params.get("state"),
  ];
  const listed = { folder, tag: tags, q, state: state === "all" ? null : state };
  const settings = {
    groups: Number(params.get("groups")) || null,
    method: params.get("method") ?? "default",
  };
  let grouping = new Grouping([]);
  let timer = 0;
  const nextSignal = latestOnly(signal);
  const [actions, body] = [h("div", { class: "row" }), h("div", { class: "stack" })];
  const groups = h("input", {
    type: "number",
    min: 2,
    max: MOST_GROUPS,
    value: settings.groups,
    onchange() {
      clearTimeout(timer);
      if (groups.reportValidity())
        timer = setTimeout(resplit, SETTLE_MS, { groups: groups.valueAsNumber || null });
    },
  });
  const method = choice("Method", METHODS, settings.method, (value) => resplit({ method: value }));
  const automatic = button("Choose for me", () => resplit({ groups: null }));

  /** @param {Partial<typeof settings>} changes */
  async function resplit(changes) {
    if (signal.aborted) return;
    if (grouping.edited && !(await confirmLoss())) return showSettings();
    Object.assign(settings, changes);
    // Unlike navigating, this keeps the view, and so the focus.
    history.replaceState(null, "", hrefWith(settings));
    await load();
  }

  function showSettings() {
    const shown = settings.groups ?? (grouping.groups.length || "");
    [groups.value, method.value] = [`${shown}`, settings.method];
    automatic.hidden = settings.groups === null;
  }

  async function load() {
    const mine = nextSignal();
    use(new Grouping([]));
    automatic.hidden = settings.groups === null;
    fill(body, loading("Sorting the pages into groups…"));
    try {
      show(await client.post("folders/split", { folder, tags, q, state, ...settings }, mine));
      showSettings();
    } catch (error) {
      if (!mine.aborted) fill(body, failure(error, load));
    }
  }

  /** @param {Preview} preview */
  function show({ groups: found, reason, unanalysed }) {
    if (reason) {
      const anyway = button("Split in two anyway", () => resplit({ groups: 2 }));
      const back = linkButton("bookmark", "See the pages", href("", listed));
      return fill(
        body,
        empty("Not worth splitting", reason, back, (found[0]?.pages.length ?? 0) > 1 && anyway),
      );
    }
    use(
      new Grouping(found.map(({ name, pages, x, y, radius }) => ({ name, pages, island: { x, y, radius } }))),
    );
    const lists = board(grouping, newGroup);
    const early = `Analysis has yet to reach ${count(unanalysed, "page")}. The split will be better once it has.`;
    fill(
      body,
      unanalysed > 0 && h("p", { class: "notice" }, early),
      h("div", { class: "organise-split" }, map(grouping, lists), lists.element),
    );
  }

  /** @param {Grouping} next */
  function use(next) {
    grouping = next;
    grouping.onChange(drawActions);
    drawActions();
  }

  function drawActions() {
    const { length } = grouping.chosen;
    redraw(
      actions,
      length > 0 && [
        commandButton("tag", `Make ${count(length, "tag")}`, () => attempt(() => apply("tags"))),
        commandButton(
          "folder",
          `Make ${count(length, "folder")}${folder ? "" : "…"}`,
          makeFolders,
          "primary",
        ),
      ],
    );
  }

  function makeFolders() {
    if (folder) return attempt(() => apply("folders", folder));
    const parent = folderField({ single: true, label: "Inside", placeholder: "The top level" });
    return ask({
      title: `Make ${count(grouping.chosen.length, "folder")}`,
      body: [field("Inside", parent.element, "The pages stay in any other folders that they are in.")],
      confirm: "Make them",
      submit: () => apply("folders", parent.value[0]),
    });
  }

  /** @param {"folders" | "tags"} into @param {string[]} [parent] */
  async function apply(into, parent = []) {
    const named = grouping.chosen.map((group) => ({ name: group.name, ids: idsOf(group) }));
    actions.inert = true;
    try {
      await done(await client.post("folders/split/apply", { groups: named, into, parent }));
    } finally {
      actions.inert = false;
    }
    if (!signal.aborted) navigate("", into === "tags" ? listed : { folder: parent.length ? parent : null });
  }

  const subjects = [
    folder && `“${folderName(folder)}”`,
    tags.length > 0 && `the pages tagged ${tags.join(", ")}`,
    q && `the results for “${q}”`,
    state && (state === "all" ? "the whole library" : `the ${state} pages`),
  ];
  container.classList.add("stack");
  fill(
    container,
    h("div", { class: "view-header" }, h("h1", {}, `Split ${subjects.filter(Boolean).join(": ")}`), actions),
    h(
      "p",
      { class: "muted" },
      "A preview: nothing changes until you make folders or tags, and that can be undone.",
    ),
    h("div", { class: "row organise-settings" }, field("Groups", groups), field("Method", method), automatic),
    body,
  );
  return load();
}

function confirmLoss() {
  const warning = h("p", {}, "The names that you gave and the pages that you moved will be lost.");
  return ask({ title: "Split again?", body: [warning], confirm: "Split again", submit: () => true });
}

/** @type {import("./board.js").Elsewhere} */
function newGroup() {
  const control = h("input", { placeholder: "Its name" });
  const group = () => (control.value.trim() ? { name: control.value.trim(), pages: [] } : undefined);
  return { label: "Or a new group", control, group };
}
