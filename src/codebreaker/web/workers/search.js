// The worker: one answer for each question, in order.

import { answer } from "./questions.js";

addEventListener("message", ({ data }) => postMessage(answer(data)));

// An empty or hung script raises no error, so the shell waits to hear this.
postMessage("ready");
