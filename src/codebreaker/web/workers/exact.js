// Perfect play, by depth-first branch and bound.
//
// A total is the guesses that a strategy needs, summed over the codes of a set. Within the search
// a code is a column of the answer table, a guess is a row, and code i is also guess i.

import { Bounds } from "./bounds.js";
import { Pairs } from "./pairs.js";
import { answerTable } from "./table.js";

/** @import { Position } from "./position.js" */

/**
 * A set of codes, and what is proven of it.
 * @typedef {object} Known
 * @property {number[]} set in ascending order
 * @property {number} floor no strategy totals less
 * @property {boolean} isExact some strategy totals just that
 * @property {number} branches no guess leaves more classes, the win aside
 * @property {boolean} isSurveyed
 */

const UNBOUNDED = 1 << 29;
const WORTH_A_SURVEY = 20; // codes in a class, before its siblings are solved
const FEW_CODES = 32; // in a position, so that its pairs are few too

class ExactSearch {
  /** @param {Position} position */
  constructor(position) {
    const { board, codes, scorer } = position;
    const { answers, guesses, rowOf } = answerTable(scorer);
    this.position = position;
    this.guesses = guesses;
    this.rowOf = rowOf;
    this.bounds = new Bounds(answers, guesses.length, codes.length, board.misses.length);
    this.pairs = codes.length <= FEW_CODES ? new Pairs(this.bounds) : null;
    /** @type {Map<string, Known>} */
    this.known = new Map();
    this.surveys = 0;
    this.root = this.lookUp(Array.from(codes.keys()), board.misses.length);
  }

  /** The least total of any strategy. */
  least() {
    return this.solve(this.root, UNBOUNDED);
  }

  /**
   * The least total of a strategy that plays the guess next.
   * @param {number} guess
   */
  totalOf(guess) {
    return this.play(this.root, this.rowOf[guess], UNBOUNDED);
  }

  /** The lowest of each family of perfect guesses: those that can win, and then the others. */
  *perfectGuesses() {
    const { board, codes, symmetries, renamings, firstGuess } = this.position;
    const least = this.least();
    const seen = new Uint8Array(board.size);
    for (const guesses of [codes, board.codes.subarray(firstGuess)]) {
      for (const guess of guesses) {
        if (seen[guess]) continue;
        symmetries.twins(guess, renamings, seen);
        if (this.play(this.root, this.rowOf[guess], least + 1) === least) yield guess;
      }
    }
  }

  /**
   * @param {number[]} set
   * @param {number} branches those of a set that holds this one
   */
  lookUp(set, branches) {
    const key = String.fromCharCode.apply(null, set);
    const count = set.length;
    let known = this.known.get(key);
    if (!known) {
      known = { set, floor: 0, isExact: false, branches, isSurveyed: false };
      this.known.set(key, known);
      if (count <= branches + 2) {
        // A code that tells all the others apart totals 2n − 1, and one that leaves a pair 2n.
        // A guess that cannot win totals 2n at best, so neither can be beaten.
        const most = this.bounds.mostClasses(set);
        known.floor = most === count ? 2 * count - 1 : 2 * count;
        known.isExact = most >= count - 1;
      }
    }
    known.branches = Math.min(known.branches, branches);
    known.floor = Math.max(known.floor, this.bounds.floors[known.branches][count]);
    return known;
  }

  /**
   * For a set that none of its own codes settles. A guess that cannot win totals 2n if it confuses
   * no pair, 2n + 1 if one, and else more. One that can win saves one on that, at most.
   * @param {Known} known
   * @param {Pairs} pairs
   */
  settleByPairs(known, pairs) {
    const count = known.set.length;
    const confused = pairs.fewestConfused(known.set);
    const saved = confused === 2 && this.bounds.mostClasses(known.set) >= count - 2 ? 1 : 0;
    known.floor = Math.max(known.floor, 2 * count + confused - saved);
    known.isExact = confused < 2;
  }

  /**
   * Raises the set's floor by one move's look, and gives the rows that might beat the bound.
   * @param {Known} known
   * @param {number} bound
   */
  survey(known, bound) {
    const { least, branches, promising } = this.bounds.survey(known.set, known.branches, bound);
    this.surveys++;
    known.isSurveyed = true;
    known.branches = branches;
    known.floor = Math.max(known.floor, least, this.bounds.floors[branches][known.set.length]);
    return promising;
  }

  /**
   * The set's least total if that is under the bound, and else a floor that is not.
   * @param {Known} known
   * @param {number} bound
   * @returns {number}
   */
  solve(known, bound) {
    if (known.isExact || known.floor >= bound) return known.floor;
    const count = known.set.length;
    if (this.pairs && count <= known.branches + 2 && known.floor <= 2 * count) {
      this.settleByPairs(known, this.pairs);
      if (known.isExact || known.floor >= bound) return known.floor;
    }
    const { board, symmetries } = this.position;
    const rows = this.survey(known, bound);
    let best = bound;
    let renamings;
    let seen;
    for (let i = 0; i < rows.length && best > known.floor; i++) {
      const guess = this.guesses[rows[i]];
      if (seen?.[guess]) continue;
      const surveys = this.surveys;
      best = Math.min(best, this.play(known, rows[i], best));
      // Twins are worth finding only for a guess that took some searching.
      if (this.surveys === surveys || best === known.floor) continue;
      renamings ??= symmetries.of(new Int32Array(known.set.map((code) => this.guesses[code])));
      if (!renamings.length) continue;
      seen ??= new Uint8Array(board.size);
      symmetries.twins(guess, renamings, seen);
    }
    known.isExact = best < bound;
    known.floor = Math.max(known.floor, best);
    return known.floor;
  }

  /**
   * Like `solve`, for the strategies that start with one row. Each step costs more than the one
   * before, and raises the sum of the classes' floors, until that is exact or meets the bound.
   * @param {Known} known
   * @param {number} row
   * @param {number} bound
   */
  play({ set, branches }, row, bound) {
    const { answers, width, win, sizes } = this.bounds;
    const floors = this.bounds.floors[branches];
    const start = row * width;
    for (let i = 0; i < set.length; i++) sizes[answers[start + set[i]]]++;
    let total = set.length;
    let unsettled = 0;
    for (let answer = 0; answer < win; answer++) {
      total += floors[sizes[answer]];
      if (sizes[answer] > 2) unsettled |= 1 << answer;
      sizes[answer] = 0;
    }
    sizes[win] = 0;

    const open = [];
    for (; unsettled && total < bound; unsettled &= unsettled - 1) {
      const answer = 31 - Math.clz32(unsettled & -unsettled);
      const members = [];
      for (let i = 0; i < set.length; i++) {
        if (answers[start + set[i]] === answer) members.push(set[i]);
      }
      const part = this.lookUp(members, branches);
      total += part.floor - floors[members.length];
      if (!part.isExact) open.push(part);
    }
    if (total >= bound) return total;

    open.sort((one, other) => one.set.length - other.set.length);
    for (let i = open.length - 1; i >= 0 && total < bound; i--) {
      if (open[i].isSurveyed || open[i].set.length < WORTH_A_SURVEY) continue;
      total -= open[i].floor;
      this.survey(open[i], 0);
      total += open[i].floor;
    }
    for (let i = 0; i < open.length && total < bound; i++) {
      total -= open[i].floor;
      total += this.solve(open[i], bound - total);
    }
    return total;
  }
}

export { ExactSearch };
