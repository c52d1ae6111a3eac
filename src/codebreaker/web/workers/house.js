// The position that some rows leave under house rules.

import { Position } from "./position.js";

/**
 * @param {Position} start of the board that advice comes from
 * @param {Protocol.House} house
 */
export function housePosition({ board, symmetries }, { rows, secretRepeats, firstCode }) {
  const unmatched = new Int8Array(board.symbols);

  /** @type {(code: number, row: Protocol.House["rows"][0]) => boolean} */
  function fits(code, [guess, solid, hollow]) {
    const start = code * board.cells;
    let [inPlace, pegs] = [0, 0];
    unmatched.fill(0);
    for (let cell = 0; cell < board.cells; cell++) unmatched[board.spellings[start + cell]]++;
    for (let cell = 0; cell < board.cells; cell++) {
      if (guess[cell] === board.spellings[start + cell]) inPlace++;
      if (guess[cell] >= 0 && unmatched[guess[cell]]-- > 0) pegs++;
    }
    return inPlace === solid && pegs === solid + hollow;
  }

  const codes = board.codes
    .subarray(firstCode)
    .filter((code) => rows.every((row) => fits(code, row)))
    .filter((code) => secretRepeats || new Set(board.spell(code)).size === board.cells);
  if (!codes.length) throw new RangeError("No code fits the rows");
  return new Position(symmetries, codes, firstCode);
}
