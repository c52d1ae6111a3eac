"""Released challenge codes, and the solver's and setter's values. Never edit the fixtures."""

import json
from pathlib import Path

import pytest

from codebreaker.core.rules.challenge import challenge_code
from tests.stand_in.tab import World

CHALLENGES, STORAGE = (
    json.loads((Path(__file__).parent / "v2" / name).read_text("utf-8"))
    for name in ("challenges.json", "real-boards.json")
)


@pytest.mark.parametrize("code", CHALLENGES)
def test_a_released_challenge_code(code):
    game = World().open(link="#challenge=" + code).game
    assert {"board": game.mode.board.name, "secret": game.secret} == CHALLENGES[code]
    assert challenge_code(game.mode.board, game.secret) == code


def test_a_covered_secret_and_the_solvers_rows_and_colours():
    tab = World(disk=STORAGE).open()
    tab.click("hand-over")
    assert tab.game.secret == "432"
    tab.follow("#solver")
    assert (tab.one("board")["board"], tab.game.rows) == ("4x7", (("1127", (1, 2)),))
    assert (tab.one("symbol-2")["aria-label"], tab.notice) == ("triangle (white)", "")
