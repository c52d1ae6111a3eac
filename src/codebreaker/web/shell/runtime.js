// Loads the Python core into MicroPython, from chunks of bytecode.

/**
 * @param {MicroPython} python with the page's chunk as its `romfs`
 * @param {string} build the text that `Core` in bridge.py starts from
 * @returns {Core}
 */
export function loadCore(python, build) {
  // Each lookup on a Python object makes a new proxy, so do them once.
  const { start, mount, modules_in } = python.pyimport("runtime");
  start();
  const { update, redraw, attributes, import_module, tidy } = python.pyimport("bridge").Core(build);

  /** @param {Uint8Array} chunk */
  function add(chunk) {
    const address = python._module._malloc(chunk.length);
    python._module.HEAPU8.set(chunk, address);
    return mount(address, chunk.length).split(" ");
  }
  const firstModules = () => modules_in().split(" ");
  return { update, redraw, attributes, importModule: import_module, tidy, add, firstModules };
}
