// Boots MicroPython, loads the core into it, and connects the page.

import { loadMicroPython } from "micropython";
import { listen } from "./lifecycle.js";
import { connect, send } from "./loop.js";
import { here } from "./navigation.js";
import * as parts from "./parts.js";
import { loadCore } from "./runtime.js";
import { later } from "./tasks.js";

const root = document.documentElement;

async function boot() {
  const python = loadMicroPython();
  const holder = /** @type {HTMLScriptElement} */ (document.getElementById("core"));
  const bundle = JSON.parse(holder.text);
  holder.remove();
  const core = loadCore(await python, bundle);
  showFailure(null);
  parts.connect(core);
  connect(core, () => onReady(core));
  const address = location.origin + location.pathname;
  send({ type: "start", language: look.language, address, ...here() });
}

/** @param {Core} core */
function onReady(core) {
  listen();
  inbox.open(send);
  root.dataset.ready = "";
  prepare(core, core.add({}));
}

/**
 * What the first drawing did not need: the page's other modules, one a task, and the offline copy.
 * @param {Core} core
 * @param {string[]} modules
 */
function prepare(core, modules) {
  later(() => {
    const name = modules.shift();
    if (!name) return navigator.serviceWorker?.register("service-worker.js").catch(() => {});
    core.compile(name);
    prepare(core, modules);
  });
}

if (!("scripted" in root.dataset))
  root.dataset.failure = "load"; // early.js has not run
else if ([undefined, "slow"].includes(root.dataset.failure)) {
  boot().catch((error) => {
    showFailure("load");
    console.error(error);
  });
}
