// The quickest sure win against a code that dodges: each guess gets the pegs that leave the most
// codes, and a win comes only when one code is left. Every way in which a tie can fall is tried.

/** @import { Appraisal } from "./appraisal.js" */
/** @import { Position } from "./position.js" */

/**
 * Its totals are the guesses that make sure of the win, the next one included.
 * @param {Position} position
 * @returns {Appraisal}
 */
export function dodged(position) {
  const least = needed(position);
  return {
    methodFor: () => "exact",
    least,
    best: () => /** @type {number} */ (winnerWithin(position, least)),
    totalOf() {
      throw new RangeError("A guess at a dodging code has no price");
    },
  };
}

/** @param {Position} position */
function needed(position) {
  let guesses = 1;
  while (winnerWithin(position, guesses) === undefined) guesses++;
  return guesses;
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
    left: Math.max(...scorer.classSizes(guess)),
  })).filter(({ left }) => left <= most);
  hopeful.sort((one, other) => one.left - other.left);
  return hopeful.find(({ guess, left }) =>
    scorer
      .classes(guess)
      .filter((some) => some.length === left)
      .every((some) => winnerWithin(position.narrowedTo(some), guesses - 1) !== undefined),
  )?.guess;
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
