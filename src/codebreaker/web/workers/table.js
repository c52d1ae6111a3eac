// Every guess's answers from one position's codes, looked up rather than worked out.

/** @import { Scorer } from "./scorer.js" */

/**
 * `answers` has a row for each of `guesses` and a column for each code. Guesses that every code
 * answers alike share a row, which `rowOf` gives. The first rows are the codes themselves. An
 * answer here is its place among the board's misses, the win last, so that it fits a 32-bit mask.
 * @param {Scorer} scorer
 */
export function answerTable(scorer) {
  const { board, codes } = scorer;
  const width = codes.length;
  const places = new Uint8Array(board.win + 1).fill(board.misses.length);
  board.misses.forEach((answer, place) => {
    places[answer] = place;
  });
  const answers = new Uint8Array((board.size + 1) * width);
  const guesses = new Int32Array(board.size);
  const rowOf = new Int32Array(board.size);
  const shift = Math.clz32(board.size) - 1;
  const slots = new Int32Array(1 << (32 - shift)).fill(-1);
  let count = 0;

  /** @param {number} row */
  function equalsNext(row) {
    for (let i = 0; i < width; i++) {
      if (answers[row * width + i] !== answers[count * width + i]) return false;
    }
    return true;
  }

  /** @param {number} guess */
  function add(guess) {
    const theirs = scorer.answersTo(guess);
    const start = count * width;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      answers[start + i] = places[theirs[i]];
      hash = Math.imul(hash + theirs[i] + 1, 0x9e3779b1);
    }
    let slot = hash >>> shift;
    while (slots[slot] >= 0 && !equalsNext(slots[slot])) slot = (slot + 1) % slots.length;
    if (slots[slot] < 0) {
      slots[slot] = count;
      guesses[count++] = guess;
    }
    rowOf[guess] = slots[slot];
  }

  for (let i = 0; i < width; i++) add(codes[i]);
  for (let guess = 0; guess < board.size; guess++) add(guess);
  return { answers, rowOf, guesses: guesses.subarray(0, count) };
}
