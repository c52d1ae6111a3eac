// What one move shows of a guess, from the sizes of the classes that it makes.

/** @import { Scorer } from "./scorer.js" */

const UNIT = 256;

/**
 * Roughly the guesses that a class of each size needs, summed over its codes, in 256ths. Whole
 * numbers add up alike in any order, so guesses with equal classes tie.
 * @param {number} largest
 */
export function roughTotals(largest) {
  const totals = new Int32Array(largest + 1);
  for (let size = 1; size <= largest; size++) {
    const total = size < 3 ? 2 * size - 1 : size * (1.25 + 0.266 * Math.log2(size));
    totals[size] = Math.round(UNIT * total);
  }
  return totals;
}

/**
 * Rates guesses. `left` is the codes left afterwards, summed over every secret, a win leaving
 * none. `rough` is the sum of the classes' rough totals.
 * @param {Scorer} scorer
 * @param {Int32Array} guesses
 * @param {Int32Array} totals from `roughTotals`
 */
export function rate(scorer, guesses, totals) {
  const { misses } = scorer.board;
  const left = new Float64Array(guesses.length);
  const rough = new Int32Array(guesses.length);
  for (let i = 0; i < guesses.length; i++) {
    const sizes = scorer.classSizes(guesses[i]);
    let squares = 0;
    let sum = 0;
    for (let miss = 0; miss < misses.length; miss++) {
      const size = sizes[misses[miss]];
      squares += size * size;
      sum += totals[size];
    }
    left[i] = squares;
    rough[i] = sum;
  }
  return { guesses, left, rough };
}

/** @typedef {ReturnType<typeof rate>} Ratings */

/**
 * The `count` guesses with the least figures, best first. Ties go to the earlier guess.
 * @param {Int32Array} guesses
 * @param {Int32Array | Float64Array} figures
 * @param {number} count
 */
export function leaders(guesses, figures, count) {
  /** @type {number[]} */
  const places = [];
  for (let i = 0; i < guesses.length; i++) {
    let place = places.length;
    while (place && figures[places[place - 1]] > figures[i]) place--;
    if (place === count) continue;
    places.splice(place, 0, i);
    if (places.length > count) places.pop();
  }
  return places.map((place) => guesses[place]);
}
