// Answers the core's questions, which `core/coach/prices` writes and reads. An answer depends on
// its question alone: work is bounded by counts, and no search outlives its question.

import { appraise, quickTotal } from "./appraisal.js";
import { Board } from "./board.js";
import { Position } from "./position.js";
import { leaders } from "./ratings.js";
import { Symmetries } from "./symmetry.js";

/** @import { Appraisal, Row } from "./appraisal.js" */

/**
 * @typedef {[guess: number, solid: number, hollow: number]} Played
 * @typedef {{board: [cells: number, symbols: number, repeats: boolean], rows: Played[]}} Given
 * @typedef {Given & {ask: "hint", mustWin: boolean}} HintQuestion
 * @typedef {Given & {ask: "price" | "turn", played: Played}} PriceQuestion
 */

const FEW_CODES = 8; // few enough to list

/** @type {{shape: string, start: Position} | undefined} */
let latest;

/**
 * Throws a RangeError if no code fits the rows.
 * @param {HintQuestion | PriceQuestion} question
 */
export function answer(question) {
  const start = startOf(question.board);
  const rows = question.rows.map((played) => readRow(start.board, played));
  const position = rows.reduce(after, start);
  const appraisal = appraise(position, soleRow(start, rows, position));
  const found = { codes: position.codes.length, method: appraisal.method };
  if (question.ask === "hint") {
    const best = appraisal.best();
    return { ...found, hint: split(position, question.mustWin ? winner(position, best) : best) };
  }

  const row = readRow(start.board, question.played);
  const total = totalOf(position, appraisal, row.guess);
  const next = after(position, row);
  const isOver = row.answer === start.board.win;
  const price = {
    ...found,
    played: split(position, row.guess),
    // An estimate can find the played guess better than all that it had tried.
    least: Math.min(appraisal.least, total),
    total,
    rest: isOver ? 0 : quickTotal(next, soleRow(start, [...rows, row], next)),
  };
  if (question.ask === "price") return price;

  const better = total <= appraisal.least ? row.guess : appraisal.best();
  return {
    ...price,
    better: split(position, better),
    winner: winner(position, better),
    narrowest: split(position, narrowest(position)),
    listed: isOver || next.codes.length > FEW_CODES ? [] : [...next.codes],
  };
}

/**
 * A board takes a while to list, and questions come in runs about one.
 * @param {Given["board"]} shape
 */
function startOf(shape) {
  if (latest?.shape !== String(shape)) {
    const board = new Board(...shape);
    latest = { shape: String(shape), start: new Position(new Symmetries(board), board.codes) };
  }
  return latest.start;
}

/**
 * @param {Board} board
 * @param {Played} played
 * @returns {Row}
 */
function readRow(board, [guess, solid, hollow]) {
  return { guess, answer: board.answerOf(solid, hollow) };
}

/**
 * @param {Position} position
 * @param {Row} row
 */
function after(position, { guess, answer }) {
  const codes = position.scorer.narrow(guess, answer);
  if (!codes.length) throw new RangeError("No code fits the rows");
  return codes.length === position.codes.length ? position : position.narrowedTo(codes);
}

/**
 * A row that makes the others needless, so that the book holds the position.
 * @param {Position} start
 * @param {Row[]} rows
 * @param {Position} position
 */
function soleRow(start, rows, { codes }) {
  const leaves = (/** @type {Row} */ row) => start.scorer.classSizes(row.guess)[row.answer];
  return rows.find((row) => leaves(row) === codes.length) ?? null;
}

/**
 * No guess does worse than one that teaches nothing, which loses one guess for every code.
 * @param {Position} position
 * @param {Appraisal} appraisal
 * @param {number} guess
 */
function totalOf({ board, codes, scorer }, appraisal, guess) {
  const wasted = codes.length + appraisal.least;
  const sizes = scorer.classSizes(guess);
  if (board.misses.some((miss) => sizes[miss] === codes.length)) return wasted;
  return Math.min(wasted, appraisal.totalOf(guess));
}

/**
 * The guess if it can win, and else the lowest code that can.
 * @param {Position} position
 * @param {number} guess
 */
function winner({ codes }, guess) {
  return codes.includes(guess) ? guess : codes[0];
}

/**
 * The choice of the solver's `expected` method. A win leaves no code rather than one, so a guess
 * that can win differs in parity from any other, and the only tie left is by the lowest code.
 * @param {Position} position
 */
function narrowest(position) {
  if (position.codes.length <= 2) return position.codes[0];
  const { guesses, left } = position.ratings;
  return leaders(guesses, left, 1)[0];
}

/**
 * A guess with its classes, each as solid, hollow and size.
 * @param {Position} position
 * @param {number} guess
 */
function split({ board, scorer }, guess) {
  const sizes = [...scorer.classSizes(guess).entries()].filter(([, size]) => size);
  return { guess, classes: sizes.map(([answer, size]) => [...board.pegsOf(answer), size]) };
}
