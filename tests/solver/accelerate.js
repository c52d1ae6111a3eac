// Reads [cells, symbols, bit set, played] positions from standard input, and prints the advice.

import { readFileSync } from "node:fs";
import { bestGuess } from "../../src/codebreaker/web/workers/accelerator.js";

const positions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(positions.map((position) => bestGuess(...position))));
