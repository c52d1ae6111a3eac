// Boots MicroPython, loads the core into it, and connects the page.

import { loadMicroPython } from "micropython";
import { listen } from "./lifecycle.js";
import { connect, send } from "./loop.js";

/** @returns {Promise<Core>} */
async function loadCore() {
  const [python, bundle] = await Promise.all([
    loadMicroPython(),
    fetch(new URL("../core.json", import.meta.url)).then((response) => response.json()),
  ]);
  for (const [path, source] of Object.entries(bundle.sources)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, source);
  }
  python.runPython("from codebreaker.core.bridge import Core");
  const core = python.globals.get("Core")(JSON.stringify(bundle.languages));
  // Each lookup on a Python object makes a new proxy, so do them once.
  return { update: core.update, view: core.view, attributes: core.attributes };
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
  // Later, so that the offline copy does not compete with the first move.
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), 500);
}

if (!document.documentElement.dataset.failure) {
  loadCore().then(start, (error) => {
    showFailure("load");
    console.error(error);
  });
}
