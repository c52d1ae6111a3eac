// Makes the worker's book of openings with the worker's own searches.
//
//   node scripts/make_openings.js                      writes the book
//   node scripts/make_openings.js --check [BOARD…]     makes it again, and fails if it differs

import { readFileSync, writeFileSync } from "node:fs";
import { Board } from "../src/codebreaker/web/workers/board.js";
import { ExactSearch } from "../src/codebreaker/web/workers/exact.js";
import { Lookahead } from "../src/codebreaker/web/workers/lookahead.js";
import { Position } from "../src/codebreaker/web/workers/position.js";
import { Symmetries } from "../src/codebreaker/web/workers/symmetry.js";

const BOOK = new URL("../src/codebreaker/web/workers/openings.js", import.meta.url);
const WORTH_KEEPING = 60; // codes in a class. The page searches a smaller one at once
const EXACT_BOARD = 1296; // codes, as in core/coach/prices/questions.py
const EFFORT = 60;

function* pageBoards() {
  for (let cells = 3; cells <= 6; cells++) {
    for (let symbols = 4; symbols <= 10; symbols++) {
      if (symbols ** cells <= 8 ** 6) yield new Board(cells, symbols, true);
      if (symbols >= cells) yield new Board(cells, symbols, false);
    }
  }
}

function exactOpening(start, guess) {
  const replies = [];
  let total = start.codes.length;
  for (const answer of start.board.misses) {
    const codes = start.scorer.narrow(guess, answer);
    if (!codes.length) continue;
    const search = new ExactSearch(start.narrowedTo(codes));
    total += search.least();
    if (codes.length < WORTH_KEEPING) continue;
    const perfect = [...search.perfectGuesses()];
    const winners = perfect.filter((one) => codes.includes(one));
    replies.push(`${answer}:[${[search.least(), ...(winners.length ? winners : perfect)]}]`);
  }
  return replies.length ? `[${guess},${total},{${replies}}]` : `[${guess},${total}]`;
}

function estimatedOpening(start, guess) {
  return `[${guess},${new Lookahead(start, EFFORT).totalOf(guess)}]`;
}

function entry(board) {
  const start = new Position(new Symmetries(board), board.codes);
  const opening = board.size <= EXACT_BOARD ? exactOpening : estimatedOpening;
  const lines = Array.from(start.guesses, (guess) => `    ${opening(start, guess)},\n`);
  return `  "${board.name}": [\n${lines.join("")}  ],\n`;
}

function book(entries) {
  return `// Made by scripts/make_openings.js, and read by book.js. Do not edit.

/** @type {Record<string, import("./book.js").Opening[]>} */
// biome-ignore format: a line for each opening
const OPENINGS = {
${entries.join("")}};

export { OPENINGS };
`;
}

function fail(message, status) {
  console.error(message);
  process.exit(status);
}

function check(names) {
  const boards = [...pageBoards()].filter(({ name }) => !names.length || names.includes(name));
  const unknown = names.filter((name) => !boards.some((board) => board.name === name));
  if (unknown.length) fail(`The page has no board ${unknown.join(", ")}.`, 2);
  const shipped = readFileSync(BOOK, "utf8");
  const entries = boards.map(entry);
  const stale = boards.filter((_, i) => !shipped.includes(entries[i])).map(({ name }) => name);
  if (stale.length) fail(`The book is out of date for ${stale.join(", ")}.`, 1);
  if (!names.length && shipped !== book(entries)) fail("The book holds something else too.", 1);
  console.log(`The book is right for ${boards.length} boards.`);
}

const [option, ...names] = process.argv.slice(2);
if (option === "--check") check(names);
else if (option) fail("Usage: node scripts/make_openings.js [--check [BOARD…]]", 2);
else writeFileSync(BOOK, book(Array.from(pageBoards(), entry)));
