// Looks up the first two turns, which take too long to search, in `openings.js`. It lists one
// opening of each shape, such as 1123, and any other is a renaming of one of those.

import { OPENINGS } from "./openings.js";
import { rename, renaming } from "./symmetry.js";

/** @import { Board } from "./board.js" */

/**
 * An opening, its total, and by its answer the least total that is left and a perfect guess of
 * each family that may win the tie. Only large classes of boards with exact prices have those.
 * @typedef {[guess: number, total: number, replies?: Record<number, number[]>]} Opening
 */

/**
 * The opening with the least total. Ties go to the lowest code.
 * @param {Board} board
 */
export function bestOpening(board) {
  const [guess, total] = OPENINGS[board.name].reduce((best, one) =>
    one[1] < best[1] ? one : best,
  );
  return { guess, total };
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
  const opening = OPENINGS[board.name].find(([one]) => rename(board, toPlayed, one) === guess);
  if (!opening) throw new RangeError(`No opening of ${board.name} has the shape of ${guess}`);
  return { opening, toPlayed };
}
