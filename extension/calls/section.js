/** The part of the popup and the panel that reads a call for papers. */

import { companion, openLibrary } from "../shared/companion.js";
import { ask } from "../shared/messages.js";
import { downloadPdf } from "../shared/pdf.js";
import { choice } from "../ui/choice.js";
import { calendarName, conferenceCard } from "../ui/conference.js";
import { button, fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { redraw } from "../ui/redraw.js";
import { highlight, selectedText } from "./on-page.js";

/** @import { Capture } from "../shared/capture.js" */
/** @import { Conference } from "../ui/conference.js" */
/** @import { Corrections } from "../ui/corrections.js" */
/** @typedef {{is_cfp: boolean, tracked: boolean, joins: string | null, conference: Conference, words: string[]}} Reading */

const IN_THE_POPUP = 2;
const METHODS = {
  "": "Default reader",
  "s-hmm": "Self-organising HMM alone",
  "fixed-hmm": "Fixed HMM alone",
};

export class CallSection {
  element = h("section", { class: "call-section", hidden: true, "aria-label": "Call for papers" });
  #problem = h("p", { class: "danger", role: "alert" });
  /** @type {Capture & {selection?: string, pdf?: string, method?: string}} */
  #page = { url: "", title: "" };
  #highlighted = false;

  /**
   * @param {chrome.tabs.Tab} tab
   * @param {Promise<Capture>} captured
   * @param {{compact: boolean, signal?: AbortSignal}} options The signal says that the page is no longer shown.
   */
  constructor(tab, captured, { compact, signal }) {
    this.tab = tab;
    this.tabId = tab.id ?? -1;
    this.compact = compact;
    this.signal = signal;
    signal?.addEventListener("abort", () => this.#highlighted && highlight(this.tabId, []));
    // Most pages are not calls, and the popup and the panel have their own ways to say that the companion is down.
    this.ready = this.#start(captured).catch(() => undefined);
  }

  /** Takes the focus to the button that tracks the call, and says whether there is one. */
  async offerTracking() {
    await this.ready;
    /** @type {HTMLElement | null} */
    const offer = this.element.querySelector(".track");
    offer?.focus();
    return Boolean(offer);
  }

  /** @param {Promise<Capture>} captured */
  async #start(captured) {
    const { url, title, html, isPdf } = await captured;
    if (!html && !isPdf) return;
    this.#page = { url, title, html };
    const reading = this.#page.html ? await this.#read() : null;
    if (reading && (reading.is_cfp || reading.joins)) return this.#draw(reading);
    if (this.compact && reading && !(await selectedText(this.tabId))) return;
    const offer = this.#button(
      reading ? "Find deadlines in the page or selection" : "Find deadlines in this file",
      () => this.#readOnRequest(),
      "quiet",
    );
    this.#show(offer);
  }

  /** @returns {Promise<Reading>} */
  #read() {
    return companion.post("deadlines/read", this.#page);
  }

  async #readOnRequest() {
    if (this.#page.html) this.#page.selection = (await selectedText(this.tabId)) || undefined;
    else this.#page.pdf ??= await this.#pdfInBase64();
    this.#draw(await this.#read());
  }

  async #pdfInBase64() {
    const file = await downloadPdf(this.#page.url, { incognito: this.tab.incognito });
    if (!file)
      throw new Error("Kinmark cannot read this tab. Download the file and run `kinmark cfp` on it.");
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    return `${reader.result}`.replace(/^.*,/, "");
  }

  /** @param {Reading} reading */
  #draw(reading) {
    const { conference, tracked, joins, words } = reading;
    /** @param {Conference} changed */
    const drawTracked = (changed) => this.#draw({ ...reading, tracked: true, conference: changed });
    const track = async () => {
      const joined = await companion.post("deadlines/track", this.#page);
      await ask("libraryChanged", {});
      return joined;
    };
    /** @param {Corrections} corrections A correction needs somewhere to be kept, so it tracks the call. */
    const correct = async (corrections) =>
      drawTracked(
        await companion.patch(`conferences/${(tracked ? conference : await track()).id}`, { corrections }),
      );
    const calendar = async () =>
      download(
        await companion.send("POST", "deadlines/calendar", { body: this.#page }),
        calendarName(conference),
      );
    const card = conferenceCard(conference, {
      buttons: [
        tracked
          ? this.#button("✓ Tracked", () => openLibrary("/deadlines"))
          : this.#button(
              joins ? `Add to ${joins}` : "Track deadlines",
              async () => drawTracked(await track()),
              "primary track",
            ),
        this.#button("Download .ics", calendar),
      ],
      onChanges: (verb) =>
        this.#attempt(async () => drawTracked(await companion.post(`conferences/${conference.id}/${verb}`))),
      ...(this.compact
        ? { limit: IN_THE_POPUP }
        : { onCorrect: correct, onShow: (due) => highlight(this.tabId, words, due.words) }),
    });
    this.#show(card, !this.compact && !tracked && this.#otherReadings());
    if (this.compact || this.signal?.aborted) return;
    this.#highlighted = true;
    highlight(this.tabId, words);
  }

  #otherReadings() {
    const select = choice("Method for reading the call", METHODS, this.#page.method ?? "", (method) =>
      this.#attempt(async () => {
        this.#page.method = method || undefined;
        this.#draw(await this.#read());
      }),
    );
    const label = this.#page.selection ? "Read the page or a new selection" : "Read the selection";
    const readSelection = async () => {
      if (!this.#page.selection && !(await selectedText(this.tabId)))
        throw new Error("Select the call's text on the page first.");
      await this.#readOnRequest();
    };
    const selection = this.#page.html && this.#button(label, readSelection);
    return h(
      "details",
      { open: Boolean(this.#page.method || this.#page.selection) },
      h("summary", { class: "muted" }, "Read it another way"),
      h("div", { class: "conference-buttons" }, selection, select),
    );
  }

  /** @param {import("../ui/dom.js").Child[]} parts */
  #show(...parts) {
    redraw(this.element, ...parts, this.#problem);
    this.element.hidden = false;
  }

  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   * @param {string} [style]
   */
  #button(label, action, style) {
    return button(label, () => this.#attempt(action), style);
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    fill(this.#problem);
    this.element.ariaBusy = "true";
    await action().catch((error) => fill(this.#problem, error.message));
    this.element.ariaBusy = null;
  }
}
