// Loads the Python core into MicroPython.

/**
 * @param {MicroPython} python with the first image as its `romfs`
 * @param {string} locales the text that `Core` in bridge.py starts from
 * @returns {Core}
 */
export function loadCore(python, locales) {
  // Each lookup on a Python object makes a new proxy, so do them once.
  const { mount_features } = python.pyimport("codebreaker.core.runtime");
  const { collect } = python.pyimport("gc");
  const core = python.pyimport("codebreaker.core.bridge").Core(locales);
  const { update, redraw, attributes, add_catalogue } = core;

  /** @param {Uint8Array} image */
  function addFeatures(image) {
    const address = python._module._malloc(image.length);
    python._module.HEAPU8.set(image, address);
    mount_features(address, image.length);
  }
  return { update, redraw, attributes, collect, addCatalogue: add_catalogue, addFeatures };
}
