/** Signs this browser in and out, and gives the client that every request goes through. */

import { ApiError, createClient } from "../../../../extension/ui/client.js";

const TOKEN = "kinmark-token";

export const savedToken = () => localStorage.getItem(TOKEN);

/** @param {() => string} token */
const clientWith = (token) => createClient(() => ({ origin: location.origin, token: token() }));

/** @type {import("../../../../extension/ui/client.js").Client} */
export const client = new Proxy(
  clientWith(() => savedToken() ?? ""),
  {
    get:
      (plain, name) =>
      (/** @type {unknown[]} */ ...request) =>
        Reflect.get(plain, name)(...request).catch(signOutIfRefused),
  },
);

/** @param {unknown} error */
function signOutIfRefused(error) {
  if (error instanceof ApiError && error.status === 401) signOut();
  throw error;
}

/** @param {unknown} error */
export const isNotFound = (error) => error instanceof ApiError && error.status === 404;

export function signOut() {
  localStorage.removeItem(TOKEN);
  location.reload();
}

/** @param {string} token Kept only if the companion accepts it. */
export async function signInWithToken(token) {
  // A header cannot hold what is not ASCII, and the failure would read as if nothing were running.
  await clientWith(() => encodeURI(token)).get("status");
  localStorage.setItem(TOKEN, token);
}

export const isSignInLink = () => location.hash.startsWith("#sign-in=");

/** Trades the link's one-time code for the token, and takes the code out of the address. */
export async function signInWithLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", `#${link.get("to") ?? "/"}`);
  const response = await fetch("/sign-in", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ code: link.get("sign-in") }),
  });
  const answer = await response.json();
  if (response.ok) localStorage.setItem(TOKEN, answer.token);
  else if (!savedToken()) throw new ApiError(answer.error, response.status);
}
