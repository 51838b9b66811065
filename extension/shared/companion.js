/** The companion, as the background and the extension's pages reach it. */

import { createClient } from "../ui/client.js";
import { proven } from "./identity.js";
import { readSettings } from "./settings.js";

/** @typedef {{port: number, token: string}} Address */

export const DEFAULT_PORT = 27615;

/** @returns {Promise<Address | null>} What `kinmark extension` wrote. A store's build has no such file. */
export const packagedAddress = () =>
  fetch(chrome.runtime.getURL("connection.json"))
    .then((response) => response.json())
    .catch(() => null);

export const currentAddress = async () => (await readSettings()).connection ?? packagedAddress();

/** @param {Address | null} address */
export const originOf = (address) => `http://127.0.0.1:${address?.port ?? DEFAULT_PORT}`;

/** @param {() => Promise<Address | null>} find */
export const clientFor = (find) =>
  createClient(async () => {
    const address = await proven(await find());
    return { origin: originOf(address), token: address.token };
  });

export const companion = clientFor(currentAddress);

/**
 * Opens the library page, signed in.
 * @param {string} [route] A view of it, such as `/?q=owls`.
 */
export async function openLibrary(route = "/") {
  const { url } = await companion.post("sign-in-links");
  await chrome.tabs.create({ url: `${url}&to=${encodeURIComponent(route)}` });
}
