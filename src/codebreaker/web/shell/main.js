// Boots the core, and connects the page.

import { savesFiles } from "./files.js";
import { listen } from "./lifecycle.js";
import { load, whole } from "./loading.js";
import { connect, send } from "./loop.js";
import { here } from "./navigation.js";

const root = document.documentElement;

async function boot() {
  const core = await load();
  showFailure(null);
  connect(core, onReady);
  const address = location.origin + location.pathname;
  const vibrates = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  send({ type: "start", language: look.language, address, savesFiles, vibrates, ...here() });
}

async function onReady() {
  listen();
  root.dataset.ready = "";
  await whole;
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if ([undefined, "slow"].includes(root.dataset.failure)) {
  // From a callback: an attached debugger parses again whatever is on the stack at a fetch.
  document.addEventListener("DOMContentLoaded", () =>
    boot().catch((error) => {
      showFailure("load");
      console.error(error);
    }),
  );
}
