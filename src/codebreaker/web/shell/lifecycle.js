// Events that come from the browser rather than from the player's hands.

import { choose } from "./files.js";
import { send, setLeaving } from "./loop.js";
import { reveal } from "./screen.js";
import { yieldToOtherTab } from "./storage.js";

/** An open panel has a history entry, so that Back closes the panel and not the game. */
function closePanelsOnBack() {
  const root = document.documentElement;
  let onEntry = Boolean(history.state);
  function addEntry() {
    if (!root.dataset.panel || history.state) return;
    history.pushState("panel", "");
    onEntry = true;
  }
  new MutationObserver(addEntry).observe(root, { attributeFilter: ["data-panel"] });
  addEventListener("popstate", () => {
    const wentBack = onEntry && !history.state && !location.hash;
    onEntry = Boolean(history.state);
    if (!wentBack) return;
    // A panel closed by other means leaves its entry behind, which Back should pass over.
    if (root.dataset.panel) send({ type: "press", action: "back", repeat: false });
    else history.back();
    addEntry(); // Back may have closed only a question, or a panel on top of another.
  });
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
    // A hidden page catches up with its next event.
    if (yieldToOtherTab(event.key) && !document.hidden) send({ type: "tick" });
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
