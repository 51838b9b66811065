/** Where the companion is, and the token that it wants. */

import { clientFor, currentAddress, DEFAULT_PORT, packagedAddress } from "../shared/companion.js";
import { readSettings, writeSettings } from "../shared/settings.js";
import { button, fill, h } from "../ui/dom.js";

export async function connectionSection() {
  const port = h("input", { id: "port", type: "number", min: 1, max: 65535, required: true });
  const token = h("input", { id: "token", type: "password", autocomplete: "off", required: true });
  const problem = h("p", { class: "danger", role: "alert" });
  const reset = button("Use the built-in ones", () => keep(null), "quiet");

  async function draw() {
    const address = await currentAddress();
    port.valueAsNumber = address?.port ?? DEFAULT_PORT;
    token.value = address?.token ?? "";
    reset.hidden = !((await readSettings()).connection && (await packagedAddress()));
    fill(problem);
  }

  /** @param {import("../shared/companion.js").Address | null} connection */
  const keep = (connection) => writeSettings({ connection }).then(draw);

  /** @param {Event} event A mistake must not replace a connection that works, so it is tried first. */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = { port: port.valueAsNumber, token: token.value.trim() };
    try {
      if (/[^!-~]/.test(typed.token)) throw new Error("That is not a token. It has no spaces or accents.");
      await clientFor(async () => typed).get("status");
      await keep(typed);
    } catch (error) {
      fill(problem, `Not connected. ${/** @type {Error} */ (error).message}`);
    }
  }

  await draw();
  return h(
    "form",
    { id: "connection", class: "stack", onsubmit },
    h(
      "p",
      { class: "muted" },
      h("code", {}, "kinmark serve"),
      " starts the companion and shows its port. ",
      h("code", {}, "kinmark token"),
      " prints the token.",
    ),
    h(
      "div",
      { class: "row" },
      h("div", { class: "field" }, h("label", { for: "port" }, "Port"), port),
      h("div", { class: "field grow" }, h("label", { for: "token" }, "Token"), token),
      h("button", {}, "Connect"),
      reset,
    ),
    problem,
  );
}
