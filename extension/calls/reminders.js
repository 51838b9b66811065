/** Wakes the background to look at the deadlines, and opens them from a reminder. */

import { openLibrary } from "../shared/companion.js";
import { NAME, remind } from "./remind.js";

const EVERY_MINUTES = 30;

const schedule = () => chrome.alarms.create(NAME, { delayInMinutes: 1, periodInMinutes: EVERY_MINUTES });

chrome.runtime.onInstalled.addListener(schedule);
chrome.runtime.onStartup.addListener(schedule);
chrome.alarms.onAlarm.addListener(({ name }) => name === NAME && remind());
chrome.notifications.onClicked.addListener((id) => id.startsWith(NAME) && openLibrary("/deadlines"));
