// Events that come from the browser rather than from keys and clicks.

import { choose } from "./files.js";
import { send, setLeaving } from "./loop.js";
import * as navigation from "./navigation.js";
import { wide } from "./screen.js";
import { yieldToOtherTab } from "./storage.js";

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
  wide.addEventListener("change", () => send({ type: "tick" }));
  navigation.listen(send);
  addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const [action, file] = [field.dataset.change, field.files?.[0]];
    if (!action || (field.files && !file)) return;
    if (file) choose(file);
    inbox.press(`${action} ${file ? file.size : field.value}`, field.id);
    if (file) field.value = ""; // or choosing the same file again would raise no event
  });
}
