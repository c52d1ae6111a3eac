// Fetches the core. It comes in two parts, and a first visit starts with the first alone.

import { loadMicroPython } from "micropython";
import { loadCore } from "./runtime.js";
import { later } from "./tasks.js";

const RETRY_AFTER = 2000;
// With `?debug` in the address, tracebacks have line numbers.
const BYTECODE = new URLSearchParams(location.search).has("debug") ? "debug.bin" : "bin";

/** Whether the core has its features, with their words and styles. */
export let isWhole = false;
/** @type {(value?: unknown) => void} */
let onWhole;
export const whole = new Promise((resolve) => {
  onWhole = resolve;
});

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchFile(name, cache) {
  const response = await fetch(assets + name, { cache });
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchImage(name, cache = "default") {
  const image = await (await fetchFile(`${name}.${BYTECODE}`, cache)).arrayBuffer();
  // The runtime would run half an image, so the build ends each with a mark.
  if (new TextDecoder().decode(image.slice(-3)) !== "END") throw new Error(`${name} is not whole`);
  return new Uint8Array(image);
}

/**
 * @param {string} name
 * @param {string[]} languages
 * @param {RequestCache} cache
 */
function fetchWords(name, languages, cache = "default") {
  return languages.map(async (language) => {
    const text = await (await fetchFile(`${name}.${language}.json`, cache)).text();
    JSON.parse(text); // to be sure that it is whole
    return { language, text };
  });
}

/** @param {RequestCache} cache */
async function fetchStyles(cache) {
  if (cache === "reload") await fetchFile("features.css", cache);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.href = `${assets}features.css`;
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { onload, onerror }));
  }).catch(() => {
    link.remove();
    throw new Error("features.css is missing");
  });
}

/** The core, as soon as it can play what the page opens on. */
export async function load() {
  const locales = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=core]"))
    .content;
  const translated = Object.keys(JSON.parse(locales)).slice(1);
  const inUse = translated.filter((language) => language === document.documentElement.lang);
  const others = translated.filter((language) => !inUse.includes(language));

  const fetchRest = (/** @type {RequestCache} */ cache) =>
    Promise.all([
      fetchImage("features", cache),
      Promise.all([
        ...fetchWords("core", others, cache),
        ...fetchWords("features", translated, cache),
      ]),
      fetchStyles(cache),
    ]);

  /** @param {Awaited<ReturnType<typeof fetchRest>>} rest */
  function complete([image, words]) {
    core.addFeatures(image);
    for (const { language, text } of words) core.addCatalogue(language, text);
    isWhole = true;
    onWhole();
  }

  /** @param {RequestCache} cache After a failure, the browser's cache may hold half of a file. */
  function completeLater(cache) {
    fetchRest(cache).then(complete, () => setTimeout(completeLater, RETRY_AFTER, "reload"));
  }

  const url = `${assets}vendor/micropython.wasm`;
  const [core, words, rest] = await Promise.all([
    fetchImage("core").then(async (romfs) =>
      loadCore(await loadMicroPython({ url, romfs }), locales),
    ),
    // Words that fail to come are fetched again with the rest. Until then the game is in English.
    Promise.all(fetchWords("core", inUse)).catch(() => {
      others.push(...inUse);
      return [];
    }),
    look.isFirstVisit ? null : fetchRest("default").catch(() => null),
  ]);
  for (const { language, text } of words) core.addCatalogue(language, text);
  if (rest && words.length === inUse.length) complete(rest);
  else later(() => completeLater(look.isFirstVisit ? "default" : "reload"));
  return core;
}
