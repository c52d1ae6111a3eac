// Answers the core's questions, which `core/coach/prices` writes and reads. An answer depends on
// its question alone: work is bounded by counts, and no search outlives its question.

import { appraise, quickTotal } from "./appraisal.js";
import { Board } from "./board.js";
import { dodged } from "./dodging.js";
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
  const { board, house, rows: given, played, exactUpTo, wantsCertain, dodges } = question;
  const start = startOf(board);
  const rows = given.map((row) => readRow(start.board, row));
  const position = rows.reduce(after, house ? housePosition(start, house) : start);
  const appraisal = dodges
    ? dodged(position)
    : appraise(position, soleRow(start, rows, position), exactUpTo);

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
    best: split(position, appraisal.best()),
    certain: wantsCertain ? certainWin(position) : null,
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
 * A guess whose pegs tell every code apart. If there is one, it leaves the fewest codes.
 * @param {Position} position
 */
function certainWin(position) {
  const { board, codes } = position;
  if (codes.length > board.misses.length + 1) return null;
  const { guesses, left } = position.ratings;
  const found = split(position, leaders(guesses, left, 1)[0]);
  return found.classes.length === codes.length ? found : null;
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
