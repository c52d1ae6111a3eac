// The worker: one answer for each question, in order.

import { bestGuess } from "./accelerator.js";
import { answer } from "./questions.js";

addEventListener("message", ({ data }) => {
  if (data.ask) postMessage(answer(data));
  else postMessage(bestGuess(data.cells, data.symbols, data.codes, data.played));
});

// An empty or hung script raises no error, so the shell waits to hear this.
postMessage("ready");
