/**
 * For requests that overtake each other: each call gives a signal, and aborts the one before it.
 * @param {AbortSignal} [lifetime] Aborts them all.
 */
export function latestOnly(lifetime) {
  let latest = new AbortController();
  return () => {
    latest.abort();
    latest = new AbortController();
    return lifetime ? AbortSignal.any([lifetime, latest.signal]) : latest.signal;
  };
}
