/** Saves the page in a tab, or edits or removes it if it is saved. */

import { notice } from "../parts/notices.js";
import { titleOf } from "../shared/capture.js";
import { companion } from "../shared/companion.js";
import { ask } from "../shared/messages.js";
import { button, fill, h } from "../ui/dom.js";
import { pageFields } from "./fields.js";

/** @import { Capture } from "../shared/capture.js" */
/** @import { Card } from "../ui/card.js" */

const ELSEWHERE = {
  anchor: "You have saved this page at another anchor.",
  paper: "You have saved this paper under another address.",
};

export class SaveForm {
  element = h("div", { class: "stack" });
  #heading = h("h1", {}, "Save this page");
  #elsewhere = h("div", { class: "stack" });
  #hint = h("p", { class: "muted hint" });
  #problem = h("p", { class: "danger", role: "alert" });
  #submit = h("button", { class: "primary" }, "Save");
  #remove = button("Remove", () => this.#attempt(() => this.#trash()), "quiet");
  /** @type {Card | null} */
  #saved = null;

  /**
   * @param {chrome.tabs.Tab & {url: string}} tab
   * @param {{onSaved: () => unknown, onWaiting: () => unknown}} listeners A save waits in the outbox.
   */
  constructor(tab, listeners) {
    this.tab = tab;
    this.listeners = listeners;
    this.fields = pageFields(titleOf(tab));
    this.#remove.hidden = true;
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#attempt(() => this.#save());
    };
    this.form = h(
      "form",
      { class: "stack", onsubmit },
      this.#heading,
      this.#elsewhere,
      this.fields.rows,
      this.#hint,
      this.#problem,
      h("div", { class: "row submit" }, this.fields.readLater, this.#remove, this.#submit),
    );
    fill(this.element, this.form);
  }

  /**
   * Adds what the companion knows, as it arrives. The form works without any of it.
   * @param {Promise<Capture>} captured
   */
  complete(captured) {
    const { tags, folders } = this.fields;
    const page = captured.then(({ url, title, html, isPdf }) => {
      if (isPdf === true) fill(this.#hint, "This is a PDF. Its text is read once you have saved it.");
      else if (!html) fill(this.#hint, "If this tab's text cannot be read, its address and title are saved.");
      return { url, title, html };
    });
    /** @param {string} path */
    const suggested = async (path) => companion.post(path, await page);
    return Promise.allSettled([
      this.#lookUp(),
      companion.get("tags").then((answer) => tags.complete(answer.tags)),
      companion.get("folders").then((answer) => folders.complete(answer.folders)),
      suggested("tags/suggest").then((answer) => tags.suggest(answer.tags.slice(0, 6))),
      suggested("folders/suggest").then((answer) =>
        folders.suggest(answer.folders.map((/** @type {{path: string[]}} */ { path }) => path)),
      ),
    ]);
  }

  /** A save that waited in the outbox may have arrived since the form opened. The form's own is no news. */
  refresh() {
    if (this.form.isConnected && !this.#submit.disabled) this.#lookUp().catch(() => undefined);
  }

  async #lookUp() {
    /** @type {{bookmark: Card | null, match: "exact" | keyof typeof ELSEWHERE}} */
    const { bookmark, match } = await companion.get("lookup", { url: this.tab.url, text: false });
    if (!bookmark || this.#saved) return;
    if (match === "exact") return this.#edit(bookmark);
    fill(
      this.#elsewhere,
      notice(
        ELSEWHERE[match],
        button("Edit that bookmark", () => this.#edit(bookmark)),
      ),
    );
  }

  /** @param {Card} page */
  #edit(page) {
    if (this.#elsewhere.contains(document.activeElement)) this.fields.tags.focus();
    this.#saved = page;
    this.fields.load(page);
    fill(this.#heading, "✓ In your library");
    fill(this.#elsewhere);
    fill(this.#submit, "Save changes");
    this.#hint.hidden = true;
    this.#remove.hidden = false;
  }

  async #save() {
    const saved = this.#saved;
    const { url, id: tabId } = this.tab;
    // Only what was changed is sent, so that an edit made elsewhere in the meantime stands.
    const changes = Object.entries(this.fields.read()).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved?.[/** @type {keyof Card} */ (name)]),
    );
    const fields = Object.fromEntries(changes);
    const outcome = await ask("save", { url: saved?.url ?? url, fields, tabId, id: saved?.id });
    if (outcome === "saved") {
      this.#conclude("✓ Saved");
      this.listeners.onSaved();
    } else {
      this.#conclude(
        "Kept in the outbox",
        h("p", {}, "It goes to your library as soon as the companion can take it."),
      );
      this.listeners.onWaiting();
    }
  }

  async #trash() {
    const action = await companion.delete(`bookmarks/${this.#saved?.id}`);
    await ask("libraryChanged", {});
    const restore = async () => {
      await companion.post(`actions/${action.id}/undo`);
      await ask("libraryChanged", {});
      fill(this.element, this.form);
      this.form.insertBefore(this.#problem, this.form.lastChild);
      this.fields.tags.focus();
    };
    const undo = button("Undo", () => this.#attempt(restore));
    this.#conclude("Moved to the trash", undo, this.#problem);
    undo.focus();
  }

  /** @type {(heading: string, ...more: HTMLElement[]) => void} */
  #conclude(heading, ...more) {
    fill(this.element, h("div", { class: "stack outcome", role: "alert" }, h("h1", {}, heading), more));
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    if (this.#submit.disabled) return;
    this.#submit.disabled = true;
    fill(this.#problem);
    await action().catch((error) => fill(this.#problem, error.message));
    this.#submit.disabled = false;
  }
}
