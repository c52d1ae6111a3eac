// Loads the Python core into MicroPython.

// The runtime would collect garbage on every key. `tidy` does it once the key has been drawn, so
// this limit is only for events that come with no break between them.
const GARBAGE_BYTES = 1_000_000;

/**
 * @param {MicroPython} python
 * @param {Bundle} bundle
 * @returns {Core}
 */
export function loadCore(python, { sources, languages }) {
  const { "importer.py": importer, ...modules } = sources;
  python.pyimport("gc").threshold(GARBAGE_BYTES);
  python.runPython(importer);
  const paths = Object.keys(modules);
  python.globals.get("mount")(paths.join(" "), (/** @type {string} */ path) => modules[path]);
  python.runPython("from bridge import Core");
  const names = paths.map((path) => path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", "."));
  const core = python.globals.get("Core")(JSON.stringify(languages), names.join(" "));
  // Each lookup on a Python object makes a new proxy, so do them once.
  const { update, redraw, attributes, tidy, warm_up: warmUp } = core;
  return { update, redraw, attributes, tidy, warmUp };
}
