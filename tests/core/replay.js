// Reads {bundle, events} from standard input, and prints what MicroPython makes of each event.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { loadCore } from "../../src/codebreaker/web/shell/runtime.js";

const { bundle, events } = JSON.parse(readFileSync(0, "utf8"));
const core = loadCore(await loadMicroPython(), bundle);
const answers = events.map((event) => {
  const answer = [core.update(event), core.redraw()];
  // CPython's run leaves these two out, which shows that they change nothing.
  core.warmUp();
  core.tidy();
  return answer;
});
console.log(JSON.stringify(answers));
