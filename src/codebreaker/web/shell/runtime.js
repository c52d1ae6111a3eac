// Loads the Python core into MicroPython, from chunks of bytecode.

// The runtime would collect garbage on every key. `tidy` does it once the key has been drawn, so
// this limit is only for events that come with no break between them.
const GARBAGE_BYTES = 5_000_000;
const NEW_LINE = 10;

/**
 * Writes a chunk's modules to the runtime's file system. builder/bytecode.py gives the format.
 * @param {MicroPython} python
 * @param {Uint8Array} chunk
 * @returns {string[]} their names, in an order in which to import them
 */
export function unpack({ FS }, chunk) {
  let start = chunk.indexOf(NEW_LINE) + 1;
  /** @type {[path: string, size: number][]} */
  const modules = JSON.parse(new TextDecoder().decode(chunk.subarray(0, start)));
  if (modules.reduce((end, [, size]) => end + size, start) !== chunk.length) {
    throw new Error("The chunk is not whole");
  }
  return modules.map(([path, size]) => {
    FS.mkdirTree(`/lib/${path}`.replace(/\/\w+$/, ""));
    FS.writeFile(`/lib/${path}.mpy`, chunk.subarray(start, start + size));
    start += size;
    return path.replace("/__init__", "").replaceAll("/", ".");
  });
}

/**
 * @param {MicroPython} python
 * @param {Uint8Array} chunk the page's
 * @param {string} build the text that `Core` in bridge.py starts from
 * @returns {Core}
 */
export function loadCore(python, chunk, build) {
  const pageModules = unpack(python, chunk);
  python.runPython(
    `import gc, sys; gc.threshold(${GARBAGE_BYTES}); sys.path[:] = ["/lib"]; from bridge import Core`,
  );
  // Each lookup on a Python object makes a new proxy, so do them once.
  const { update, redraw, attributes, import_module, tidy } = python.globals.get("Core")(build);
  const add = (/** @type {Uint8Array} */ more) => unpack(python, more);
  return { update, redraw, attributes, importModule: import_module, tidy, add, pageModules };
}
