// Renamings of cells and symbols. One that leaves a set of codes as it is maps each guess onto a
// twin that splits the set alike, so only one of the two needs rating.

/** @import { Board } from "./board.js" */
/** @typedef {Int32Array} Renaming what each symbol in each cell adds to the new code's number */

/**
 * @param {Board} board
 * @param {number[]} cells where each cell goes
 * @param {number[]} symbols what each symbol becomes
 * @returns {Renaming}
 */
export function renaming(board, cells, symbols) {
  const values = cells.map((cell) => board.symbols ** (board.cells - 1 - cell));
  return Int32Array.from(values.flatMap((value) => symbols.map((symbol) => symbol * value)));
}

/**
 * @param {Board} board
 * @param {Renaming} parts
 * @param {number} code
 */
export function rename(board, parts, code) {
  const { cells, symbols, spellings } = board;
  let number = 0;
  for (let cell = 0; cell < cells; cell++) {
    number += parts[cell * symbols + spellings[code * cells + cell]];
  }
  return board.byNumber[number];
}

class Symmetries {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.isMember = new Uint8Array(board.size);
    this.cellSwaps = swaps(board.cells);
    this.symbolSwaps = swaps(board.symbols);
    this.renamings = this.cellSwaps.map((cells) =>
      this.symbolSwaps.map((symbols) => renaming(board, cells.order, symbols.order)),
    );
  }

  /**
   * Swaps of two cells, of two symbols, or of both, that leave the codes as they are. Most of
   * those that follow from the others are left out.
   * @param {Int32Array} codes
   */
  of(codes) {
    const { board, isMember, renamings, cellSwaps, symbolSwaps } = this;
    /** @type {Renaming[]} */
    const found = [];
    const holds = (/** @type {Renaming} */ parts) => {
      for (let i = 0; i < codes.length; i++) {
        if (!isMember[rename(board, parts, codes[i])]) return false;
      }
      found.push(parts);
      return true;
    };
    for (let i = 0; i < codes.length; i++) isMember[codes[i]] = 1;
    const cells = failing(cellSwaps, (swap) => holds(renamings[swap][0]));
    const symbols = failing(symbolSwaps, (swap) => holds(renamings[0][swap]));
    for (const cell of cells) for (const symbol of symbols) holds(renamings[cell][symbol]);
    for (let i = 0; i < codes.length; i++) isMember[codes[i]] = 0;
    return found;
  }

  /**
   * Marks a guess and all its twins as seen, and returns them.
   * @param {number} guess
   * @param {Renaming[]} renamings
   * @param {Uint8Array} seen
   */
  twins(guess, renamings, seen) {
    const twins = [guess];
    seen[guess] = 1;
    for (let i = 0; i < twins.length; i++) {
      for (let j = 0; j < renamings.length; j++) {
        const twin = rename(this.board, renamings[j], twins[i]);
        if (!seen[twin]) twins.push(twin);
        seen[twin] = 1;
      }
    }
    return twins;
  }

  /**
   * The lowest of each family of twins, in ascending order.
   * @param {Renaming[]} renamings
   * @param {number} first no lower guess is wanted
   */
  distinctGuesses(renamings, first) {
    if (!renamings.length) return this.board.codes.subarray(first);
    const seen = new Uint8Array(this.board.size);
    const lowest = [];
    for (let guess = first; guess < seen.length; guess++) {
      if (!seen[guess]) lowest.push(this.twins(guess, renamings, seen)[0]);
    }
    return Int32Array.from(lowest);
  }
}

/**
 * No change, and then each exchange of two items.
 * @param {number} count
 */
function swaps(count) {
  const items = Array.from({ length: count }, (_, item) => item);
  const pairs = items.flatMap((high) => items.slice(0, high).map((low) => [low, high]));
  return [[0, 0], ...pairs].map(([low, high]) => ({
    low,
    high,
    order: items.map((item) => (item === low ? high : item === high ? low : item)),
  }));
}

/**
 * The swaps that do not hold, by their place in the list. An item that can change places with one
 * member of a group can do so with all of them, so only each group's first member is tried.
 * @param {{low: number, high: number}[]} all
 * @param {(swap: number) => boolean} holds
 */
function failing(all, holds) {
  const failed = [];
  let grouped = 0;
  for (let swap = 1; swap < all.length; swap++) {
    const { low, high } = all[swap];
    if (grouped & ((1 << low) | (1 << high))) continue;
    if (holds(swap)) grouped |= 1 << high;
    else failed.push(swap);
  }
  return failed;
}

export { Symmetries };
