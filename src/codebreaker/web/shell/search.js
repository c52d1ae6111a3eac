// The search worker, which the build makes from `workers/`. It starts on first use, and a running
// search can only be stopped by ending it.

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
    worker ??= new Worker(new URL("search-worker.js", import.meta.url));
  } catch {
    fail();
    return;
  }
  worker.onmessage = ({ data }) => data === "ready" || send({ type: "found", best: data });
  worker.onerror = fail;
  worker.postMessage(effect);
}

export function stop() {
  if (!worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
}
