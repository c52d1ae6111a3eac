// The search worker, started on first use. A running search can only be stopped by ending it.

/** @type {Worker | null} */
let worker = null;

/**
 * @param {Effect} effect
 * @param {Send} send
 */
export function start(effect, send) {
  const fail = () => {
    stop();
    send({ type: "search-failed" });
  };
  try {
    // The path is from the built script, which sits beside that folder.
    worker ??= new Worker(new URL("workers/search.js", import.meta.url), { type: "module" });
  } catch {
    fail();
    return;
  }
  worker.onmessage = ({ data }) => send({ type: "found", best: data });
  worker.onerror = fail;
  worker.postMessage(effect);
}

export function stop() {
  if (!worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
}
