"""More games: puzzles, the named boards, the chooser, and two ways to play with other people."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.boards.actions import NAMED
from codebreaker.core.game.free_play import playable_mode
from codebreaker.core.ui.card import card
from codebreaker.core.ui.chooser import chooser
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, symbol
from codebreaker.core.words import boards, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.boards.actions import Menu
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

_SAMPLES = ("213", "5164", "1907", "837542")  # a code of each named board, for its picture


def title(t: Translator) -> str:
    return t("More games")


def content(state: State, menu: Menu) -> list[Html]:
    t = state.t
    tiles = [_tile(state, name, sample) for name, sample in zip(NAMED, _SAMPLES)]
    solver = t("Playing on a real board? Get the next guess, and find a miscounted row.")
    setter = t("Choose a secret, then send a link or hand the phone over.")
    puzzles = t("The rows are given, and one code fits. Work it out by logic alone.")
    return [
        _entry("puzzle", "clue", t("Puzzles"), puzzles, "primary"),
        html('<div class="tiles">{tiles}</div>', tiles=tiles),
        _entry("solver", "hint", t("Solver"), solver),
        _entry("setter", "locked", t("Set a code"), setter),
        card("any-board", t("Any other board"), chooser(t, menu.chosen, "play", t("Start"))),
    ]


def _entry(kind: str, picture: str, name: str, purpose: str, style: str = "") -> Html:
    label = html(
        '<span class="badge">{picture}</span><span><b>{name}</b> <small>{purpose}</small></span>'
        "{arrow}",
        picture=icon(picture),
        name=name,
        purpose=purpose,
        arrow=icon("next"),
    )
    return button("play " + kind, label, "open-" + kind, "entry " + style)


def _tile(state: State, name: str, sample: str) -> Html:
    t, mode = state.t, playable_mode(name)
    statistics = state.summary.modes.get(mode.key)
    best = NOTHING
    if statistics and statistics.best:
        score = t("Best score: {score}", score=t.number(statistics.best[0][0]))
        best = html(' <small class="best-score">{score}</small>', score=score)
    label = html(
        '<span class="small-code">{sample}</span><b>{name}</b> <small>{size}</small>'
        " <small>{codes}</small>{best}",
        sample=[symbol(digit, mode.as_digits) for digit in sample],
        name=phrases.mode_name(t, mode),
        size=boards.size(t, mode),
        codes=boards.code_count(t, mode.board.size),
        best=best,
    )
    return button("play " + name, label, "board-" + name, "tile")
