/** The Deadlines view: what is next, a timeline, and each tracked conference. */

import { calendarName, conferenceCard } from "../../../../../extension/ui/conference.js";
import { countdown, localTime, stated } from "../../../../../extension/ui/deadline.js";
import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { download } from "../../../../../extension/ui/download.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { copy } from "../../parts/controls.js";
import { ask, field } from "../../parts/dialog.js";
import { empty } from "../../parts/states.js";
import { toastWhileWorking } from "../../shell/toasts.js";
import { timeline } from "./timeline.js";

/** @import { Conference } from "../../../../../extension/ui/conference.js" */
/** @import { Context } from "../../shell/context.js" */

export const stylesheet = new URL("deadlines.css", import.meta.url);

const REDRAW_MS = 60_000;

/**
 * @param {HTMLElement} container
 * @param {Context} context
 */
export async function mount(container, context) {
  const { client, attempt, toast } = context;
  const body = h("div", { class: "stack deadlines" });
  let feed = "";
  let drawn = "";

  async function draw() {
    const answer = await client.get("deadlines", {}, context.signal);
    /** @type {Conference[]} */
    const conferences = answer.conferences;
    feed = answer.feed;
    const state = JSON.stringify([conferences, conferences.map(({ next }) => next && countdown(next))]);
    if (state === drawn) return;
    drawn = state;
    const advice =
      "Open a call for papers in the browser, press Kinmark's toolbar button and choose Track deadlines.";
    redraw(
      body,
      conferences.length === 0 && empty("No call is tracked yet", advice),
      conferences[0]?.next && nextUp(conferences[0]),
      timeline(conferences),
      conferences.map((conference) => h("div", { class: "panel" }, card(conference))),
    );
  }

  /** @param {Conference} conference */
  function card(conference) {
    const path = `conferences/${conference.id}`;
    /** @param {object} change */
    const edit = (change) => client.patch(path, change).then(draw);
    const check = async () => {
      toastWhileWorking("Reading its pages again…");
      const { conference: checked, problems } = await client.post(`${path}/check`);
      toast(
        problems.join(" ") || (checked.changes.length ? "Its page has changed." : "Nothing has changed."),
      );
      await draw();
    };
    const stop = async () => {
      await edit({ active: false });
      toast(`Stopped tracking ${conference.title}.`, { undo: () => edit({ active: true }) });
    };
    return conferenceCard(conference, {
      buttons: [
        actionButton("Check for changes", check),
        actionButton("Download .ics", () => saveCalendar(conference)),
        actionButton("Stop tracking", stop, "quiet"),
      ],
      limit: conference.deadlines.filter((due) => !due.passed).length,
      onChanges: (verb) => attempt(() => client.post(`${path}/${verb}`).then(draw)),
      onCorrect: async (corrections) => {
        drawn = "";
        await edit({ corrections });
      },
    });
  }

  /** @param {Conference} [conference] */
  async function saveCalendar(conference) {
    const file = await client.send("GET", "deadlines/calendar", { query: { conference: conference?.id } });
    await download(file, conference ? calendarName(conference) : "deadlines.ics");
  }

  function subscribe() {
    const address = h("input", { readonly: true, value: feed, onfocus: ({ target }) => target.select() });
    const hint =
      "A calendar program on this computer can subscribe to it. It shows your deadlines and nothing else.";
    return ask({
      title: "Subscribe in a calendar",
      body: [field("The feed's address", address, hint)],
      confirm: "Copy",
      submit: () => copy(feed, "The address"),
    });
  }

  /** @type {(label: string, action: () => Promise<unknown>, style?: string) => HTMLElement} */
  const actionButton = (label, action, style) => button(label, () => attempt(action), style);

  const header = [
    h("h1", {}, "Deadlines"),
    h(
      "div",
      { class: "row" },
      actionButton("Subscribe…", subscribe),
      actionButton("Download all", () => saveCalendar()),
    ),
  ];
  container.classList.add("column");
  fill(container, h("div", { class: "view-header" }, header), body);
  await draw();
  // A correction that is being typed must not be swept away.
  const refresh = () => document.hidden || body.querySelector("form") || draw().catch(() => undefined);
  context.onChange(refresh);
  const timer = setInterval(refresh, REDRAW_MS);
  context.signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {Conference} conference */
function nextUp({ title, next }) {
  return (
    next &&
    h(
      "section",
      { class: "deadlines-next", "aria-label": "Next" },
      h("strong", {}, `${title}: ${next.title} ${countdown(next)}`),
      h(
        "span",
        {},
        [stated(next), localTime(next)].filter(Boolean).join(" · "),
        next.doubtful && " (check this on the page)",
      ),
    )
  );
}
