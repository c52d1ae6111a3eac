// Boots MicroPython, loads the core into it, and connects the page.

import { loadMicroPython } from "micropython";
import * as chunks from "./chunks.js";
import { savesFiles } from "./files.js";
import { listen } from "./lifecycle.js";
import { connect, send } from "./loop.js";
import { here } from "./navigation.js";
import { loadCore } from "./runtime.js";

const root = document.documentElement;

async function boot() {
  const rest = look.needsRest && chunks.fetchCode("rest").catch(() => undefined);
  const python = await loadMicroPython({
    url: `${assets}vendor/micropython.wasm`,
    romfs: await chunks.fetchCode("page"),
  });
  const build = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=core]"));
  const core = loadCore(python, build.content);
  showFailure(null);
  chunks.connect(core);
  if (rest) await chunks.loadRest(await rest);
  connect(core, () => onReady(core));
  const address = location.origin + location.pathname;
  send({ type: "start", language: look.language, address, savesFiles, ...here() });
}

/** @param {Core} core */
async function onReady(core) {
  listen();
  inbox.open(send);
  root.dataset.ready = "";
  // What the first drawing did not need waits until keys that came early have been played.
  await new Promise((resolve) => setTimeout(resolve));
  const rest = await chunks.loadRest().catch(() => []);
  await chunks.importAll([...core.firstModules(), ...rest]);
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (!("scripted" in root.dataset))
  root.dataset.failure = "load"; // early.js has not run
else if ([undefined, "slow"].includes(root.dataset.failure)) {
  // From a callback: an attached debugger parses again whatever is on the stack at a fetch.
  document.addEventListener("DOMContentLoaded", () =>
    boot().catch((error) => {
      showFailure("load");
      console.error(error);
    }),
  );
}
