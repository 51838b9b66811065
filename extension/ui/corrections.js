/** Forms in which the user corrects what was read from a call. */

import { fill, h } from "./dom.js";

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
  const kinds = Object.entries(KINDS).map(([value, name]) =>
    h("option", { value, selected: value === (due?.kind ?? "paper") }, name),
  );
  const zones = ["AoE", "UTC", ...Intl.supportedValuesOf("timeZone")].map((value) => h("option", { value }));
  const fields = [
    field("Date", h("input", { name: "date", type: "date", required: true, value: due?.date })),
    field("Kind", h("select", { name: "kind" }, kinds)),
    field("Time", h("input", { name: "time", type: "time", value: due?.time })),
    field(
      "Zone",
      h("input", { name: "zone", list: `zones-${key}`, value: due?.zone, placeholder: "not stated" }),
    ),
    h("datalist", { id: `zones-${key}` }, zones),
  ];
  const kept = { label: due?.label ?? "", track: due?.track ?? null, round: due?.round ?? null };
  const removal = due && { deadlines: { [key]: null } };
  return form(fields, outcome, (values) => ({ deadlines: { [key]: { ...kept, ...values } } }), removal);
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
      h("button", { type: "button", onclick: cancel }, "Cancel"),
      removal &&
        h("button", { type: "button", class: "quiet", onclick: () => send(removal) }, "Not a deadline"),
    ),
  );
  return element;
}
