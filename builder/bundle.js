// Bundles and minifies the scripts and styles with esbuild. It reads {name: source} from standard
// input, and prints {name: output}.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const common = { minify: true, charset: "utf8", target: ["safari16", "firefox115", "chrome109"] };

/** The runtime's script is a debugging build. These edits take out its checks. */
const CHECKS = [
  ["function assert(", "function unused("], // Only calls of a global can be declared needless.
  ["wasmTable.get(funcPtr)==func", "true"], // It runs at each call: a fifth of Python's time.
  [/\[[\w$",]+\](?=\.forEach\([\w(){]*unexportedRuntimeSymbol)/g, "[]"], // names to warn about
  ["navigator.userAgent", "false"], // It would refuse browsers by names that they only borrow.
];

const withoutChecks = {
  name: "without-checks",
  setup({ onLoad }) {
    onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => ({
      contents: CHECKS.reduce((text, edit) => text.replace(...edit), readFileSync(path, "utf8")),
    }));
  },
};

/** A module and all that it imports, as a classic script: browsers keep those compiled. */
async function bundled(contents) {
  const { outputFiles } = await build({
    ...common,
    stdin: {
      contents,
      resolveDir: fileURLToPath(new URL("../src/codebreaker/web", import.meta.url)),
    },
    bundle: true,
    write: false,
    format: "iife",
    banner: { js: '"use strict";' },
    alias: { micropython: "@micropython/micropython-webassembly-pyscript/micropython.mjs" },
    plugins: [withoutChecks],
    pure: ["assert"],
    // The runtime comes with code for Node too.
    external: ["node:*", "fs", "path", "url"],
    define: {
      process: "undefined",
      "globalThis.process": "undefined",
      "import.meta.url": "location.href",
    },
  });
  return outputFiles[0].text;
}

async function output(name, source) {
  if (source.startsWith("import ")) return bundled(source);
  const loader = name.endsWith(".css") ? "css" : "js"; // A script's globals keep their names.
  return (await transform(source, { ...common, loader })).code;
}

const sources = Object.entries(JSON.parse(readFileSync(0, "utf8")));
const outputs = sources.map(async ([name, source]) => [name, await output(name, source)]);
console.log(JSON.stringify(Object.fromEntries(await Promise.all(outputs))));
