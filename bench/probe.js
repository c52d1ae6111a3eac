// Runs in the page before anything else, and takes the measurements from inside.

window.probe = { readyAt: 0, memory: null, keys: [], longTasks: [] };

new MutationObserver(() => {
  probe.readyAt ||= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });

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
  addEventListener("keydown", ({ key }) => probe.keys.push([key, performance.now() - pressedAt]));
};

// The browser reports only tasks of more than 50 ms, rendering included.
new PerformanceObserver((tasks) => {
  for (const { startTime, duration } of tasks.getEntries()) {
    if (probe.readyAt && startTime >= probe.readyAt) probe.longTasks.push(duration);
  }
}).observe({ type: "longtask" });

// Milliseconds from a click until the frame that shows `count` elements has been drawn.
probe.timeClick = (control, awaited, count) =>
  new Promise((resolve) => {
    const start = performance.now();
    const look = () => {
      if (document.querySelectorAll(`[data-testid=${awaited}]`).length < count) {
        requestAnimationFrame(look);
      } else setTimeout(() => resolve(performance.now() - start));
    };
    document.querySelector(`[data-testid=${control}]`).click();
    requestAnimationFrame(look);
  });

probe.pressAll = async (keys) => {
  for (const [index, key] of keys.entries()) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    if (index % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
};
