/** The screens that stand before the library: signed out, and no answer from the companion. */

import { fill, h } from "../../../../extension/ui/dom.js";
import { field } from "../parts/dialog.js";
import { messageOf } from "../parts/format.js";
import { logo } from "../parts/icons.js";
import { signInWithToken } from "./session.js";

/** @param {string} problem Why a sign-in link did not work, if one was tried. */
export function signInScreen(problem) {
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  const alert = h("p", { class: "danger problem", role: "alert" }, problem);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await signInWithToken(token.value.trim());
      location.reload();
    } catch (error) {
      fill(alert, messageOf(error));
    }
  }

  return h(
    "main",
    { class: "gate stack" },
    logo(),
    h("h1", {}, "Sign in to your library"),
    h("p", {}, "Run ", h("code", {}, "kinmark open"), " in a terminal. It opens this page, signed in."),
    h(
      "form",
      { class: "stack", onsubmit },
      field("Or paste your token", token, [h("code", {}, "kinmark token"), " prints it."]),
      alert,
      h("button", { class: "primary" }, "Sign in"),
    ),
  );
}

/** @param {string} problem */
export function waitingScreen(problem) {
  return h(
    "main",
    { class: "gate stack" },
    logo(),
    h("h1", {}, "Waiting for Kinmark"),
    h("p", {}, ...absence(problem)),
  );
}

/** @param {string} problem */
export function absence(problem) {
  return [
    `${problem} Start it with `,
    h("code", {}, "kinmark serve"),
    ", and this page carries on by itself.",
  ];
}
