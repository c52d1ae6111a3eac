// Reads [cells, symbols, bit set] positions from standard input, and prints the best guess for each.

import { readFileSync } from "node:fs";
import { bestGuess } from "../../src/codebreaker/web/workers/accelerator.js";

const positions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(positions.map((position) => bestGuess(...position))));
