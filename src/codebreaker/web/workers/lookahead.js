// Estimates, where perfect play is out of reach. The most promising guesses are each played out
// against every code, so an estimate is the total of a real strategy, and never under the least.
// The library's `solver/estimates.py` makes the same choices, and a test holds the two alike.
import { leaders, rate, roughTotals } from "./ratings.js";
import { Scorer } from "./scorer.js";

/** @import { Position } from "./position.js" */

const RATED_PAIRS = 3e8; // of a guess and a code. Past this, guesses are first sifted on a sample
const SIFTED = 200; // guesses that are then rated against every code
const SHORTLIST = { least: 3, most: 12, codes: 6000 }; // guesses played out, by codes in them all
const POOL = { least: 24, most: 4096, pairs: 1.5e6 }; // guesses that a later turn chooses from
const GOLDEN_RATIO = 0x9e3779b1; // of 2³². Its multiples scatter evenly

class Lookahead {
  /** @param {Position} position */
  constructor(position) {
    const count = position.codes.length;
    this.position = position;
    this.width = within(SHORTLIST, SHORTLIST.codes / count);
    this.pool = within(POOL, POOL.pairs / (this.width * count));
    this.rough = roughTotals(count);
  }

  /** The guess with the least estimate. Ties go to the more promising one. */
  best() {
    const { guesses, isSampled } = this.shortlist();
    const totals = guesses.map((guess) => this.playOut(this.position.scorer, guess));
    const total = Math.min(...totals);
    return { guess: guesses[totals.indexOf(total)], total, isSampled };
  }

  /**
   * The estimate for a guess. Twins get the same one.
   * @param {number} guess
   */
  totalOf(guess) {
    return this.playOut(this.position.scorer, this.position.lowestTwin(guess));
  }

  shortlist() {
    const { position } = this;
    const affordable = Math.floor(RATED_PAIRS / position.guesses.length);
    const isSampled = position.codes.length > affordable;
    const { guesses, rough } = isSampled ? this.sift(affordable) : position.ratings;
    return { guesses: leaders(guesses, rough, this.width), isSampled };
  }

  /** @param {number} count the codes to sample */
  sift(count) {
    const { board, codes, guesses, scorer } = this.position;
    const { rough } = rate(new Scorer(board, sample(codes, count, 0)), guesses, this.rough);
    return rate(scorer, Int32Array.from(leaders(guesses, rough, SIFTED)).sort(), this.rough);
  }

  /**
   * @param {Scorer} scorer
   * @param {number} guess
   * @returns {number}
   */
  playOut(scorer, guess) {
    let total = scorer.codes.length;
    for (const codes of scorer.classes(guess)) total += this.finish(codes);
    return total;
  }

  /**
   * The total of always playing the most promising guess of a pool: some of the codes, which are
   * seldom far from the best, and some of the whole board.
   * @param {Int32Array} codes
   */
  finish(codes) {
    const count = codes.length;
    if (count <= 2) return Math.max(0, 2 * count - 1);
    const { board } = this.position;
    const scorer = new Scorer(board, codes);
    const own = this.mostPromising(scorer, sample(codes, this.pool, count));
    // No other guess can do better than to leave nothing but single codes.
    if (own.rough <= count * this.rough[1]) return this.playOut(scorer, own.guess);
    // A small set has less to gain, and there are many more of them.
    const others = Math.ceil((this.pool * count) / (count + 32));
    const other = this.mostPromising(scorer, sample(board.codes, others, codes[0]));
    return this.playOut(scorer, other.rough < own.rough ? other.guess : own.guess);
  }

  /**
   * @param {Scorer} scorer
   * @param {Int32Array} guesses
   */
  mostPromising(scorer, guesses) {
    const { rough } = rate(scorer, guesses, this.rough);
    let best = 0;
    for (let i = 1; i < rough.length; i++) if (rough[i] < rough[best]) best = i;
    return { guess: guesses[best], rough: rough[best] };
  }
}

/**
 * @param {{least: number, most: number}} limits
 * @param {number} count
 */
function within({ least, most }, count) {
  return Math.max(least, Math.min(most, Math.floor(count)));
}

/**
 * One code from each of `count` equal stretches. A fixed step would keep meeting the same symbols.
 * @param {Int32Array} codes
 * @param {number} count
 * @param {number} seed
 */
function sample(codes, count, seed) {
  if (codes.length <= count) return codes;
  const chosen = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const offset = (Math.imul(seed + i, GOLDEN_RATIO) >>> 0) / 2 ** 32;
    chosen[i] = codes[Math.floor(((i + offset) * codes.length) / count)];
  }
  return chosen;
}

export { Lookahead };
