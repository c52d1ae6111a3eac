// Reads {chunk, jobs} from standard input, and runs each job of `jobs.py` on MicroPython, a slice
// a call as the page does. Prints the results, with their times and the memory used.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { chunk, jobs } = JSON.parse(readFileSync(0, "utf8"));

// The runtime does not export its memory, so catch it on the way.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  memory = made.instance.exports.memory;
  return made;
};

const python = await loadMicroPython({ romfs: Buffer.from(chunk, "hex") });
python.runPython("import gc; gc.threshold(5_000_000)"); // as in runtime.py
const { start, advance } = python.pyimport("jobs");

// The clock counts other processes too, and CPU time other threads: the lesser is nearer the truth.
function timed(work) {
  const [clock, usage] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(usage);
  return [result, Math.min(performance.now() - clock, (user + system) / 1000)];
}

const runs = jobs.map((job) => {
  const slices = [];
  let result = "";
  start(JSON.stringify(job));
  while (!result) {
    [result, slices[slices.length]] = timed(advance);
  }
  return { result: JSON.parse(result), slices };
});
console.log(JSON.stringify({ runs, megabytes: memory.buffer.byteLength / 2 ** 20 }));
