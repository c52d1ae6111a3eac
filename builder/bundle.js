// Bundles and minifies the scripts and styles with esbuild. It reads {name: source} from standard
// input, and prints {name: output}.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const common = { minify: true, charset: "utf8", target: ["safari16", "firefox115", "chrome109"] };

/** A module and all that it imports. The runtime stays a file of its own. */
async function bundled(contents, format) {
  const { outputFiles } = await build({
    ...common,
    stdin: {
      contents,
      resolveDir: fileURLToPath(new URL("../src/codebreaker/web", import.meta.url)),
    },
    bundle: true,
    write: false,
    format,
    alias: { micropython: "./vendor/micropython.js" },
    external: ["./vendor/micropython.js"],
  });
  return outputFiles[0].text;
}

async function minified(source, options) {
  return (await transform(source, { ...common, ...options })).code;
}

function output(name, source) {
  if (name.endsWith(".css")) return minified(source, { loader: "css" });
  if (name === "shell.js") return bundled(source, "esm");
  if (name === "search-worker.js") return bundled(source, "iife");
  if (name !== "vendor/micropython.js") return minified(source, {}); // Its globals keep their names.
  // The runtime comes with code for Node, and with debugging checks. Only calls of a global can be
  // declared needless, so its own `assert` is renamed out of the way.
  const define = { process: "undefined", "globalThis.process": "undefined" };
  return minified(source.replace("function assert(", "function unused("), {
    format: "esm",
    define,
    pure: ["assert"],
  });
}

const sources = Object.entries(JSON.parse(readFileSync(0, "utf8")));
const outputs = sources.map(async ([name, source]) => [name, await output(name, source)]);
console.log(JSON.stringify(Object.fromEntries(await Promise.all(outputs))));
