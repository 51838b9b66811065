/** Starts the library page: signs in, waits for the companion, then draws the frame. */

import { fill } from "../../../extension/ui/dom.js";
import { messageOf } from "./parts/format.js";
import { showFrame } from "./shell/frame.js";
import { signInScreen, waitingScreen } from "./shell/gate.js";
import { library, refresh, refreshIfVisible, watch } from "./shell/library.js";
import { isSignInLink, savedToken, signInWithLink } from "./shell/session.js";
import { applyTheme } from "./shell/theme.js";

applyTheme();
// A sign-in link that is pasted into an open tab changes only the fragment.
addEventListener("hashchange", () => isSignInLink() && location.reload());

const problem = isSignInLink() ? await signInWithLink().catch(messageOf) : undefined;
if (savedToken()) {
  const arrived = new AbortController();
  const showOnceAnswered = () => {
    if (library.problem) return fill(document.body, waitingScreen(library.problem));
    arrived.abort();
    showFrame();
  };
  watch("status", showOnceAnswered, arrived.signal);
  document.addEventListener("visibilitychange", refreshIfVisible);
  refresh();
} else {
  fill(document.body, signInScreen(problem ?? ""));
}
