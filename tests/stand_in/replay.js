// Reads {build, chunks, messages} from standard input, and prints what MicroPython makes of each.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { loadCore } from "../../src/codebreaker/web/shell/runtime.js";

const { build, chunks, messages } = JSON.parse(readFileSync(0, "utf8"));
const bytes = (name) => Buffer.from(chunks[name], "hex");
const core = loadCore(await loadMicroPython({ romfs: bytes("page") }), build);
core.add(bytes("rest"));
const answers = messages.map((message) => {
  const answer = [core.update(message), core.redraw()];
  core.tidy(); // CPython's run leaves this out, which shows that it changes nothing.
  // As in the page, a chunk's modules are there only once the core has asked for it.
  for (const { request } of JSON.parse(answer[0])) {
    const code = (request?.chunks ?? []).filter((name) => name in chunks);
    for (const name of code.map(bytes).flatMap(core.add)) core.importModule(name);
  }
  return answer;
});
console.log(JSON.stringify(answers));
