// localStorage that always works: what the browser will not take waits in memory, in order.

/** @type {Map<string, string | null>} writes not yet on disk; null removes a key */
const waiting = new Map();
/** @type {Map<string, string | null>} stand-ins for values that must not be overwritten */
const standIns = new Map();
/** @type {Map<string, string | null>} what the core last saw under the keys that it follows */
const watched = new Map();

/** @type {Set<string>} keys whose writes, when they must wait, hold no others up */
const caches = new Set();

// An import leaves this much room, in characters, for the games still to be played.
const PADDING = { key: "codebreaker:padding", size: 100_000 };

// Far more than the game ever writes, and as much as the core can take in without a long wait.
export const LONGEST_VALUE = 250_000;

const disk = (() => {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    return null;
  }
})();

export function status() {
  if (!disk) return "blocked";
  return waiting.size ? "full" : "ok";
}

export function size() {
  return (disk?.length ?? 0) + waiting.size;
}

/** @param {string} key */
function readWhole(key) {
  const memory = standIns.has(key) ? standIns : waiting;
  return (memory.has(key) ? memory.get(key) : disk?.getItem(key)) ?? null;
}

/** @param {string} key */
export function read(key) {
  const text = readWhole(key);
  return text && text.length > LONGEST_VALUE ? "too long" : text;
}

/** @param {string} prefix */
export function wholeValues(prefix) {
  return Object.fromEntries(keysUnder(prefix).map((key) => [key, readWhole(key)]));
}

/** @param {string[]} keys */
export function readAll(keys) {
  return Object.fromEntries(keys.map((key) => [key, read(key)]));
}

/** @param {string} prefix Some of the keys may read as null: they are waiting to be removed. */
export function keysUnder(prefix) {
  const unwritten = [...waiting.keys()].filter((key) => (disk?.getItem(key) ?? null) === null);
  return [...Object.keys(disk ?? {}), ...unwritten].filter((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 * @param {string | null} text
 * @param {boolean} [isCache]
 */
export function write(key, text, isCache) {
  if (isCache) caches.add(key);
  if (watched.has(key)) watched.set(key, text);
  if (standIns.has(key)) {
    standIns.set(key, text);
    return;
  }
  waiting.delete(key);
  waiting.set(key, text);
  flush();
}

/** Stops at the first failure: a later write may be safe only once an earlier one is done. */
export function flush() {
  if (!disk) return;
  for (const [key, text] of waiting) {
    try {
      if (text === null) disk.removeItem(key);
      else disk.setItem(key, text);
    } catch {
      if (caches.has(key)) continue;
      return;
    }
    waiting.delete(key);
  }
}

/**
 * @param {string} key
 * @param {string} to
 */
export function move(key, to) {
  const text = readWhole(key);
  if (disk && text && disk.getItem(key) === text) {
    // There may be no room for two copies. If there is none for the longer key either, it stays.
    disk.removeItem(key);
    try {
      disk.setItem(to, text);
    } catch {
      disk.setItem(key, text);
      return leaveAlone(key);
    }
  } else write(to, text);
  write(key, null);
}

/** @param {string} key From now on it reads as empty, and writes to it stay in memory. */
export function leaveAlone(key) {
  standIns.set(key, null);
  if (watched.has(key)) watched.set(key, null);
}

/**
 * @param {Protocol.Item[]} items
 * @param {boolean} mayWait
 */
export function add(items, mayWait) {
  /** @type {Protocol.Added} */
  const result = { added: [], taken: [], checksum: 0, full: false };
  try {
    for (const [index, [key, text]] of items.entries()) {
      const theirs = read(key);
      if (theirs !== null) {
        result.taken.push([index, theirs]);
        continue;
      }
      if (mayWait || !disk) write(key, text);
      else {
        if (!result.added.length) disk.setItem(PADDING.key, " ".repeat(PADDING.size));
        disk.setItem(key, text);
        waiting.delete(key);
      }
      result.added.push(index);
      result.checksum += checksum(key, text);
    }
  } catch {
    result.full = true;
  }
  disk?.removeItem(PADDING.key);
  return result;
}

/** @param {string[]} keys These go ahead of any waiting writes, and so make room for them. */
export function erase(keys) {
  for (const key of keys) {
    waiting.delete(key);
    disk?.removeItem(key);
  }
  flush();
}

/**
 * FNV-1a. The sum over all records tells whether any of them has changed.
 * @param {string} key
 * @param {string} text
 */
export function checksum(key, text) {
  let hash = 0x811c9dc5;
  for (const part of [key, text]) {
    for (let i = 0; i < part.length; i++) hash = Math.imul(hash ^ part.charCodeAt(i), 0x1000193);
  }
  return hash >>> 0;
}

/**
 * @param {string[]} seen keys whose values the core knows
 * @param {string[]} unseen keys that it takes to be empty
 */
export function watch(seen, unseen) {
  for (const key of watched.keys()) if (!seen.includes(key)) watched.delete(key);
  for (const key of seen) if (!watched.has(key)) watched.set(key, read(key));
  for (const key of unseen) watched.set(key, null);
}

/** The watched values that differ from what the core last saw. */
export function changes() {
  const changed = [...watched.keys()].filter((key) => read(key) !== watched.get(key));
  for (const key of changed) watched.set(key, read(key));
  return readAll(changed);
}

/**
 * Another tab has written a key, so a write of ours that is still waiting would undo its work.
 * @param {string | null} key null when everything was cleared
 * @returns {boolean} whether the core follows that key
 */
export function yieldToOtherTab(key) {
  if (key !== null) waiting.delete(key);
  return key === null || watched.has(key);
}
