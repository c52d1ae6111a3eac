// The inner loop of the solver's `expected` method, which MicroPython is too slow to run.
// A test holds it to the Python solver's answers, ties included.
//
// A code is packed into an integer, a few bits a cell, so that codes compare as they sort.

/**
 * Rates every guess against the candidates.
 * @param {number} cells
 * @param {number} symbols
 * @param {string} bitSet hexadecimal, least byte first: bit i says that code i is a candidate
 * @param {number} played the index of a guess to compare with the best
 * @returns {{index: number, codes: number, total: number, played: number}} the best guess, as the
 *   core's `Advice`, and the total of the played one
 */
export function bestGuess(cells, symbols, bitSet, played) {
  const board = new Board(cells, symbols);
  const bytes = (bitSet.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const candidates = board.codes.filter((_, index) => (bytes[index >> 3] >> (index & 7)) & 1);
  const symmetries = board.symmetriesOf(candidates);
  const sharedWith = board.sharedCounter(candidates);
  const sizes = new Int32Array((cells + 1) ** 2);

  /** @param {number} guess */
  function totalOf(guess) {
    split(guess, candidates, board.solids, sharedWith(guess), sizes);
    // A win leaves no code rather than one. That also makes a candidate's total differ in parity
    // from any other guess's, so the only tie left to break is by the lowest code.
    let total = -sizes[sizes.length - 1];
    for (let answer = 0; answer < sizes.length; answer++) total += sizes[answer] ** 2;
    return total;
  }

  const best = { index: 0, total: Infinity };
  board.codes.forEach((guess, index) => {
    if (symmetries.some((mirror) => mirror(guess) < guess)) return; // a lower twin rates the same
    const total = totalOf(guess);
    if (total < best.total) Object.assign(best, { index, total });
  });
  return { ...best, codes: candidates.length, played: totalOf(board.codes[played]) };
}

/**
 * Counts the candidates into `sizes`, by the pegs that each would give the guess.
 * @param {number} guess
 * @param {Int32Array} candidates
 * @param {Uint8Array} solids
 * @param {Uint8Array} shared
 * @param {Int32Array} sizes
 */
function split(guess, candidates, solids, shared, sizes) {
  sizes.fill(0);
  for (let i = 0; i < candidates.length; i++) sizes[solids[guess ^ candidates[i]] + shared[i]]++;
}

class Board {
  /**
   * @param {number} cells
   * @param {number} symbols
   */
  constructor(cells, symbols) {
    this.cells = cells;
    this.symbols = symbols;
    this.width = 32 - Math.clz32(symbols - 1);
    const patterns = new Int32Array(1 << (this.width * cells)).map((_, pattern) => pattern);
    this.codes = patterns.filter((code) => this.countCells(code, (s) => s < symbols) === cells);
    // Indexed by one code XOR another, whose zero cells are where the two agree.
    this.solids = new Uint8Array(patterns.length).map(
      (_, difference) => this.countCells(difference, (s) => s === 0) * (cells + 1),
    );
  }

  /**
   * @param {number} code
   * @param {number} cell
   */
  symbolAt(code, cell) {
    return (code >> (cell * this.width)) & ((1 << this.width) - 1);
  }

  /**
   * @param {number} code
   * @param {(symbol: number) => boolean} test
   */
  countCells(code, test) {
    let count = 0;
    for (let cell = 0; cell < this.cells; cell++) if (test(this.symbolAt(code, cell))) count++;
    return count;
  }

  /**
   * Gives, for a guess, its number of pegs from each candidate. The order of its symbols does not
   * matter to that, so all guesses made of the same ones share one array.
   * @param {Int32Array} candidates
   */
  sharedCounter(candidates) {
    const copies = Array.from({ length: this.symbols }, (_, symbol) =>
      candidates.map((code) => this.countCells(code, (s) => s === symbol)),
    );
    /** @type {Map<number, Uint8Array>} */
    const known = new Map();
    return (/** @type {number} */ guess) => {
      let key = 0;
      for (let cell = 0; cell < this.cells; cell++) key += 1 << (3 * this.symbolAt(guess, cell));
      let shared = known.get(key);
      if (shared) return shared;
      shared = new Uint8Array(candidates.length);
      for (const [symbol, theirs] of copies.entries()) {
        const ours = (key >> (3 * symbol)) & 7;
        for (let i = 0; ours && i < theirs.length; i++) shared[i] += Math.min(ours, theirs[i]);
      }
      known.set(key, shared);
      return shared;
    };
  }

  /**
   * The swaps of two cells, of two symbols, or of both, that leave the candidates as they are.
   * @param {Int32Array} candidates
   */
  symmetriesOf(candidates) {
    const isCandidate = new Uint8Array(this.solids.length);
    for (const code of candidates) isCandidate[code] = 1;
    const holds = (/** @type {(code: number) => number} */ mirror) =>
      candidates.every((code) => isCandidate[mirror(code)]);
    const ofCells = pairs(this.cells).map((pair) => this.swapCells.bind(this, ...pair));
    const ofSymbols = pairs(this.symbols).map((pair) => this.swapSymbols.bind(this, ...pair));
    const alone = [...ofCells, ...ofSymbols].filter(holds);
    const others = (/** @type {typeof alone} */ swaps) => swaps.filter((s) => !alone.includes(s));
    const together = others(ofCells).flatMap((first) =>
      others(ofSymbols).map((second) => (/** @type {number} */ code) => second(first(code))),
    );
    return [...alone, ...together.filter(holds)];
  }

  /**
   * @param {number} one
   * @param {number} other
   * @param {number} code
   */
  swapCells(one, other, code) {
    const difference = this.symbolAt(code, one) ^ this.symbolAt(code, other);
    return code ^ (difference << (one * this.width)) ^ (difference << (other * this.width));
  }

  /**
   * @param {number} one
   * @param {number} other
   * @param {number} code
   */
  swapSymbols(one, other, code) {
    let swapped = code;
    for (let cell = 0; cell < this.cells; cell++) {
      const symbol = this.symbolAt(code, cell);
      if (symbol === one || symbol === other) swapped ^= (one ^ other) << (cell * this.width);
    }
    return swapped;
  }
}

/**
 * @param {number} count
 * @returns {[number, number][]}
 */
function pairs(count) {
  return Array.from({ length: count }, (_, high) =>
    Array.from({ length: high }, (_, low) => /** @type {[number, number]} */ ([low, high])),
  ).flat();
}
