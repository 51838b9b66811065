/** Says what is wrong between the extension and the companion, and how to mend it. */

import { companion, packagedAddress } from "../shared/companion.js";
import { ask } from "../shared/messages.js";
import { misfit } from "../shared/versions.js";
import { button, h } from "../ui/dom.js";
import { count } from "../ui/numbers.js";
import { redraw } from "../ui/redraw.js";

/** @import { Child } from "../ui/dom.js" */

const ACCESS = { origins: chrome.runtime.getManifest().host_permissions };

/**
 * @param {string} advice Commands in it stand between backticks.
 * @param {Child[]} more
 */
export function notice(advice, ...more) {
  const words = advice.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
  return h("div", { class: "notice" }, h("p", {}, words), ...more);
}

/**
 * Its `check` looks at the companion and the outbox, and gives the companion's status if it answered.
 * @param {() => unknown} again Called when the user has tried to mend the connection.
 */
export function notices(again) {
  const [connection, unsent] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const element = h("div", { class: "notices", role: "status" }, connection, unsent);

  async function check() {
    const { status, trouble } = await companion.get("status").then(
      async (status) => ({ status, trouble: await versionNotice(status.version) }),
      async (error) => ({ status: null, trouble: await troubleNotice(error, again) }),
    );
    redraw(connection, trouble);
    ask("outbox", {}).then((outbox) => redraw(unsent, outboxNotices(outbox, check)));
    return status;
  }
  return { element, check };
}

/** @param {string} version */
async function versionNotice(version) {
  const found = misfit(version, { packaged: Boolean(await packagedAddress()) });
  const reload = button("Reload the extension", () => chrome.runtime.reload());
  return found && notice(found.advice, found.reload && reload);
}

/**
 * @param {import("../ui/client.js").ApiError} error
 * @param {() => unknown} again
 */
async function troubleNotice({ status, message }, again) {
  // Without access to loopback a request fails just as if the companion were stopped.
  if (!(await chrome.permissions.contains({ origins: ["http://127.0.0.1/*"] }))) {
    const allow = button("Allow access", () => chrome.permissions.request(ACCESS).then(again));
    return notice(
      "The browser is keeping Kinmark from its companion and from the pages that you save.",
      allow,
    );
  }
  if (status === 401)
    return notice(
      message,
      button("Connect", () => chrome.runtime.openOptionsPage()),
    );
  const advice =
    status === 0 ? " Run `kinmark serve` in a terminal. What you save meanwhile waits here." : "";
  return notice(message + advice, button("Try again", again));
}

/**
 * @param {import("../background/outbox.js").Summary} outbox
 * @param {() => unknown} again
 */
function outboxNotices({ waiting, refused }, again) {
  /** @param {boolean} retry */
  const settle = (retry) => () => ask("settleRefused", { retry }).then(again);
  return [
    waiting > 0 && h("p", { class: "muted waiting" }, `${count(waiting, "page")} waiting in the outbox.`),
    refused.length > 0 &&
      notice(
        "The companion did not take these:",
        h(
          "ul",
          {},
          refused.map(({ label, reason }) => h("li", {}, h("b", {}, label), ` – ${reason}`)),
        ),
        h("div", { class: "row" }, button("Send again", settle(true)), button("Discard", settle(false))),
      ),
  ];
}
