// Keeping each task short, so that the page stays responsive.

/** @type {(() => void)[]} */
const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

/** @param {() => void} task Unlike a timer, a message is not slowed down in a hidden tab. */
export function later(task) {
  waiting.push(task);
  channel.port2.postMessage(null);
}

/** @param {() => void} task Safari has no idle callbacks. */
export function whenIdle(task) {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(task, { timeout: 300 });
  else setTimeout(task, 30);
}

export function nextTask() {
  return new Promise((resume) => later(() => resume(null)));
}

/**
 * @param {Generator} work yields wherever the browser may have a turn
 * @returns {() => void} ends it
 */
export function inSlices(work) {
  let isStopped = false;
  const resume = () => {
    if (!isStopped && !work.next().done) later(resume);
  };
  resume();
  return () => {
    isStopped = true;
  };
}

/** @param {() => void} task */
export function whenIdleInSight(task) {
  if (!document.hidden) whenIdle(task);
  else document.addEventListener("visibilitychange", () => whenIdleInSight(task), { once: true });
}
