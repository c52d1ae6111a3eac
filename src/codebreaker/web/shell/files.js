// Files in and out. JSON is parsed here, natively: the core could not take a large file at once.

import { later } from "./batches.js";

const LONGEST_VALUE = 500;

/** @type {File | null} */
let chosen = null;
/** @type {Pick<unknown[], "length" | "slice">} */
let listed = [];
/** @type {string[]} */
let download = [];

/** @param {File} file */
export function choose(file) {
  chosen = file;
}

/**
 * Describes the chosen file, and keeps the items of its long list for `takeItems`.
 * @param {Effect} effect names the fields to keep: of the `envelope`, and of each item in `list`
 */
export async function read({ envelope, list, fields }) {
  const bytes = await chosen?.arrayBuffer().catch(() => null);
  chosen = null;
  if (!bytes) return { start: null };
  const text = new TextDecoder(encodingOf(new Uint8Array(bytes))).decode(bytes).trim();
  const start = text.slice(0, 200);
  await new Promise((resume) => later(() => resume(null))); // Decoding and parsing each fill a task.
  try {
    const parsed = JSON.parse(text);
    const items = Array.isArray(parsed?.[list]) ? parsed[list] : null;
    const trim = (/** @type {unknown} */ item) => pick(item, fields);
    listed = items ? { length: items.length, slice: (...at) => items.slice(...at).map(trim) } : [];
    return { start, envelope: pick(parsed, envelope) ?? {}, length: items?.length ?? null };
  } catch {
    return { start, envelope: null, unclosed: isUnclosed(text) };
  }
}

export function takeItems() {
  const items = listed;
  listed = [];
  return items;
}

/** @param {Uint8Array} bytes JSON starts with ASCII, so UTF-16 shows even with no order mark. */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** @param {string} text */
function isUnclosed(text) {
  let [depth, inString] = [0, false];
  for (let i = 0; i < text.length; i++) {
    const sign = text[i];
    if (sign === "\\") i++;
    else if (sign === '"') inString = !inString;
    else if (!inString && (sign === "{" || sign === "[")) depth++;
    else if (!inString && (sign === "}" || sign === "]")) depth--;
  }
  return depth > 0;
}

/**
 * An object's named fields. One that is huge or deeply nested becomes `{}`, which no reader takes.
 * @param {any} object
 * @param {string[]} fields
 */
function pick(object, fields) {
  if (typeof object !== "object" || !object || Array.isArray(object)) return null;
  const isFlat = (/** @type {unknown} */ value) => typeof value !== "object" || value === null;
  const isSmall = (/** @type {unknown} */ value) =>
    (Array.isArray(value) ? value.every(isFlat) : isFlat(value)) &&
    String(value).length <= LONGEST_VALUE;
  return Object.fromEntries(fields.map((key) => [key, isSmall(object[key]) ? object[key] : {}]));
}

/** @param {string} text */
export function beginDownload(text) {
  download = [text];
}

/** @param {string} text */
export function extendDownload(text) {
  download.push(text);
}

/**
 * @param {string} text
 * @param {string} name
 */
export function endDownload(text, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([...download.splice(0), text], { type: "application/json" }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
