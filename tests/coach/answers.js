// Runs the worker's script, and passes it a question from each line of standard input.

import { createInterface } from "node:readline";

let listener;
globalThis.addEventListener = (_, given) => {
  listener = given;
};
globalThis.postMessage = (message) => console.log(JSON.stringify({ message }));
await import(process.argv[2] ?? "../../src/codebreaker/web/workers/search.js");

for await (const line of createInterface({ input: process.stdin })) {
  try {
    listener({ data: JSON.parse(line) });
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
