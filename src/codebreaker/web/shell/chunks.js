// Fetches chunks of this build: bytecode, as `review`, and words, as `review.ru`.

import { nextTask } from "./tasks.js";

const PATIENCE = 15_000;
const TASK_TIME = 4;
// With `?debug` in the address, tracebacks have line numbers.
const BYTECODE = new URLSearchParams(location.search).has("debug") ? "debug.bin" : "bin";

/** @type {Core} */
let core;
/** @type {Promise<unknown> | null} */
let styles = null;
/** @type {Set<string>} chunks that have failed, of which a cache may hold half */
const suspect = new Set();

/** @type {Promise<string[]> | null} */
let rest = null;
export let hasRest = false;

/**
 * The page's modules that free play does not need.
 * @param {Uint8Array} [fetched] their chunk, if it is here already
 * @returns {Promise<string[]>} their names
 */
export function loadRest(fetched) {
  rest ??= Promise.resolve(fetched ?? fetchCode("rest")).then(
    (chunk) => {
      const modules = core.add(chunk);
      hasRest = true;
      return modules;
    },
    (error) => {
      rest = null;
      suspect.add("rest");
      throw error;
    },
  );
  return rest;
}

/** @param {Core} loaded */
export function connect(loaded) {
  core = loaded;
}

/**
 * @param {string[]} names
 * @returns {Promise<Protocol.Loaded["words"]>}
 */
export async function load(names) {
  try {
    const code = names.filter((name) => !name.includes("."));
    const [chunks, words] = await Promise.all([
      Promise.all(code.map(fetchCode)),
      Promise.all(names.filter((name) => name.includes(".")).map(fetchWords)),
      code.length && loadStyles(),
      code.length && loadRest(),
    ]);
    await importAll(chunks.flatMap(core.add));
    return words;
  } catch {
    for (const name of names) suspect.add(name);
    return null;
  }
}

/** @param {string[]} modules A few to each task, so that no key waits long. */
export async function importAll(modules) {
  let deadline = 0;
  for (const name of modules) {
    if (performance.now() >= deadline) {
      await nextTask();
      deadline = performance.now() + TASK_TIME;
    }
    core.importModule(name);
  }
  await nextTask();
}

/** @param {string} name */
export async function fetchCode(name) {
  const chunk = await (await fetchFile(name, BYTECODE)).arrayBuffer();
  // The runtime would run half a chunk, so the build ends each with a mark.
  if (new TextDecoder().decode(chunk.slice(-3)) !== "END") throw new Error(`${name} is not whole`);
  return new Uint8Array(chunk);
}

/**
 * @param {string} name
 * @returns {Promise<Protocol.Words>}
 */
async function fetchWords(name) {
  return (await fetchFile(name, "json")).json();
}

/**
 * @param {string} name
 * @param {string} ending
 */
function fetchFile(name, ending) {
  const cache = suspect.has(name) ? "reload" : "default";
  const signal = ["page", "rest"].includes(name) ? null : AbortSignal.timeout(PATIENCE); // The start has its own.
  return fetch(`${assets}chunks/${name}.${ending}`, { cache, signal });
}

function loadStyles() {
  styles ??= new Promise((onload, fail) => {
    const link = document.createElement("link");
    const onerror = () => {
      styles = null;
      link.remove();
      fail(new Error());
    };
    document.head.append(
      Object.assign(link, { rel: "stylesheet", href: `${assets}features.css`, onload, onerror }),
    );
    setTimeout(() => link.sheet || !link.isConnected || onerror(), PATIENCE);
  });
  return styles;
}
