/** Settings, and how the companion stands. */

import { choice } from "../../../../../extension/ui/choice.js";
import { button, fill, h, link } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { copy, copyable } from "../../parts/controls.js";
import { field } from "../../parts/dialog.js";
import { count } from "../../parts/format.js";
import { commandButton } from "../../parts/icons.js";
import { section } from "../../parts/section.js";
import { isActive, library, watch } from "../../shell/library.js";
import { href } from "../../shell/route.js";
import { client, savedToken, signOut } from "../../shell/session.js";
import { chooseTheme, chosenTheme, THEMES } from "../../shell/theme.js";
import { attempt, toast } from "../../shell/toasts.js";
import { fetchMany, fetchSummary } from "../transfer/fetching.js";
import { extensionSteps } from "../welcome/extension-steps.js";
import { backupsSection } from "./backups.js";

export const stylesheet = new URL("settings.css", import.meta.url);

const LSI_UPDATING = {
  qr: "QR updating (recommended)",
  "svd-updating": "SVD-updating",
  "folding-in": "Folding-in",
  recomputing: "Recomputing",
};

/** @type {import("../../shell/context.js").View["mount"]} */
export async function mount(container, { signal }) {
  const { home, version } = library.status;

  /** @param {() => import("../../../../../extension/ui/dom.js").Child[]} content */
  function live(content) {
    const element = h("div", { class: "stack" }, ...content());
    watch("status", () => redraw(element, ...content()), signal);
    return element;
  }

  container.classList.add("column");
  fill(
    container,
    h("h1", {}, "Settings"),
    section("Analysis", live(analysis), await updatingField(signal)),
    section("Page text and dead links", live(fetching)),
    await backupsSection(signal),
    section(
      "The extension",
      extensionSteps(home),
      h(
        "p",
        { class: "muted" },
        "It comes connected. Should its options ask, the port is ",
        h("code", {}, location.port),
        ".",
      ),
      h(
        "div",
        { class: "row" },
        commandButton("copy", "Copy the token", () => copy(savedToken() ?? "", "The token")),
      ),
    ),
    section(
      "This browser",
      h(
        "div",
        { class: "row ends" },
        field("Appearance", choice("Appearance", THEMES, chosenTheme(), chooseTheme)),
        button("Sign out", signOut),
      ),
    ),
    h("p", { class: "muted" }, `Kinmark ${version}. Your library is in `, copyable(home)),
  );
}

function analysis() {
  const { pending, failed, models, jobs } = library.status;
  const download = jobs.findLast(({ kind }) => kind === "models");
  const arriving = download && isActive(download);
  return [
    h(
      "p",
      {},
      pending
        ? `Still to analyse: ${count(pending, "page")}. Their words can be searched already.`
        : "Every page is analysed.",
    ),
    failed > 0 &&
      h("p", {}, `The analysis gave up on ${count(failed, "page")}. Search still finds them by their words.`),
    h(
      "ul",
      { class: "lines" },
      Object.values(models).map(({ title, ready, advice }) =>
        h(
          "li",
          {},
          h(
            "div",
            { class: "model" },
            title,
            !ready && !arriving && h("div", { class: "muted small" }, advice),
          ),
          h(
            "span",
            { class: ready ? "chip accent" : "chip" },
            ready ? "Ready" : arriving ? "On its way" : "Missing",
          ),
        ),
      ),
    ),
    download?.error && h("p", { class: "notice" }, download.error),
  ];
}

/** @param {AbortSignal} signal */
async function updatingField(signal) {
  const label = "How new pages enter the LSI index";
  const { updating } = await client.get("lsi", {}, signal);
  /** @param {string} chosen */
  async function save(chosen) {
    await client.send("PUT", "lsi", { body: { updating: chosen } });
    toast("Saved.");
  }
  return h(
    "div",
    { class: "row" },
    field(
      label,
      choice(label, LSI_UPDATING, updating, (chosen) => attempt(() => save(chosen))),
    ),
  );
}

function fetching() {
  const { counts, jobs } = library.status;
  const last = jobs.findLast((job) => job.kind === "fetch" && !isActive(job));
  return [
    h(
      "p",
      {},
      "Your library has ",
      h("a", { href: href("", { state: "textless" }) }, `${count(counts.textless, "page")} without text`),
      " and ",
      h("a", { href: href("", { state: "dead" }) }, count(counts.dead, "known dead link")),
      ". Kinmark visits a site only when you ask.",
    ),
    h(
      "div",
      { class: "row" },
      commandButton("download", "Fetch missing text", () => fetchMany({})),
      commandButton("broken", "Check all links", () => fetchMany({ check: true })),
    ),
    last && h("p", { class: "muted" }, fetchSummary(last)),
    last?.result?.problems.length > 0 &&
      h(
        "ul",
        { class: "lines problems", tabindex: 0, "aria-label": "Pages that could not be fetched" },
        last?.result.problems.map(problem),
      ),
  ];
}

/** @param {{id: number, url: string, reason: string, wayback: string | null}} problem */
function problem({ id, url, reason, wayback }) {
  return h(
    "li",
    {},
    h("div", {}, h("a", { href: href("", { page: id }) }, url), h("div", { class: "muted small" }, reason)),
    wayback && link(wayback, {}, "Wayback Machine"),
  );
}
