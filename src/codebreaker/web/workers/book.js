// Looks up the first two turns, which take too long to search, in the library's book. It lists
// one opening of each shape, such as 1123, and any other is a renaming of one of those.

import book from "../../solver/openings.json" with { type: "json" };
import { rename, renaming } from "./symmetry.js";

/** @import { Board } from "./board.js" */

/**
 * `solver/book.py` describes it.
 * @typedef {[guess: number, total: number, replies?: Record<number, number[]>]} Opening
 */
const BOOK = /** @type {Record<string, {isProven: boolean, openings: Opening[]}>} */ (
  /** @type {unknown} */ (book)
);

/**
 * The opening with the least total. Ties go to the lowest code.
 * @param {Board} board
 */
export function bestOpening(board) {
  const { isProven, openings } = BOOK[board.name];
  const [guess, total] = openings.reduce((best, one) => (one[1] < best[1] ? one : best));
  return { guess, total, isProven };
}

/**
 * @param {Board} board
 * @param {number} guess
 */
export function openingTotal(board, guess) {
  return lookUp(board, guess).opening[1];
}

/**
 * The least total after an opening and its answer, with perfect guesses, if the book has them.
 * @param {Board} board
 * @param {number} guess
 * @param {number} answer
 */
export function replyTo(board, guess, answer) {
  const { opening, toPlayed } = lookUp(board, guess);
  const reply = opening[2]?.[answer];
  if (!reply) return null;
  return { total: reply[0], guesses: reply.slice(1).map((one) => rename(board, toPlayed, one)) };
}

/**
 * The lowest code of a shape has its commonest symbol first, then the next, and so on.
 * @param {Board} board
 * @param {number} guess
 */
function lookUp(board, guess) {
  const spelling = board.spell(guess);
  const cellsOf = (/** @type {number} */ symbol) =>
    [...spelling.keys()].filter((cell) => spelling[cell] === symbol);
  const symbols = [...Array(board.symbols).keys()].sort(
    (one, other) => cellsOf(other).length - cellsOf(one).length,
  );
  const toPlayed = renaming(board, symbols.flatMap(cellsOf), symbols);
  const opening = BOOK[board.name].openings.find(([one]) => rename(board, toPlayed, one) === guess);
  if (!opening) throw new RangeError(`No opening of ${board.name} has the shape of ${guess}`);
  return { opening, toPlayed };
}
