"""Saved games, and their clocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import MAX_SECONDS, is_row
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.notes import Notes
from codebreaker.core.store.fields import (
    Format,
    flag,
    is_whole,
    list_of,
    require,
    text_of,
    unchanged,
)
from codebreaker.core.store.games import game_fields, parse_game

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.game.game import Game
    from codebreaker.core.store.fields import Fields

# Version 2 adds other boards and kinds, and saves dailies by date. Version 3 adds to a challenge's
# note and to the setter's, and version 4 lets them hold several replies.
SAVE = Format(unchanged, unchanged, unchanged)
CLOCK = Format()
UNRECORDED = '"recorded":false'  # what every save of a game in progress contains


def dump_save(game: Game, recorded: bool) -> str:
    """`recorded` says that a finished game has reached the history."""
    fields = game_fields(game)
    notes = game.notes
    kind = kind_of(game)
    recorded = recorded or (kind.is_over(game) and not kind.is_recorded)  # nothing to wait for
    fields.update(draft=game.draft, crossed=notes.absent, elapsed=game.elapsed, recorded=recorded)
    for name, value in (
        ("started", game.started),
        ("paused", game.paused),
        ("marks", any(notes.out[1:]) and notes.out[1:]),
        ("sure", notes.sure),
        ("undo", game.past),
        ("redo", game.future),
        ("clues", game.clues),
        ("shown", game.shown_clue),
        ("revealed", game.is_clue_revealed),
        ("hint", game.hint),
        ("answers", game.answers),
    ):
        if value:
            fields[name] = value
    return SAVE.dump(fields)


def parse_save(text: str) -> tuple[Game, bool]:
    """The inverse of `dump_save`. Raises UnreadableError or NewerError."""
    fields = SAVE.load(text)
    game = parse_game(fields, _elapsed(fields))
    board, draft = game.mode.board, text_of(fields, "draft")

    def is_symbols(symbols: Any) -> bool:
        return isinstance(symbols, str) and not symbols.strip(board.digits)

    def is_pegs(pegs: Any) -> bool:
        is_pair = isinstance(pegs, list) and len(pegs) == 2 and is_whole(pegs[0], board.cells)
        return is_pair and is_whole(pegs[1], board.cells - pegs[0])

    can_go_on = not game.secret or (game.guesses_left and not game.won)
    require(game.finished or can_go_on, "finished")
    require(is_row(game.mode, draft), "draft")
    require(is_symbols(fields.get("crossed")), "crossed")
    marks, sure = list_of(fields, "marks", is_symbols), list_of(fields, "sure", is_symbols)
    require(len(marks) in (0, board.cells), "marks")
    require(len(sure) in (0, board.cells + 1), "sure")
    out, clues = (
        (fields["crossed"],) + (marks or ("",) * board.cells),
        list_of(fields, "clues", _is_text),
    )
    require(is_whole(fields.get("shown", 0), len(clues)), "shown")
    game = game.replace(
        draft=draft,
        notes=Notes(out=out if any(out) else (), sure=sure),
        past=list_of(fields, "undo", _is_text),
        future=list_of(fields, "redo", _is_text),
        clues=clues,
        shown_clue=fields.get("shown", 0),
        is_clue_revealed=flag(fields, "revealed"),
        hint=text_of(fields, "hint"),
        answers=tuple(map(tuple, list_of(fields, "answers", is_pegs))),
        started=flag(fields, "started"),
        paused=kind_of(game).is_paused(game, flag(fields, "paused")),
    )
    require(game.secret or len(game.answers) == len(game.guesses), "answers")
    return game, flag(fields, "recorded")


def dump_clock(game: Game) -> str:
    """A tick is stored apart from its game, so that it can never overwrite another tab's move."""
    return CLOCK.dump({"id": game.id, "elapsed": game.elapsed})


def parse_clock(text: str) -> tuple[str, int]:
    fields = CLOCK.load(text)
    require(isinstance(fields.get("id"), str), "id")
    return fields["id"], _elapsed(fields)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _elapsed(fields: Fields) -> int:
    require(is_whole(fields.get("elapsed"), MAX_SECONDS * 1000), "elapsed")
    return int(fields["elapsed"])
