// The codes that some rows leave, with what every search of them needs.

import { rate, roughTotals } from "./ratings.js";
import { Scorer } from "./scorer.js";

/** @import { Board } from "./board.js" */
/** @import { Ratings } from "./ratings.js" */
/** @import { Symmetries } from "./symmetry.js" */

class Position {
  /**
   * @param {Symmetries} symmetries of the board
   * @param {Int32Array} codes in ascending order
   * @param {number} firstGuess no lower one may be advised
   */
  constructor(symmetries, codes, firstGuess = 0) {
    this.firstGuess = firstGuess;
    /** @type {Board} */
    this.board = symmetries.board;
    this.symmetries = symmetries;
    this.codes = codes;
    this.scorer = new Scorer(this.board, codes);
    this.renamings = symmetries.of(codes);
    this.isOpening = codes.length === this.board.size;
    /** @type {{guesses?: Int32Array, ratings?: Ratings}} */
    this.kept = {};
  }

  /** The lowest of each family of twins, in ascending order. */
  get guesses() {
    this.kept.guesses ??= this.symmetries.distinctGuesses(this.renamings, this.firstGuess);
    return this.kept.guesses;
  }

  /** Those guesses, rated against every code. */
  get ratings() {
    this.kept.ratings ??= rate(this.scorer, this.guesses, roughTotals(this.codes.length));
    return this.kept.ratings;
  }

  /** @param {number} guess */
  lowestTwin(guess) {
    const twins = this.symmetries.twins(guess, this.renamings, new Uint8Array(this.board.size));
    return twins.reduce((one, other) => Math.min(one, other));
  }

  /** @param {Int32Array} codes */
  narrowedTo(codes) {
    return new Position(this.symmetries, codes);
  }
}

export { Position };
