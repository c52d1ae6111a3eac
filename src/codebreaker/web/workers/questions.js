// Answers the core's questions, which `core/coach/prices` writes and reads. An answer depends on
// its question alone: work is bounded by counts, and no search outlives its question.

import { appraise, quickTotal } from "./appraisal.js";
import { Board } from "./board.js";
import { housePosition } from "./house.js";
import { Position } from "./position.js";
import { leaders } from "./ratings.js";
import { Symmetries } from "./symmetry.js";

/** @import { Row } from "./appraisal.js" */

const FEW_CODES = 8; // few enough to list

/** @type {{shape: string, start: Position} | undefined} */
let latest;

/**
 * Throws a RangeError if no code fits the rows.
 * @param {Protocol.Question} question
 * @returns {Protocol.Answer}
 */
export function answer(question) {
  const { board, house, rows: given, played, exactUpTo, wantsBest, wantsNarrowest } = question;
  const start = startOf(board);
  const rows = given.map((row) => readRow(start.board, row));
  const position = rows.reduce(after, house ? housePosition(start, house) : start);
  const appraisal = appraise(position, soleRow(start, rows, position), exactUpTo);

  /** @param {Row} row */
  function totalled(row) {
    const next = after(position, row);
    const isOver = row.answer === start.board.win;
    return {
      split: split(position, row.guess),
      total: next === position && !isOver ? null : appraisal.totalOf(row.guess),
      rest: isOver ? 0 : quickTotal(next, soleRow(start, [...rows, row], next), exactUpTo),
      left: isOver || next.codes.length > FEW_CODES ? [] : [...next.codes],
    };
  }

  return {
    method: appraisal.methodFor(played?.[0]),
    least: appraisal.least,
    lowest: split(position, position.codes[0]),
    played: played && totalled(readRow(start.board, played)),
    best: wantsBest ? split(position, appraisal.best()) : null,
    narrowest: wantsNarrowest ? split(position, narrowest(position)) : null,
  };
}

/**
 * A board takes a while to list, and questions come in runs about one.
 * @param {Protocol.Question["board"]} shape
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
 * @param {Protocol.NumberedRow} played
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
 * @returns {Protocol.Classes}
 */
function split({ board, scorer }, guess) {
  const sizes = [...scorer.classSizes(guess).entries()].filter(([, size]) => size);
  return {
    guess,
    classes: sizes.map(([answer, size]) => [
      board.pegsOf(answer)[0],
      board.pegsOf(answer)[1],
      size,
    ]),
  };
}
