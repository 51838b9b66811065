// A content script cannot be a module, but it can import one. A module runs once, however often this does.
import(chrome.runtime.getURL("search-page/content/main.js"));
