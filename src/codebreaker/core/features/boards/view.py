"""More: the unfinished games, the other boards, and what else there is to play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.boards.actions import NAMED
from codebreaker.core.game.kind import playable_mode
from codebreaker.core.ui.card import card
from codebreaker.core.ui.chooser import chooser
from codebreaker.core.ui.entries import entries
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, symbol
from codebreaker.core.words import boards, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.boards.actions import Menu
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

_SAMPLES = ("213", "5164", "1907", "837542")  # a code of each named board, for its picture


def title(t: Translator) -> str:
    return t("More")


def content(state: State, menu: Menu) -> list[Html]:
    t = state.t
    tiles = [_tile(state, name, sample) for name, sample in zip(NAMED, _SAMPLES)]
    any_board = chooser(t, menu.chosen, "boards", "play", t("Start"))
    unfinished = [_resume_button(t, game) for game in menu.unfinished]
    return [
        card("unfinished", t("Unfinished"), unfinished) if unfinished else NOTHING,
        html('<div class="tiles">{tiles}</div>', tiles=tiles),
        html("{entries}", entries=entries(t, "more games")),
        card("any-board", t("Any other board"), any_board),
    ]


def _resume_button(t: Translator, game: Game) -> Html:
    slot, count = game.slot, len(game.guesses)
    rows = t.plural("{n} row", "{n} rows", count)  # A puzzle's were given.
    label = html(
        "<span><b>{title}</b> <small>{guesses}</small></span>{arrow}",
        title=phrases.game_title(t, game),
        guesses=(slot.name + " · ") * (slot.kind in ("challenge", "guest"))
        + (rows if slot.kind == "puzzle" else phrases.guess_count(t, count)),
        arrow=icon("next"),
    )
    is_named = slot.kind in ("daily", "challenge")
    return button("play " + slot.text, label, "resume-" + (slot.name if is_named else slot.text))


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
