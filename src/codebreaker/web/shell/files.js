// Files in and out. JSON is parsed here, natively: the core could not take a large file at once.

import { fillAfterDraw } from "./screen.js";
import { nextTask } from "./tasks.js";

// Android's in-app browser drops a `blob:` download without a sign, unless its app arranges it.
export const savesFiles = !/; wv\)/.test(navigator.userAgent);

const LONGEST_VALUE = 500;
const MEMBERS = { most: 500, longest: 50_000, total: 400_000 };

/** @type {File | null} */
let chosen = null;
/** @type {Pick<unknown[], "length" | "slice">} */
let listed = [];
/** @type {string[]} */
let pieces = [];

/** @param {File} file */
export function choose(file) {
  chosen = file;
}

/**
 * Describes the chosen file, and keeps the items of its long list for `takeItems`.
 * @param {Protocol.ReadFile} request
 * @returns {Promise<Protocol.FileRead>}
 */
export async function read(request) {
  const unread = { start: null, envelope: null, garbled: false, values: [], length: null };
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
    const trim = (/** @type {unknown} */ item) => pick(item, request.fields);
    listed = items ? { length: items.length, slice: (...at) => items.slice(...at).map(trim) } : [];
    const [envelope, values] = [
      pick(parsed, request.envelope) ?? {},
      members(parsed?.[request.values]),
    ];
    return { ...unread, start, envelope, values, length: items?.length ?? null };
  } catch {
    return { ...unread, start };
  }
}

/**
 * An object's members as text. One that is too much for the core is left empty.
 * @param {unknown} object
 * @returns {Protocol.Item[]}
 */
function members(object) {
  let total = 0;
  const found = object instanceof Object ? Object.entries(object).slice(0, MEMBERS.most) : [];
  return found.map(([name, value]) => {
    const text = JSON.stringify(value);
    const fits = text.length <= MEMBERS.longest && total + text.length <= MEMBERS.total;
    total += fits ? text.length : 0;
    return [name.slice(0, LONGEST_VALUE), fits ? text : ""];
  });
}

export function takeItems() {
  const items = listed;
  listed = [];
  return items;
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
    String(value).length <= LONGEST_VALUE;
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
