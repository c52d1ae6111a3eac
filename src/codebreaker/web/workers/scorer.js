// The pegs of any guess against a fixed set of codes, four codes to a machine word.
//
// Each cell of a guess adds to every code's answer: a solid peg where the code agrees, and a peg of
// any kind where the code holds that many copies of the symbol. The sums after each cell are kept,
// so a guess that starts like the one before it pays only for the cells that differ.

/** @import { Board } from "./board.js" */

class Scorer {
  /**
   * @param {Board} board
   * @param {Int32Array} codes
   */
  constructor(board, codes) {
    const { cells, symbols, spellings } = board;
    this.board = board;
    this.codes = codes;
    this.words = (codes.length + 3) >> 2;
    // Rows of a byte a code: sums by cell, then gains by cell and symbol, and by copy and symbol.
    this.solidRows = cells + 1;
    this.copyRows = this.solidRows + cells * symbols;
    this.rows = new Int32Array((this.copyRows + cells * symbols) * this.words);
    const length = 4 * this.words;
    const bytes = new Uint8Array(this.rows.buffer);
    for (let i = 0; i < codes.length; i++) {
      let copies = 0;
      for (let cell = 0; cell < cells; cell++) {
        const symbol = spellings[codes[i] * cells + cell];
        bytes[(this.solidRows + cell * symbols + symbol) * length + i] = cells + 1;
        bytes[(this.copyRows + ((copies >> (3 * symbol)) & 7) * symbols + symbol) * length + i] = 1;
        copies += 1 << (3 * symbol);
      }
    }
    this.answers = bytes.subarray(cells * length, cells * length + codes.length);
    this.previous = new Int8Array(cells).fill(-1);
    this.sizes = new Int32Array(board.win + 1);
  }

  /**
   * Each code's answer to the guess. The next call overwrites them.
   * @param {number} guess
   */
  answersTo(guess) {
    const { cells, symbols, spellings } = this.board;
    const { rows, words, previous } = this;
    let copies = 0;
    let differs = false;
    for (let cell = 0; cell < cells; cell++) {
      const symbol = spellings[guess * cells + cell];
      differs ||= symbol !== previous[cell];
      if (differs) {
        previous[cell] = symbol;
        const sum = cell * words;
        const solid = (this.solidRows + cell * symbols + symbol) * words;
        const copy = (this.copyRows + ((copies >> (3 * symbol)) & 7) * symbols + symbol) * words;
        for (let i = 0; i < words; i++) {
          rows[sum + words + i] = rows[sum + i] + rows[solid + i] + rows[copy + i];
        }
      }
      copies += 1 << (3 * symbol);
    }
    return this.answers;
  }

  /**
   * How many codes give the guess each answer. The next call overwrites them.
   * @param {number} guess
   */
  classSizes(guess) {
    const answers = this.answersTo(guess);
    const { rows, sizes } = this;
    for (let answer = 0; answer < sizes.length; answer++) sizes[answer] = 0;
    const start = this.board.cells * this.words;
    const end = start + (answers.length >> 2);
    for (let i = start; i < end; i++) {
      const word = rows[i];
      sizes[word & 255]++;
      sizes[(word >> 8) & 255]++;
      sizes[(word >> 16) & 255]++;
      sizes[word >> 24]++;
    }
    for (let i = answers.length & ~3; i < answers.length; i++) sizes[answers[i]]++;
    return sizes;
  }

  /**
   * The codes that give the guess that answer.
   * @param {number} guess
   * @param {number} answer
   */
  narrow(guess, answer) {
    const kept = new Int32Array(this.classSizes(guess)[answer]);
    const { answers, codes } = this;
    for (let i = 0, end = 0; end < kept.length; i++) {
      if (answers[i] === answer) kept[end++] = codes[i];
    }
    return kept;
  }

  /**
   * The sets of codes that the guess can leave when it does not win.
   * @param {number} guess
   */
  classes(guess) {
    const sizes = this.classSizes(guess).slice();
    const answers = Array.from(this.board.misses).filter((answer) => sizes[answer]);
    return answers.map((answer) => this.narrow(guess, answer));
  }
}

export { Scorer };
