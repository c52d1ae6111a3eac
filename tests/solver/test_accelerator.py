import random
from pathlib import Path

import pytest

import codebreaker
from codebreaker.core.rules.codesets import candidates, code_sets
from codebreaker.core.rules.modes import CLASSIC, HARD
from tests.node import run_script
from tests.samples import all_codes, slow_pegs


def seeded_positions(board, games):
    """From the opening down to one code. Dull guesses leave the symmetries and ties that matter."""
    codes, positions = all_codes(board.cells, board.symbols), {(): None}
    dull = [code for code in codes if len(set(code)) <= 2]
    for seed in range(games):
        choose, rows = random.Random(seed), ()
        secret = choose.choice(codes)
        for guess in choose.sample(dull if seed % 2 else codes, 6):
            rows += ((guess, slow_pegs(secret, guess)),)
            positions[rows] = None
    return list(positions)


@pytest.mark.parametrize(("mode", "games"), [(CLASSIC, 40), (HARD, 8)], ids=["classic", "hard"])
def test_the_page_and_the_library_choose_alike(mode, games):
    board, played = mode.board, "12345"[: mode.board.cells]
    positions = seeded_positions(board, games)
    bit_sets = [code_sets(board).to_bytes(candidates(board, rows)).hex() for rows in positions]
    found = run_script(
        Path(__file__).with_name("accelerate.js"),
        [[board.cells, board.symbols, bits, board.index_of(played)] for bits in bit_sets],
    )
    size = codebreaker.Board(board.cells, board.symbols)
    for rows, theirs in zip(positions, found, strict=True):
        ours = codebreaker.best_guess(rows, board=size)
        assert (
            theirs["played"] / theirs["codes"]
            == codebreaker.rate(played, rows, board=size).expected
        )
        assert board.code_at(theirs["index"]) == ours.guess, rows
        assert theirs["total"] / theirs["codes"] == ours.expected
