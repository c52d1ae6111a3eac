// Reads {bundle, events} from standard input, and prints what MicroPython makes of each event.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { bundle, events } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(bundle.sources)) {
  python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/lib/${path}`, source);
}
python.runPython("from codebreaker.core.bridge import Core");
const core = python.globals.get("Core")(JSON.stringify(bundle.languages));
console.log(JSON.stringify(events.map((event) => [core.update(event), core.view()])));
