"""More games: puzzles, the named boards, the chooser, and two ways to play with other people."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.boards.actions import NAMED
from codebreaker.core.game.kind import playable_mode
from codebreaker.core.registry import menu_items
from codebreaker.core.ui.card import card
from codebreaker.core.ui.chooser import chooser
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, symbol
from codebreaker.core.words import boards, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.boards.actions import Menu
    from codebreaker.core.registry import MenuItem
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

_SAMPLES = ("213", "5164", "1907", "837542")  # a code of each named board, for its picture


def title(t: Translator) -> str:
    return t("More games")


def content(state: State, menu: Menu) -> list[Html]:
    t = state.t
    tiles = [_tile(state, name, sample) for name, sample in zip(NAMED, _SAMPLES)]
    any_board = chooser(t, menu.chosen, "boards", "play", t("Start"))
    items = menu_items("more games")
    return (
        [_entry(t, item, "primary") for item in items[:1]]
        + [html('<div class="tiles">{tiles}</div>', tiles=tiles)]
        + [_entry(t, item) for item in items[1:]]
        + [card("any-board", t("Any other board"), any_board)]
    )


def _entry(t: Translator, item: MenuItem, style: str = "") -> Html:
    label = html(
        '<span class="badge">{picture}</span><span><b>{name}</b> <small>{purpose}</small></span>'
        "{arrow}",
        picture=icon(item.icon),
        name=item.label(t),
        purpose=item.purpose(t) if item.purpose else "",
        arrow=icon("next"),
    )
    return button(item.action, label, item.test_id, "entry " + style)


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
