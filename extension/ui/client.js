/** Talks to the companion's API. The extension and the library page both use it. */

/** @typedef {{origin: string, token: string}} Connection */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {ReturnType<typeof createClient>} Client */

export class ApiError extends Error {
  /**
   * @param {string} message One plain sentence for the user.
   * @param {number} status The HTTP status, or 0 where the companion did not answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {() => Connection | Promise<Connection>} connect Asked before each request. */
export function createClient(connect) {
  /**
   * @param {string} method
   * @param {string} path Under /api/v1/.
   * @param {{query?: Query, body?: unknown, signal?: AbortSignal}} [options] A Blob or FormData goes as it is.
   */
  async function send(method, path, { query = {}, body, signal } = {}) {
    const { origin, token } = await connect();
    const url = new URL(`/api/v1/${path}`, origin);
    for (const [name, value] of Object.entries(query)) {
      if (value !== null && value !== undefined) url.searchParams.set(name, `${value}`);
    }
    const raw = body === undefined || body instanceof Blob || body instanceof FormData;
    const type = raw ? body instanceof Blob && "application/octet-stream" : "application/json";
    const headers = { Authorization: `Bearer ${token}`, ...(type && { "Content-Type": type }) };
    const request = { method, headers, signal, body: raw ? body : JSON.stringify(body) };
    const response = await fetch(url, request).catch((error) => {
      throw signal?.aborted ? error : new ApiError("The companion is not running.", 0);
    });
    if (response.ok) return response;
    const answer = await response.json().catch(() => null);
    if (typeof answer?.error === "string") throw new ApiError(answer.error, response.status);
    if (response.status === 413) throw new ApiError("That is too large for Kinmark.", 413);
    throw new ApiError("Another program is answering on Kinmark's port.", 0);
  }

  /** @type {(...request: Parameters<typeof send>) => Promise<any>} */
  const json = async (...request) => (await send(...request)).json();

  return {
    send,
    /** @type {(path: string, query?: Query, signal?: AbortSignal) => Promise<any>} */
    get: (path, query, signal) => json("GET", path, { query, signal }),
    /** @type {(path: string, body?: unknown, signal?: AbortSignal) => Promise<any>} */
    post: (path, body = {}, signal) => json("POST", path, { body, signal }),
    /** @type {(path: string, body: unknown) => Promise<any>} */
    patch: (path, body) => json("PATCH", path, { body }),
    /** @type {(path: string) => Promise<any>} */
    delete: (path) => json("DELETE", path),
  };
}
