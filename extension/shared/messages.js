/** Every message that the extension's pages send to its background. */

/**
 * @typedef {object} Fields What the user says of a page.
 * @property {string} [title]
 * @property {string} [description]
 * @property {string} [notes]
 * @property {string[]} [tags]
 * @property {string[][]} [folders]
 * @property {boolean} [unread]
 */
/** @typedef {"saved" | "waiting"} Outcome A save waits where the companion cannot take it now. */

/**
 * @typedef {object} Messages
 * @property {(request: {url: string, fields: Fields, tabId?: number, id?: number}) => Outcome} save
 *   With a `tabId` the tab's content is saved too. With an `id` the fields replace that saved page's.
 * @property {(request: {}) => import("../background/outbox.js").Summary} outbox Also tries to deliver it.
 * @property {(request: {retry: boolean}) => void} settleRefused Sends refused saves again, or discards them.
 * @property {(request: {}) => void} libraryChanged
 * @property {(request: {windowId: number}) => {count: number, outcome: Outcome}} saveTabs
 * @property {(request: {}) => void} importBookmarks Starts it; the settings show its progress.
 */
/** @typedef {{[Name in keyof Messages]: (...request: Parameters<Messages[Name]>) => Promise<ReturnType<Messages[Name]>>}} Handlers */

const SENDERS = ["popup/", "panel/", "options/"].map((folder) => chrome.runtime.getURL(folder));

/**
 * @template {keyof Messages} Name
 * @param {Name} name
 * @param {Parameters<Messages[Name]>[0]} request
 * @returns {Promise<ReturnType<Messages[Name]>>}
 */
export async function ask(name, request) {
  const send = () => chrome.runtime.sendMessage({ name, request });
  // The browser may stop the background as it works. Every message is safe to handle twice.
  const { answer, error } = await send().catch(send);
  if (error) throw new Error(error);
  return answer;
}

/**
 * Content scripts, and frames that a web page can embed, get no answer.
 * @param {Handlers} handlers
 */
export function answer(handlers) {
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    const trusted = SENDERS.some((folder) => sender.url?.startsWith(folder));
    if (!trusted || !Object.hasOwn(handlers, message?.name)) return false;
    handlers[/** @type {keyof Messages} */ (message.name)](message.request).then(
      (answer) => respond({ answer }),
      (error) => respond({ error: error.message }),
    );
    return true;
  });
}
