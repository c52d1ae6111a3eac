// Reads {bundle, parts, messages} from standard input, and prints what MicroPython makes of each.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { loadCore } from "../../src/codebreaker/web/shell/runtime.js";

const { bundle, parts, messages } = JSON.parse(readFileSync(0, "utf8"));
const core = loadCore(await loadMicroPython(), bundle);
const answers = messages.map((message) => {
  const answer = [core.update(message), core.redraw()];
  core.tidy(); // CPython's run leaves this out, which shows that it changes nothing.
  // As in the page, a part's modules are there only once the core has asked for it.
  for (const { request } of JSON.parse(answer[0])) {
    for (const part of request?.parts ?? []) {
      for (const name of core.add(parts[part].sources ?? {})) core.compile(name);
    }
  }
  return answer;
});
console.log(JSON.stringify(answers));
