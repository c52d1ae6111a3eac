// Chooses how a position is valued: from the book, by exact search, or by looking ahead.

import { bestOpening, openingTotal, replyTo } from "./book.js";
import { ExactSearch } from "./exact.js";
import { Lookahead } from "./lookahead.js";

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Appraisal
 * @property {"exact" | "lookahead" | "sampled"} method
 * @property {number} least the total of the best guess
 * @property {() => number} best that guess
 * @property {(guess: number) => number} totalOf
 */

/** @typedef {{guess: number, answer: number}} Row */

/**
 * @param {Position} position
 * @param {Row | null} soleRow a row that leaves just these codes by itself, if there is one
 * @param {number} exactUpTo the most codes to search exactly
 * @returns {Appraisal}
 */
export function appraise(position, soleRow, exactUpTo) {
  const isExact = position.codes.length <= exactUpTo;
  if (position.isOpening) return opening(position, isExact);
  if (!isExact) return estimated(position);
  const reply = soleRow && replyTo(position.board, soleRow.guess, soleRow.answer);
  return reply ? secondTurn(position, reply) : searched(position);
}

/**
 * A quicker, rougher total for a position that is not exact, with no choice of guess.
 * @param {Position} position
 * @param {Row | null} soleRow
 * @param {number} exactUpTo
 */
export function quickTotal(position, soleRow, exactUpTo) {
  if (position.codes.length <= exactUpTo) return appraise(position, soleRow, exactUpTo).least;
  return new Lookahead(position).finish(position.codes);
}

/**
 * @param {Position} position
 * @param {boolean} isExact
 * @returns {Appraisal}
 */
function opening({ board }, isExact) {
  const { guess, total } = bestOpening(board);
  return {
    method: isExact ? "exact" : "lookahead",
    least: total,
    best: () => guess,
    totalOf: (played) => openingTotal(board, played),
  };
}

/**
 * @param {Position} position
 * @param {{total: number, guesses: number[]}} reply
 * @returns {Appraisal}
 */
function secondTurn(position, { total, guesses }) {
  const perfect = guesses.map((guess) => position.lowestTwin(guess));
  return {
    method: "exact",
    least: total,
    best: () => Math.min(...perfect),
    totalOf: (guess) =>
      perfect.includes(position.lowestTwin(guess))
        ? total
        : new ExactSearch(position).totalOf(guess),
  };
}

/**
 * @param {Position} position
 * @returns {Appraisal}
 */
function searched(position) {
  const search = new ExactSearch(position);
  return {
    method: "exact",
    least: search.least(),
    best() {
      const [first] = search.perfectGuesses();
      return first;
    },
    totalOf: (guess) => search.totalOf(guess),
  };
}

/**
 * @param {Position} position
 * @returns {Appraisal}
 */
function estimated(position) {
  const search = new Lookahead(position);
  const { guess, total, isSampled } = search.best();
  return {
    method: isSampled ? "sampled" : "lookahead",
    least: total,
    best: () => guess,
    totalOf: (played) => search.totalOf(played),
  };
}
