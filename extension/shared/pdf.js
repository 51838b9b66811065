/** Gets an open PDF as the browser would, with the user's cookies, so that a paper behind a login can be read. */

const LARGEST_MB = 50;
const PDF_TYPES = /pdf|octet-stream|download/i;

/**
 * @param {string} url
 * @param {{incognito: boolean}} tab The extension has only the ordinary windows' cookies and cache, which a
 *   private tab must not touch.
 * @returns {Promise<Blob | null>} Null where the address gives something else, such as a sign-in page.
 */
export async function downloadPdf(url, { incognito }) {
  if (!url.startsWith("http")) return null;
  const response = await fetch(
    url,
    incognito ? { credentials: "omit", cache: "no-store" } : { credentials: "include", cache: "force-cache" },
  ).catch(() => null);
  if (!response?.ok || !response.body || !PDF_TYPES.test(response.headers.get("Content-Type") ?? "pdf")) {
    await response?.body?.cancel();
    return null;
  }
  const reader = response.body.getReader();
  const chunks = [];
  let size = 0;
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    size += value.length;
    if (size > LARGEST_MB * 1024 * 1024) {
      await reader.cancel();
      throw new Error(`The PDF is larger than the limit of ${LARGEST_MB} MB.`);
    }
    chunks.push(value);
  }
  const file = new Blob(chunks, { type: "application/pdf" });
  return (await file.slice(0, 1024).text()).includes("%PDF-") ? file : null;
}
