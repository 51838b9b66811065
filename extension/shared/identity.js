/**
 * While the companion is stopped, any program may listen on its port. So before the token or a page is sent
 * there, whatever listens must prove that it knows the token already.
 */

import { ApiError } from "../ui/client.js";

const TRUSTED_FOR_MS = 2000;

/** Only a cache: for how long each address need not be asked again. @type {Map<string, number>} */
const trustedUntil = new Map();

/**
 * @param {import("./companion.js").Address | null} address
 * @param {{afresh?: boolean}} [options] With `afresh`, it also shows that the companion is running just now.
 * @returns {Promise<import("./companion.js").Address>}
 */
export async function proven(address, { afresh = false } = {}) {
  if (!address?.token) throw new ApiError("Kinmark is not connected to its companion yet.", 401);
  const { port, token } = address;
  const key = `${port} ${token}`;
  if (!afresh && Date.now() < (trustedUntil.get(key) ?? 0)) return address;
  const challenge = crypto.randomUUID();
  const response = await fetch(`http://127.0.0.1:${port}/identity?challenge=${challenge}`).catch(() => {
    throw new ApiError("The companion is not running.", 0);
  });
  const proof = (await response.json().catch(() => null))?.proof;
  if (typeof proof !== "string") throw new ApiError("Another program is answering on Kinmark's port.", 0);
  if (proof !== (await sign(token, `${port} ${challenge}`))) {
    throw new ApiError("The token is not this companion's; `kinmark token` prints the right one.", 401);
  }
  trustedUntil.set(key, Date.now() + TRUSTED_FOR_MS);
  return address;
}

/** @type {(secret: string, message: string) => Promise<string>} HMAC-SHA-256, in hex. */
async function sign(secret, message) {
  const encoder = new TextEncoder();
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", encoder.encode(secret), algorithm, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", key, encoder.encode(message));
  return [...new Uint8Array(signature)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
