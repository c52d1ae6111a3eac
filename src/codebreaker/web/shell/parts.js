// Fetches the parts of this build that did not ride in the page.

import { nextTask } from "./tasks.js";

const PATIENCE = 15_000;

/** @type {Core} */
let core;
/** @type {Promise<unknown> | null} */
let styles = null;
/** @type {Set<string>} parts that have failed, of which a cache may hold half */
const suspect = new Set();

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
    const fetched = await Promise.all(names.map(fetchPart));
    const code = fetched.filter(({ sources }) => sources);
    if (code.length) await loadStyles();
    for (const name of code.flatMap(({ sources }) => core.add(sources))) {
      core.compile(name);
      await nextTask();
    }
    const words = fetched.map(({ catalogue }, index) => [names[index], catalogue]);
    return Object.fromEntries(words.filter(([, catalogue]) => catalogue));
  } catch {
    for (const name of names) suspect.add(name);
    return null;
  }
}

/**
 * @param {string} name
 * @returns {Promise<{sources: Sources, catalogue: unknown}>}
 */
async function fetchPart(name) {
  const cache = suspect.has(name) ? "reload" : "default";
  const signal = AbortSignal.timeout(PATIENCE);
  return (await fetch(`${assets}parts/${name}.json`, { cache, signal })).json();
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
