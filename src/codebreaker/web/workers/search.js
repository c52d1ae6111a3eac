import { bestGuess } from "./accelerator.js";

addEventListener("message", ({ data }) => {
  postMessage(bestGuess(data.cells, data.symbols, data.codes, data.played));
});
