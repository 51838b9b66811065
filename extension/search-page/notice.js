/** Tells the user, in the popup, when an engine has changed its page beyond recognition. */

import { h } from "../ui/dom.js";
import { askTab } from "./content/messages.js";

/** @param {number} tabId */
export function searchPageNotice(tabId) {
  const notice = h(
    "p",
    { class: "notice", role: "status", hidden: true },
    "Kinmark does not recognise this search page's layout, so it shows no notes here. A newer Kinmark may.",
  );
  askTab(tabId, "state").then(
    (state) => {
      notice.hidden = state?.recognised ?? true;
    },
    // Only search pages have a content script to answer.
    () => undefined,
  );
  return notice;
}
