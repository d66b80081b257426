// Starts the service worker, and says at the foot of the page how the copy in this browser stands.

import { button, el, fill } from "../dom";
import { home, isGuarded, outline } from "../site";
import { keysUnder } from "../storage";

const READY = "✓ The whole course is on this device, and works offline.";
const FETCHING = "Fetching the course, so that it works offline…";
const NEWER =
  "A newer version is ready. It starts with your next page, if no other tab has the course.";

type Invitation = Event & { prompt(): Promise<unknown> };

export async function keepForOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!outline().offline || !serviceWorker) return;
  // Someone who is saving data, and has only come to read, is not sent the whole course.
  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (connection?.saveData && !serviceWorker.controller && keysUnder("file/").length === 0) return;
  const [state, install] = [el("span"), el("span")];
  document
    .querySelector(".md-copyright")
    ?.append(el("div", { className: "tk-offline" }, state, install));
  addEventListener("beforeinstallprompt", (event) => {
    const accept = () => (event as Invitation).prompt().finally(() => fill(install));
    fill(install, button("Install the app", "", accept));
  });

  let registration = await serviceWorker.getRegistration().catch(console.warn);
  /** A worker that still waits, though its release has taken over. */
  let inUse: unknown;
  const show = () => {
    const { installing, waiting, active } = registration || {};
    const newer = waiting && waiting !== inUse;
    state.textContent = active ? (newer ? NEWER : READY) : installing ? FETCHING : "";
    installing?.addEventListener("statechange", show);
  };

  // A newer release takes over only now, before the reader has begun anything on this page.
  if (registration && isGuarded()) registration.waiting?.postMessage(outline().release);
  serviceWorker.onmessage = ({ data, source }) => {
    if (data === "reload") location.reload();
    inUse = source;
    show();
  };

  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  registration = await serviceWorker.register(`${home}sw.js`).catch(console.warn);
  if (registration) registration.onupdatefound = show;
  show();
}
