/** What the call section does in the page itself: reads the selection, and highlights the values. */

const STYLE = "::highlight(kinmark) { background: #ffe58a; color: #1b1e22 }";

/** @param {number} tabId */
export async function selectedText(tabId) {
  const script = { target: { tabId }, func: () => `${getSelection() ?? ""}` };
  const [frame] = await chrome.scripting.executeScript(script).catch(() => []);
  return frame?.result?.trim() ?? "";
}

/**
 * @param {number} tabId
 * @param {string[]} phrases None takes the highlights away.
 * @param {string} [reveal] The one to scroll to.
 */
export async function highlight(tabId, phrases, reveal = "") {
  const target = { tabId };
  // A PDF, or a tab that has closed, has no page to write on.
  await Promise.allSettled([
    chrome.scripting.insertCSS({ target, css: STYLE }),
    chrome.scripting.executeScript({ target, world: "MAIN", func: paint, args: [phrases, reveal] }),
  ]);
}

/**
 * Runs in the page, and so uses nothing outside itself. It changes no element.
 * @param {string[]} phrases
 * @param {string} reveal
 */
function paint(phrases, reveal) {
  // The reader joined lines and folded ligatures, so only letters and digits are compared.
  /** @param {string} text */
  const bare = (text) => text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  /** @type {[Node, number][]} */
  const places = [];
  let letters = "";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && letters.length < 500_000; node = walker.nextNode()) {
    if (!node.parentElement?.checkVisibility()) continue;
    for (const match of (node.nodeValue ?? "").matchAll(/[\p{L}\p{N}]/gu)) {
      const folded = bare(match[0]);
      letters += folded;
      for (let unit = 0; unit < folded.length; unit++) places.push([node, match.index]);
    }
  }
  const marks = new Highlight();
  for (const phrase of new Set(phrases)) {
    const sought = bare(phrase);
    let revealed = phrase !== reveal;
    for (
      let at = sought ? letters.indexOf(sought) : -1;
      at >= 0;
      at = letters.indexOf(sought, at + sought.length)
    ) {
      const [[firstNode, first], [lastNode, last]] = [places[at], places[at + sought.length - 1]];
      // "5 May" is not in "15 May".
      if (/[\p{L}\p{N}]/u.test(firstNode.nodeValue?.[first - 1] ?? "") && /^\w/.test(sought)) continue;
      const range = new Range();
      range.setStart(firstNode, first);
      range.setEnd(lastNode, last + 1);
      marks.add(range);
      if (!revealed) firstNode.parentElement?.scrollIntoView({ block: "center" });
      revealed = true;
    }
  }
  CSS.highlights.set("kinmark", marks);
}
