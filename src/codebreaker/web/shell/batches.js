// Work over thousands of stored values.

import * as files from "./files.js";
import * as storage from "./storage.js";
import { inSlices } from "./tasks.js";

const BATCH = 20; // values for each call of the core, so that a slow phone still answers keys
const KEYS_PER_TASK = 2000;
const REMOVALS_PER_TASK = 500;

/** @param {Protocol.Item[]} items */
const sortDown = (items) => items.sort((one, other) => (one[1] < other[1] ? 1 : -1));

/**
 * The keys and texts under a prefix, the highest text first.
 * @param {string} prefix
 * @param {string[]} containing
 * @param {number} wanted Past so many, they may be only counted.
 */
function* snapshot(prefix, containing, wanted) {
  /** @type {Protocol.Item[]} */
  const items = [];
  let [count, checksum, lowest] = [0, 0, ""];
  const isLong = storage.size() > KEYS_PER_TASK;
  if (isLong) yield;
  for (const [index, key] of storage.keysUnder(prefix).entries()) {
    if (isLong && index % KEYS_PER_TASK === 0) yield;
    const text = storage.read(key);
    if (text === null || !containing.every((sign) => text.includes(sign))) continue;
    count++;
    checksum += storage.checksum(key, text);
    if (text >= lowest) items.push([key, text]);
    if (items.length > 2 * wanted) lowest = sortDown(items).splice(wanted)[0][1];
  }
  if (items.length > KEYS_PER_TASK) yield;
  sortDown(items);
  if (isLong) yield;
  return { items, count, checksum };
}

/** @type {Answerer<"scan">} */
export function scan({ prefix, containing, skip, take }, answer) {
  function* work() {
    const { items, count, checksum } = yield* snapshot(prefix, containing, skip + take);
    answer({ items: items.slice(skip, skip + take), count, checksum });
  }
  return inSlices(work());
}

/**
 * There is always at least one batch.
 * @param {List} items
 * @param {number} checksum
 * @param {(batch: Protocol.Batch) => void} answer
 */
function* inBatches(items, checksum, answer) {
  const total = items.length;
  for (let start = 0; start === 0 || start < total; start += BATCH) {
    if (total > BATCH) yield;
    const done = Math.min(total, start + BATCH);
    answer({ items: items.slice(start, done), done, total, checksum });
  }
}

/** @type {Answerer<"feed">} */
export function feed({ prefix, containing }, answer) {
  function* work() {
    const { items, checksum } = yield* snapshot(prefix, containing, Number.POSITIVE_INFINITY);
    yield* inBatches(items, checksum, answer);
  }
  return inSlices(work());
}

/** @type {Answerer<"feed-file">} */
export function feedFile({ part }, answer) {
  return inSlices(inBatches(files.take(part), 0, answer));
}

/** @type {Answerer<"erase">} */
export function erase({ prefix }, answer) {
  function* work() {
    const keys = storage.keysUnder(prefix);
    while (keys.length) {
      if (keys.length > REMOVALS_PER_TASK) yield;
      storage.erase(keys.splice(0, REMOVALS_PER_TASK));
    }
    answer(null);
  }
  return inSlices(work());
}
