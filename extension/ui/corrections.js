/** Forms in which the user corrects what was read from a call. */

import { choice } from "./choice.js";
import { button, fill, h } from "./dom.js";

/** @import { Conference } from "./conference.js" */
/** @import { Due } from "./deadline.js" */
/** @typedef {{details?: Record<string, string | null>, deadlines?: Record<string, object | null>}} Corrections */
/** @typedef {{submit: (corrections: Corrections) => Promise<unknown>, cancel: () => void}} Outcome */

const KINDS = {
  abstract: "Abstract",
  paper: "Paper",
  rebuttal: "Rebuttal",
  notification: "Notification",
  camera_ready: "Camera-ready",
  registration: "Registration",
  other: "Other",
};
const DETAILS = /** @type {const} */ ([
  ["acronym", "Acronym", "text"],
  ["name", "Name", "text"],
  ["start", "First day", "date"],
  ["end", "Last day", "date"],
  ["location", "Place", "text"],
]);

/**
 * Only what the user changes becomes a correction, so the rest still follows the page.
 * @param {Conference} conference
 * @param {Outcome} outcome
 */
export function detailsForm(conference, outcome) {
  const fields = DETAILS.map(([name, label, type]) =>
    field(label, h("input", { name, type, value: conference[name] })),
  );
  return form(fields, outcome, (values) => {
    const changed = DETAILS.map(([name]) => name).filter((name) => values[name] !== conference[name]);
    return { details: Object.fromEntries(changed.map((name) => [name, values[name]])) };
  });
}

/**
 * @param {Due | null} due Null adds a deadline.
 * @param {Outcome} outcome
 */
export function deadlineForm(due, outcome) {
  const key = due?.key ?? `added.${Date.now()}`;
  const kind = Object.assign(choice("Kind", KINDS, due?.kind ?? "paper"), { name: "kind" });
  const zones = ["AoE", "UTC", ...Intl.supportedValuesOf("timeZone")].map((value) => h("option", { value }));
  const fields = [
    field("Date", h("input", { name: "date", type: "date", required: true, value: due?.date })),
    field("Kind", kind),
    field("Name", h("input", { name: "label", value: due?.label, placeholder: "Travel grants" })),
    field("Time", h("input", { name: "time", type: "time", value: due?.time })),
    field(
      "Zone",
      h("input", { name: "zone", list: `zones-${key}`, value: due?.zone, placeholder: "not stated" }),
    ),
    field("Track", h("input", { name: "track", value: due?.track })),
    field("Round", h("input", { name: "round", type: "number", min: 1, max: 99, value: due?.round })),
    h("datalist", { id: `zones-${key}` }, zones),
  ];
  /** @param {Record<string, string | null>} values */
  const read = ({ label, round, ...values }) => ({
    deadlines: { [key]: { ...values, label: label ?? "", round: Number(round) || null } },
  });
  const removal = due && { deadlines: { [key]: null } };
  return form(fields, outcome, read, removal);
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => h("label", {}, h("span", { class: "muted" }, label), control);

/**
 * @param {HTMLElement[]} fields
 * @param {Outcome} outcome
 * @param {(values: Record<string, string | null>) => Corrections} read
 * @param {Corrections | null} [removal]
 */
function form(fields, { submit, cancel }, read, removal) {
  const problem = h("p", { class: "danger", role: "alert" });
  /** @param {Corrections} corrections */
  const send = (corrections) => submit(corrections).catch((error) => fill(problem, error.message));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(
      read(
        Object.fromEntries(
          [...new FormData(element)].map(([name, value]) => [name, `${value}`.trim() || null]),
        ),
      ),
    );
  };
  const element = h(
    "form",
    { class: "correction", onsubmit, onkeydown: (event) => event.key === "Escape" && cancel() },
    fields,
    problem,
    h(
      "div",
      { class: "conference-buttons" },
      h("button", { class: "primary" }, "Save"),
      button("Cancel", cancel),
      removal && button("Not a deadline", () => send(removal), "quiet"),
    ),
  );
  return element;
}
