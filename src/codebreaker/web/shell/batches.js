// Work over thousands of records, cut into tasks short enough for the page to stay responsive.

import * as storage from "./storage.js";

const KEYS_PER_TASK = 2000;
const REMOVALS_PER_TASK = 500;

/** @type {Map<string, Generator>} a new run replaces the one of the same name */
const running = new Map();

/** @param {() => void} task Unlike a timer, a message is not slowed down in a hidden tab. */
export function later(task) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(null);
}

/**
 * @param {string} name
 * @param {Generator} work yields wherever the browser may have a turn
 */
function run(name, work) {
  running.set(name, work);
  const resume = () => {
    if (running.get(name) === work && !work.next().done) later(resume);
  };
  resume();
}

/** @param {string} prefix The keys and texts under it, the highest text first. */
function* snapshot(prefix) {
  /** @type {[string, string][]} */
  const items = [];
  let checksum = 0;
  const isLong = storage.size() > KEYS_PER_TASK;
  if (isLong) yield;
  for (const [index, key] of storage.keysUnder(prefix).entries()) {
    if (isLong && index % KEYS_PER_TASK === 0) yield;
    const text = storage.read(key);
    if (text === null) continue;
    items.push([key, text]);
    checksum += storage.checksum(text);
  }
  if (isLong) yield;
  items.sort((one, other) => (one[1] < other[1] ? 1 : -1));
  if (isLong) yield;
  return { items, checksum };
}

/**
 * Replies with one page of the values under a prefix.
 * @param {Effect} effect
 * @param {Send} send
 */
export function scan({ prefix, skip, take, reply }, send) {
  function* work() {
    const { items, checksum } = yield* snapshot(prefix);
    send({ type: reply, items: items.slice(skip, skip + take), count: items.length, checksum });
  }
  run(reply, work());
}

/**
 * Sends all of `given`, or else of the values under the prefix, in batches: always at least one.
 * @param {Effect} effect
 * @param {Pick<unknown[], "length" | "slice"> | null} given
 * @param {Send} send
 */
export function feed({ job, prefix, size }, given, send) {
  function* work() {
    const { items, checksum } = given ? { items: given, checksum: 0 } : yield* snapshot(prefix);
    const total = items.length;
    for (let start = 0; start === 0 || start < total; start += size) {
      if (total > size) yield;
      const done = Math.min(total, start + size);
      send({ type: "batch", job, items: items.slice(start, done), done, total, checksum });
    }
  }
  run("feed", work());
}

/**
 * Removes every key under a prefix, and then replies.
 * @param {Effect} effect
 * @param {Send} send
 */
export function erase({ prefix, reply }, send) {
  function* work() {
    const keys = storage.keysUnder(prefix);
    while (keys.length) {
      if (keys.length > REMOVALS_PER_TASK) yield;
      storage.erase(keys.splice(0, REMOVALS_PER_TASK));
    }
    send({ type: reply });
  }
  run(reply, work());
}

export function stopFeed() {
  running.delete("feed");
}
