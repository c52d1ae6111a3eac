// A board's codes. A code is its index, in ascending order as in the core, and a symbol counts
// from 0. An answer is the pegs as one number: solid × (cells + 1) + solid + hollow.

class Board {
  /**
   * @param {number} cells
   * @param {number} symbols
   * @param {boolean} repeats
   */
  constructor(cells, symbols, repeats) {
    this.cells = cells;
    this.symbols = symbols;
    this.name = `${cells}x${symbols}${repeats ? "" : "-unique"}`;
    this.size = 1;
    for (let cell = 0; cell < cells; cell++) this.size *= repeats ? symbols : symbols - cell;
    /** Every code's symbols, one code after another. */
    this.spellings = new Uint8Array(this.size * cells);
    /** The code whose symbols are the digits of a number, in base `symbols`. */
    this.byNumber = new Int32Array(symbols ** cells);
    this.codes = new Int32Array(this.size);
    this.win = this.answerOf(cells, 0);
    /** The answers that can be given, in ascending order, the win aside. */
    this.misses = Int32Array.from({ length: this.win }, (_, answer) => answer).filter((answer) => {
      const [solid, hollow] = this.pegsOf(answer);
      const least = repeats ? 0 : 2 * cells - symbols;
      return hollow >= 0 && solid + hollow >= least && !(solid === cells - 1 && hollow === 1);
    });
    this.listCodes(repeats);
  }

  /** @param {boolean} repeats */
  listCodes(repeats) {
    const { cells, symbols, spellings } = this;
    const spelling = new Uint8Array(cells);
    let code = 0;
    /** @type {(cell: number, number: number, taken: number) => void} */
    const fill = (cell, number, taken) => {
      if (cell === cells) {
        for (let i = 0; i < cells; i++) spellings[code * cells + i] = spelling[i];
        this.byNumber[number] = code;
        this.codes[code] = code++;
        return;
      }
      for (let symbol = 0; symbol < symbols; symbol++) {
        if (taken & (1 << symbol)) continue;
        spelling[cell] = symbol;
        fill(cell + 1, number * symbols + symbol, repeats ? 0 : taken | (1 << symbol));
      }
    };
    fill(0, 0, 0);
  }

  /** @param {number} code */
  spell(code) {
    return Array.from(this.spellings.subarray(code * this.cells, (code + 1) * this.cells));
  }

  /**
   * @param {number} solid
   * @param {number} hollow
   */
  answerOf(solid, hollow) {
    return solid * (this.cells + 2) + hollow;
  }

  /** @param {number} answer */
  pegsOf(answer) {
    const solid = Math.floor(answer / (this.cells + 1));
    return [solid, answer - solid * (this.cells + 2)];
  }
}

export { Board };
