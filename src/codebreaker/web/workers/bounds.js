// Floors: totals that no strategy for a set can beat, found without searching it.

import { roughTotals } from "./ratings.js";

/** A trial is rough total × ROWS + row, so that trials sort as numbers. */
const ROWS = 2 ** 18;

class Bounds {
  /**
   * @param {Uint8Array} answers from `answerTable`
   * @param {number} rows
   * @param {number} width
   * @param {number} win the winning answer, which is also the number of others
   */
  constructor(answers, rows, width, win) {
    this.answers = answers;
    this.rows = rows;
    this.width = width;
    this.win = win;
    this.rough = roughTotals(width);
    /** By the most branches that a guess can have, and then by the size of the set. */
    this.floors = Array.from({ length: win + 1 }, (_, branches) => fullTrees(branches, width));
    this.sizes = new Int32Array(win + 1);
  }

  /**
   * The most classes, the win included, that one of the set's own codes makes of it.
   * @param {number[]} set
   */
  mostClasses(set) {
    let most = 0;
    for (let i = 0; i < set.length && most < set.length; i++) {
      most = Math.max(most, countBits(answersGiven(this.answers, set[i] * this.width, set)));
    }
    return most;
  }

  /**
   * Rates every guess. Gives the least of their floors, the most branches that any has, and the
   * rows of those whose floor is under the bound, the most promising first.
   * @param {number[]} set
   * @param {number} mostBranches
   * @param {number} bound
   */
  survey(set, mostBranches, bound) {
    const { answers, rows, width, win, rough, sizes } = this;
    const floors = this.floors[mostBranches];
    const count = set.length;
    const isSmall = count <= 2.5 * mostBranches;
    const trials = [];
    let least = count * count;
    let branches = 0;
    for (let row = 0, start = 0; row < rows; row++, start += width) {
      if (isSmall) {
        // A class of s codes needs 2s − 1 guesses or more, so their number alone gives a floor.
        const given = answersGiven(answers, start, set);
        const wins = given >> win;
        const classes = countBits(given) - wins;
        const floor = 3 * count - 2 * wins - classes;
        // The set's own codes were tried before, so a guess that tells all apart is the best.
        if (classes === count) return { least: floor, branches: count, promising: [row] };
        if (floor >= bound) {
          if (classes > branches) branches = classes;
          if (floor < least) least = floor;
          continue;
        }
      }
      for (let i = 0; i < count; i++) sizes[answers[start + set[i]]]++;
      let floor = count;
      let roughTotal = 0;
      let classes = 0;
      for (let answer = 0; answer < win; answer++) {
        const size = sizes[answer];
        sizes[answer] = 0;
        floor += floors[size];
        roughTotal += rough[size];
        classes += -size >>> 31;
      }
      const teachesNothing = classes + sizes[win] === 1;
      sizes[win] = 0;
      if (teachesNothing) continue;
      if (classes > branches) branches = classes;
      if (floor < least) least = floor;
      if (floor < bound) trials.push(roughTotal * ROWS + row);
    }
    return { least, branches, promising: rowsInOrder(trials) };
  }
}

/** @param {number[]} trials */
function rowsInOrder(trials) {
  const sorted = new Float64Array(trials).sort();
  const rows = [];
  for (let i = 0; i < sorted.length; i++) rows.push((sorted[i] % ROWS) | 0);
  return rows;
}

/**
 * For each size of set, its total if every guess could win and also filled all its branches: one
 * code falls to the first guess, `branches` to the second, `branches`² to the third.
 * @param {number} branches
 * @param {number} largest
 */
function fullTrees(branches, largest) {
  const totals = new Int32Array(largest + 1);
  for (let size = 1, turn = 1, room = 1; size <= largest; size++) {
    totals[size] = totals[size - 1] + turn;
    if (--room === 0) room = Math.max(1, branches) ** turn++;
  }
  return totals;
}

/**
 * A bit for each answer that some code of the set gives the row at `start`.
 * @param {Uint8Array} answers
 * @param {number} start
 * @param {number[]} set
 */
function answersGiven(answers, start, set) {
  let given = 0;
  for (let i = 0; i < set.length; i++) given |= 1 << answers[start + set[i]];
  return given;
}

/** @param {number} bits */
function countBits(bits) {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export { Bounds };
