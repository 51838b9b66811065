/** News that the library has changed, for every part of the extension that shows some of it. */

export const announceChange = () => chrome.storage.session.set({ libraryChanged: Date.now() });

/** @param {() => unknown} listener */
export function onLibraryChanged(listener) {
  chrome.storage.session.onChanged.addListener(({ libraryChanged }) => libraryChanged && listener());
}
