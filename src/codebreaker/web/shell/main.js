// Boots MicroPython, loads the core into it, and connects the page.

import { loadMicroPython } from "micropython";
import { later } from "./batches.js";
import { listen } from "./lifecycle.js";
import { connect, send } from "./loop.js";
import { loadCore } from "./runtime.js";

async function boot() {
  const python = loadMicroPython();
  const holder = /** @type {HTMLTemplateElement} */ (document.getElementById("core"));
  const bundle = JSON.parse(holder.content.textContent ?? "");
  holder.remove();
  return loadCore(await python, bundle);
}

/** @param {Core} core */
function start(core) {
  showFailure(null);
  connect(core);
  const address = location.origin + location.pathname;
  send({ type: "start", languages: navigator.languages, address, link: location.hash });
  listen();
  inbox.open(send);
  document.documentElement.dataset.ready = "";
  later(() => prepare(core));
}

/**
 * What the first move does not need: the rest of the core, a step a task, and the offline copy.
 * @param {Core} core
 */
function prepare(core) {
  if (core.warmUp()) later(() => prepare(core));
  else navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (!document.documentElement.dataset.failure) {
  boot().then(start, (error) => {
    showFailure("load");
    console.error(error);
  });
}
