// Where the exact search is sure to finish in a player's time.

/** @import { Board } from "./board.js" */

/**
 * @param {Board} board
 * @param {number} codes how many are left
 */
export function isExact(board, codes) {
  return board.size <= 1296 || codes <= (board.size <= 32768 ? 30 : 12);
}
