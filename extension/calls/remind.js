/** Notifies the user a week and a day before each tracked deadline. */

import { companion } from "../shared/companion.js";
import { countdown, DAY, momentOf, startOf, stated } from "../ui/deadline.js";

/** @import { Conference } from "../ui/conference.js" */
/** @import { Due } from "../ui/deadline.js" */
/** @typedef {{conferences: Conference[], sent: string[]}} Stored */

export const NAME = "reminders";
const NOTICES = { day: DAY, week: 7 * DAY };

export async function remind() {
  /** @type {Record<string, Stored | undefined>} */
  const { [NAME]: stored = { conferences: [], sent: [] } } = await chrome.storage.local.get(NAME);
  // A deadline comes whether or not the companion is running, so the last list that it gave stands in.
  /** @type {Stored} */
  const { conferences } = await companion.get("deadlines").catch(() => stored);
  const sent = [];
  for (const conference of conferences) {
    for (const due of conference.deadlines) {
      const notice = noticeDue(due);
      if (!notice) continue;
      // With the date in its name, a deadline that moves is announced again.
      const id = [NAME, conference.id, due.key, due.date, notice].join(" ");
      sent.push(id);
      if (stored.sent.includes(id)) continue;
      await chrome.notifications.create(id, {
        type: "basic",
        iconUrl: chrome.runtime.getURL("icons/128.png"),
        title: `${conference.title}: ${due.title} ${countdown(due)}`,
        message: stated(due) + (due.doubtful ? ". Check the date on the page." : ""),
      });
    }
  }
  await chrome.storage.local.set({ [NAME]: { conferences, sent } });
}

/** @param {Due} due */
function noticeDue(due) {
  const moment = momentOf(due);
  const left = Number(moment ?? startOf(due.date)) - Date.now();
  if (due.kind === "notification" || due.passed || left < (moment ? 0 : -DAY)) return undefined;
  return Object.entries(NOTICES).find(([, ahead]) => left <= ahead)?.[0];
}
