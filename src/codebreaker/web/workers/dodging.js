// The quickest sure win against a code that dodges: each guess gets the pegs that leave the most
// codes, and a win comes only when one code is left. Every way in which a tie can fall is tried.

import { Scorer } from "./scorer.js";

/** @import { Appraisal } from "./appraisal.js" */
/** @import { Position } from "./position.js" */

/**
 * Its totals are the guesses that make sure of the win, the next one included.
 * @param {Position} position
 * @returns {Appraisal}
 */
export function dodged(position) {
  let least = 1;
  while (winnerWithin(position, least) === undefined) least++;
  return {
    methodFor: () => "exact",
    least,
    best: () => /** @type {number} */ (winnerWithin(position, least)),
    totalOf() {
      throw new RangeError("A guess at a dodging code has no price");
    },
  };
}

/**
 * A guess that makes sure of a win within so many, if there is one. Of several, it is the one that
 * leaves the fewest codes, and then the lowest.
 * @param {Position} position
 * @param {number} guesses
 * @returns {number | undefined}
 */
function winnerWithin(position, guesses) {
  const { board, codes, scorer } = position;
  if (codes.length === 1) return codes[0];
  if (codes.length > mostCodes(board.misses.length, guesses)) return undefined;
  const most = Math.min(mostCodes(board.misses.length, guesses - 1), codes.length - 1);
  const hopeful = Array.from(position.guesses, (guess) => ({
    guess,
    left: largestClass(scorer, guess),
  })).filter(({ left }) => left <= most);
  hopeful.sort((one, other) => one.left - other.left);
  return hopeful.find(({ guess, left }) => {
    const sizes = scorer.classSizes(guess);
    const ties = board.misses.filter((answer) => sizes[answer] === left);
    return ties.every((answer) => canWin(position, scorer.narrow(guess, answer), guesses - 1));
  })?.guess;
}

/**
 * Whether so many guesses are sure to break some of a position's codes.
 * @param {Position} position
 * @param {Int32Array} codes
 * @param {number} guesses
 * @returns {boolean}
 */
function canWin(position, codes, guesses) {
  if (guesses !== 2) return winnerWithin(position.narrowedTo(codes), guesses) !== undefined;
  // Nearly all of the search is here, where finding symmetries would cost more than it saves.
  const scorer = new Scorer(position.board, codes);
  return position.board.codes.some((guess) => largestClass(scorer, guess) === 1);
}

/**
 * @param {Scorer} scorer
 * @param {number} guess
 */
function largestClass(scorer, guess) {
  const sizes = scorer.classSizes(guess);
  let largest = 0;
  for (let answer = 0; answer < sizes.length; answer++) largest = Math.max(largest, sizes[answer]);
  return largest;
}

/**
 * No more codes than this can be broken in so many guesses.
 * @param {number} misses how many answers a guess can get, the win aside
 * @param {number} guesses
 * @returns {number}
 */
function mostCodes(misses, guesses) {
  return guesses ? 1 + misses * mostCodes(misses, guesses - 1) : 0;
}
