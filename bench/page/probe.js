// Runs in the page before anything else, and takes the measurements from inside.

window.probe = { readyAt: 0, memory: null, keys: [], longTasks: [] };

probe.ready = new Promise((resolve) => {
  new MutationObserver(() => {
    probe.readyAt ||= performance.now();
    resolve();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});

// Until nothing has been fetched for a while.
probe.settled = async () => {
  await probe.ready;
  for (let seen = -1; seen < performance.getEntriesByType("resource").length; ) {
    seen = performance.getEntriesByType("resource").length;
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
};

const find = (testId) => document.querySelectorAll(testId.replace(/^[\w-]+/, "[data-testid=$&]"));

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...options) => {
  const result = await instantiate(...options);
  probe.memory = result.instance.exports.memory;
  return result;
};

// The game redraws within its own listener, which runs between these two.
probe.timeKeys = () => {
  let pressedAt = 0;
  addEventListener("keydown", () => (pressedAt = performance.now()), true);
  addEventListener("keydown", ({ key }) => {
    probe.keys.push([key, performance.now() - pressedAt, find("score").length > 0]);
  });
};

// The browser reports only tasks of more than 50 ms, rendering included.
new PerformanceObserver((tasks) => {
  for (const { startTime, duration } of tasks.getEntries()) {
    if (probe.readyAt && startTime >= probe.readyAt) probe.longTasks.push(duration);
  }
}).observe({ type: "longtask" });

// Milliseconds from an act until the frame that shows its outcome has been drawn.
const time = (act, isDone) =>
  new Promise((resolve) => {
    const start = performance.now();
    const look = () => {
      if (isDone()) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    act();
    requestAnimationFrame(look);
  });

probe.timeClick = (control, awaited, count) =>
  time(
    () => find(control)[0].click(),
    () => find(awaited).length >= count,
  );

probe.timeLink = (link, awaited) =>
  time(
    () => location.assign(link),
    () => find(awaited).length,
  );

// An answer is whatever a screen reader is told next.
probe.timeAnswer = (control) => {
  const live = document.getElementById("live");
  live.replaceChildren();
  return time(
    () => find(control)[0].click(),
    () => live.hasChildNodes(),
  );
};

probe.pressAll = async (keys) => {
  for (const [index, key] of keys.entries()) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    if (find("score").length) find("new-game")[0].click();
    if (index % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
};
