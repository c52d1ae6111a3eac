// Files in and out. JSON is parsed here, natively: the core could not take a large file at once.

import { fillAfterDraw } from "./screen.js";
import { LONGEST_VALUE } from "./storage.js";
import { nextTask } from "./tasks.js";

// Android's in-app browser drops a `blob:` download without a sign, unless its app arranges it.
export const savesFiles = !/; wv\)/.test(navigator.userAgent);

const LONGEST_FIELD = 500;

/** @type {File | null} */
let chosen = null;
/** @type {{[Part in Protocol.FeedFile["part"]]?: List}} what has yet to be fed to the core */
let parts = {};
/** @type {string[]} */
let pieces = [];

/** @param {File} file */
export function choose(file) {
  chosen = file;
}

/**
 * Describes the chosen file, and keeps its long parts for `take`.
 * @param {Protocol.ReadFile} request
 * @returns {Promise<Protocol.FileRead>}
 */
export async function read(request) {
  const unread = { start: null, envelope: null, garbled: false, length: null };
  const file = chosen;
  chosen = null;
  const text = file && (await textOf(file));
  if (!file || text === null) return unread;
  const start = text.trimStart().slice(0, 200);
  if (isGarbled(text, file)) return { ...unread, start, garbled: true };
  await nextTask(); // Decoding and parsing each fill a task.
  try {
    const parsed = JSON.parse(text);
    const items = Array.isArray(parsed?.[request.items]) ? parsed[request.items] : null;
    const values = parsed?.[request.values];
    const members = values instanceof Object ? Object.entries(values) : [];
    parts = {
      items: converted(items ?? [], (item) => pick(item, request.fields)),
      values: converted(members, asItem),
    };
    const length = items && Math.max(items.length, members.length);
    return { ...unread, start, envelope: pick(parsed, request.envelope) ?? {}, length };
  } catch {
    return { ...unread, start };
  }
}

/**
 * A list whose items are converted only as they are taken.
 * @param {any[]} items
 * @param {(item: any) => unknown} convert
 * @returns {List}
 */
function converted(items, convert) {
  return { length: items.length, slice: (...at) => items.slice(...at).map(convert) };
}

/** @param {[string, unknown]} member One that storage would not hold is left empty. */
function asItem([name, value]) {
  const text = JSON.stringify(value);
  return [name.slice(0, LONGEST_FIELD), text.length <= LONGEST_VALUE ? text : ""];
}

/** @param {Protocol.FeedFile["part"]} part */
export function take(part) {
  const list = parts[part] ?? [];
  delete parts[part];
  return list;
}

/**
 * UTF-8, or UTF-16 after a byte-order mark. Null if the file cannot be opened.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file);
  });
}

/**
 * Whether the file was in another encoding. Wide letters leave NULs, and any other bad byte becomes
 * U+FFFD, which is longer. A sound file may hold that sign too, and one that was cut may end in it.
 * @param {string} text
 * @param {File} file
 */
function isGarbled(text, file) {
  if (text.slice(0, 4).includes("\0")) return true;
  return text.slice(0, -1).includes("\ufffd") && new Blob([text]).size > file.size;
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
    String(value).length <= LONGEST_FIELD;
  return Object.fromEntries(fields.map((key) => [key, isSmall(object[key]) ? object[key] : {}]));
}

/** @param {Omit<Protocol.Download, "type">} effect */
export function download({ text, first, name }) {
  if (first) pieces = [];
  pieces.push(text);
  if (!name) return;
  if (!savesFiles) return fillAfterDraw("file-text", pieces.splice(0).join(""));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces.splice(0), { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
