// Reads {locales, images, catalogues, messages} from standard input, and prints what MicroPython makes of each.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { loadCore } from "../../src/codebreaker/web/shell/runtime.js";

const { locales, images, catalogues, messages } = JSON.parse(readFileSync(0, "utf8"));
const [romfs, features] = images.map((image) => Buffer.from(image, "hex"));
const core = loadCore(await loadMicroPython({ romfs }), locales);
if (features) core.addFeatures(features);
for (const [language, text] of catalogues) core.addCatalogue(language, text);
const answers = messages.map((message) => {
  // An error mostly follows from an earlier difference, which is the one to report.
  try {
    return [core.update(message), core.redraw()];
  } catch (error) {
    return ["[]", String(error)];
  } finally {
    core.collect();
  }
});
console.log(JSON.stringify(answers));
