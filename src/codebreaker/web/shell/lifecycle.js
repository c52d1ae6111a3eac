// Events that come from the browser rather than from the player's hands.

import { choose } from "./files.js";
import { send, setLeaving } from "./loop.js";
import { reveal } from "./screen.js";
import { yieldToOtherTab } from "./storage.js";

/** Where the browser allows it, a phone's Back gesture closes the open panel, not the game. */
function closePanelsOnBack() {
  const root = document.documentElement;
  /** @type {CloseWatcher | undefined} */
  let watcher;
  new MutationObserver(() => {
    watcher?.destroy();
    if (!root.dataset.panel || typeof CloseWatcher === "undefined") return;
    watcher = new CloseWatcher();
    watcher.onclose = () => send({ type: "press", action: "back", repeat: false });
  }).observe(root, { attributeFilter: ["data-panel"] });
}

export function listen() {
  document.addEventListener("visibilitychange", () => {
    send({ type: document.visibilityState === "visible" ? "return" : "tick" });
  });
  addEventListener("pagehide", () => {
    setLeaving(true);
    send({ type: "tick" });
  });
  addEventListener("pageshow", (event) => {
    setLeaving(false);
    if (event.persisted) send({ type: "return" });
  });
  addEventListener("storage", (event) => {
    if (yieldToOtherTab(event.key)) send({ type: "tick" });
  });
  addEventListener("hashchange", () => send({ type: "link", link: location.hash }));
  addEventListener("resize", reveal);
  closePanelsOnBack();
  addEventListener("change", ({ target }) => {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    choose(file);
    send({ type: "file", size: file.size });
    target.value = ""; // or choosing the same file again would raise no event
  });
}
