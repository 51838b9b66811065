/** Modal dialogs, and the labelled fields that go in them. */

import { button, fill, h } from "../../../../extension/ui/dom.js";
import { messageOf } from "./format.js";

/** @import {Child} from "../../../../extension/ui/dom.js" */

let lastId = 0;
const newId = () => `field-${++lastId}`;

/**
 * Asks in a form. It stays open, with what was typed, if `submit` fails.
 * @template Result
 * @param {object} question
 * @param {string} question.title
 * @param {Child[]} question.body
 * @param {string} [question.confirm] Without it the dialog only tells, and has one button that closes it.
 * @param {boolean} [question.danger]
 * @param {(form: HTMLFormElement) => Promise<Result> | Result} [question.submit]
 * @returns {Promise<Result | undefined>} Undefined if the user cancels.
 */
export function ask({ title, body, confirm, danger = false, submit }) {
  /** @type {Result | undefined} */
  let result;
  const heading = h("h2", { id: newId() }, title);
  const problem = h("p", { class: "danger problem", role: "alert" });
  const accept = h("button", { class: danger ? "primary destroys" : "primary", hidden: !confirm }, confirm);
  const cancel = button(confirm ? "Cancel" : "Close", () => dialog.close());
  const form = h(
    "form",
    { class: "stack", onsubmit },
    heading,
    ...body,
    problem,
    h("footer", {}, cancel, accept),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-labelledby": heading.id }, form);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      result = await submit?.(form);
      dialog.close();
    } catch (error) {
      fill(problem, messageOf(error));
    }
    form.ariaBusy = null;
  }

  document.body.append(dialog);
  dialog.showModal();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(result);
    });
  });
}

/**
 * @param {string} label
 * @param {HTMLElement} control An input, or a widget that holds one.
 * @param {Child} [hint]
 */
export function field(label, control, hint) {
  const input = control.querySelector("input") ?? control;
  input.id ||= newId();
  const help = hint ? h("small", { id: newId(), class: "muted" }, hint) : null;
  if (help) input.setAttribute("aria-describedby", help.id);
  return h("div", { class: "field" }, h("label", { for: input.id }, label), control, help);
}
