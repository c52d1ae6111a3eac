// Loads the Python core into MicroPython, from chunks of bytecode.

// The runtime would collect garbage on every key. `tidy` does it once the key has been drawn, so
// this limit is only for events that come with no break between them.
const GARBAGE_BYTES = 5_000_000;

// A chunk is an image of a read-only file system. Its files are in an order in which to import them.
const MOUNT = `
import gc, sys, uctypes, vfs
gc.threshold(${GARBAGE_BYTES})
sys.path.clear()
def mount(address, size):
    files = vfs.VfsRom(uctypes.bytearray_at(address, size))
    sys.path.insert(0, "/" + str(address))
    vfs.mount(files, sys.path[0])
    return " ".join([entry[0][:-4] for entry in files.ilistdir("")])
`;

/**
 * @param {MicroPython} python
 * @returns {(chunk: Uint8Array) => string[]} makes a chunk's modules importable, and names them
 */
export function mounter(python) {
  python.runPython(MOUNT);
  const mount = python.globals.get("mount");
  return (chunk) => {
    const address = python._module._malloc(chunk.length);
    python._module.HEAPU8.set(chunk, address);
    return mount(address, chunk.length).split(" ");
  };
}

/**
 * @param {MicroPython} python
 * @param {Uint8Array} chunk the page's
 * @param {string} build the text that `Core` in bridge.py starts from
 * @returns {Core}
 */
export function loadCore(python, chunk, build) {
  const add = mounter(python);
  const pageModules = add(chunk);
  // Each lookup on a Python object makes a new proxy, so do them once.
  const { update, redraw, attributes, import_module, tidy } = python.pyimport("bridge").Core(build);
  return { update, redraw, attributes, importModule: import_module, tidy, add, pageModules };
}
