// Chooses how a position is valued: from the book, by exact search, or by looking ahead.

import { bestOpening, openingTotal, replyTo } from "./book.js";
import { ExactSearch } from "./exact.js";
import { Lookahead } from "./lookahead.js";

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Appraisal
 * @property {(played?: number) => "exact" | "lookahead" | "sampled"} methodFor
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
  if (position.isOpening) return opening(position);
  const reply = soleRow && replyTo(position.board, soleRow.guess, soleRow.answer);
  const isExact = position.codes.length <= exactUpTo;
  if (reply) return secondTurn(position, reply, isExact);
  return (isExact && searched(position)) || estimated(position);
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
 * @returns {Appraisal}
 */
function opening({ board }) {
  const { guess, total, isProven } = bestOpening(board);
  return {
    methodFor: () => (isProven ? "exact" : "lookahead"),
    least: total,
    best: () => guess,
    totalOf: (played) => openingTotal(board, played),
  };
}

/**
 * @param {Position} position
 * @param {{total: number, guesses: number[]}} reply
 * @param {boolean} isExact whether a guess that the book lacks can be searched
 * @returns {Appraisal}
 */
function secondTurn(position, { total, guesses }, isExact) {
  const perfect = guesses.map((guess) => position.lowestTwin(guess));
  const best = Math.min(...perfect);
  const isPerfect = (/** @type {number} */ guess) => perfect.includes(position.lowestTwin(guess));
  return {
    methodFor: (played = best) => (isExact || isPerfect(played) ? "exact" : "lookahead"),
    least: total,
    best: () => best,
    totalOf(guess) {
      if (isPerfect(guess)) return total;
      if (isExact) return new ExactSearch(position).totalOf(guess);
      // Estimates run high, so this one is set beside the estimate for the best guess.
      const search = new Lookahead(position);
      return total + Math.max(0, search.totalOf(guess) - search.totalOf(best));
    },
  };
}

/**
 * @param {Position} position
 * @returns {Appraisal | null} null if house rules forbid every perfect guess
 */
function searched(position) {
  const search = new ExactSearch(position);
  const best = () => /** @type {number} */ (search.perfectGuesses().next().value);
  if (position.firstGuess && best() === undefined) return null;
  return {
    methodFor: () => "exact",
    least: search.least(),
    best,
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
    methodFor: () => (isSampled ? "sampled" : "lookahead"),
    least: total,
    best: () => guess,
    totalOf: (played) => search.totalOf(played),
  };
}
