/** Whether this extension fits its companion. */

import { BROWSER } from "./browser.js";

/**
 * Two releases fit where their first two numbers agree.
 * @param {string} companion As `GET status` gives it.
 * @param {{packaged: boolean}} extension Whether `kinmark extension` wrote it, as against a store.
 * @returns {{advice: string, reload: boolean} | null} How to bring them together.
 */
export function misfit(companion, { packaged }) {
  const { version } = chrome.runtime.getManifest();
  /** @param {string} release */
  const series = (release) => release.split(".").slice(0, 2).join(".");
  const order = series(version).localeCompare(series(companion), "en", { numeric: true });
  if (order === 0) return null;
  const state = `This extension (${version}) is ${order < 0 ? "older" : "newer"} than its companion (${companion}).`;
  if (order > 0) {
    const how = "Upgrade it as you installed it, with `pipx upgrade kinmark` for one, and start it again.";
    return { advice: `${state} ${how}`, reload: false };
  }
  const how = packaged
    ? `Run \`kinmark extension --browser ${BROWSER}\`, then reload the extension.`
    : "Update it on the browser's page of extensions.";
  return { advice: `${state} ${how}`, reload: packaged };
}
