// The search worker, which the build makes from `workers/`. It starts on first use, and a running
// search can only be stopped by ending it.

const PATIENCE = { start: 8000, answer: 30_000 };

/** @type {Worker | null} */
let worker = null;

/** @type {Answerer<"search">} */
export function start({ question }, answer) {
  const address = `${assets}search-worker.js`;
  let isBusy = true;
  let timer = setTimeout(fail, worker ? PATIENCE.answer : PATIENCE.start);

  function end() {
    clearTimeout(timer);
    if (!isBusy) return;
    isBusy = false;
    worker?.terminate();
    worker = null;
  }

  function fail() {
    if (!isBusy) return;
    end();
    fetch(address, { cache: "reload" }).catch(() => {}); // A cache may hold half of it.
    answer({ found: null });
  }

  try {
    worker ??= new Worker(address);
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (!isBusy) return;
      clearTimeout(timer);
      isBusy = data === "ready";
      if (isBusy) timer = setTimeout(fail, PATIENCE.answer);
      else answer({ found: data });
    };
    worker.postMessage(question);
  } catch {
    fail();
  }
  return end;
}
