// Loads the Python core into MicroPython.

// The runtime would collect garbage on every key. `tidy` does it once the key has been drawn, so
// this limit is only for events that come with no break between them.
const GARBAGE_BYTES = 5_000_000;

/**
 * @param {MicroPython} python
 * @param {Bundle} bundle
 * @returns {Core}
 */
export function loadCore(python, { sources, build }) {
  const { "importer.py": importer, ...modules } = sources;
  python.pyimport("gc").threshold(GARBAGE_BYTES);
  python.runPython(importer);
  const makeKnown = python.globals.get("mount")((/** @type {string} */ path) => modules[path]);
  makeKnown(Object.keys(modules).join(" "));
  python.runPython("from bridge import Core");
  // Each lookup on a Python object makes a new proxy, so do them once.
  const { update, redraw, attributes, compile, tidy } = python.globals.get("Core")(build);
  /** @type {Set<string>} */
  const compiled = new Set();

  return {
    update,
    redraw,
    attributes,
    tidy,
    compile(name) {
      if (!compiled.has(name)) compile(name);
      compiled.add(name);
    },
    /** Gives the names of all the modules that are yet to be compiled, in the order to do so. */
    add(more) {
      Object.assign(modules, more);
      makeKnown(Object.keys(more).join(" "));
      const names = Object.keys(modules).map((path) => path.replace(/(\/__init__)?\.py$/, ""));
      return names.map((name) => name.replaceAll("/", ".")).filter((name) => !compiled.has(name));
    },
  };
}
