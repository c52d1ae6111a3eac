// For a position of few codes among many guesses: which guesses confuse each pair of codes, a bit
// for each guess. That settles most small sets 32 guesses at a time, with no survey.

/** @import { Bounds } from "./bounds.js" */

class Pairs {
  /** @param {Bounds} table */
  constructor(table) {
    this.table = table;
    /** @type {(Int32Array | undefined)[]} */
    this.known = new Array(table.width ** 2);
    this.words = (table.rows + 31) >> 5;
  }

  /**
   * The fewest pairs of the set that one guess leaves together: 0, 1, or 2 for any more.
   * @param {number[]} set in ascending order
   */
  fewestConfused(set) {
    const masks = set.flatMap((high, i) => set.slice(0, i).map((low) => this.confusing(low, high)));
    let fewest = 2;
    for (let word = 0; word < this.words; word++) {
      let once = 0;
      let twice = 0;
      for (let i = 0; i < masks.length && twice !== -1; i++) {
        twice |= once & masks[i][word];
        once |= masks[i][word];
      }
      if (once !== -1) return 0;
      if (twice !== -1) fewest = 1;
    }
    return fewest;
  }

  /**
   * The bits past the last guess are set, as if for guesses that confuse every pair.
   * @param {number} low
   * @param {number} high
   */
  confusing(low, high) {
    const { answers, rows, width } = this.table;
    let mask = this.known[low * width + high];
    if (mask) return mask;
    mask = new Int32Array(this.words).fill(-1);
    for (let row = 0, start = 0; row < rows; row++, start += width) {
      mask[row >> 5] ^= (-(answers[start + low] ^ answers[start + high]) >>> 31) << (row & 31);
    }
    this.known[low * width + high] = mask;
    return mask;
  }
}

export { Pairs };
