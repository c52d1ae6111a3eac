// Reads {bundle, events} from standard input, and prints what MicroPython makes of each event.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { loadCore } from "../../src/codebreaker/web/shell/runtime.js";

const { bundle, events } = JSON.parse(readFileSync(0, "utf8"));
const core = loadCore(await loadMicroPython(), bundle);
console.log(JSON.stringify(events.map((event) => [core.update(event), core.redraw()])));
while (core.warmUp());
