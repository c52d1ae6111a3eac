"""The game as it ended, for wide screens. It only repeats the review, so it is not read aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.ui.html import html, region, when
from codebreaker.core.ui.pieces import icon, pegs, symbol

if TYPE_CHECKING:
    from codebreaker.core.features.review.actions import Review
    from codebreaker.core.rules.board import Row
    from codebreaker.core.ui.html import Html


def finished_board(review: Review) -> Html:
    """The row whose detail was opened last is lit."""
    game, lit = review.game, review.unfolded[-1:]
    as_digits = game.mode.as_digits
    element = html(
        '<div id="finished-board" class="finished-board" aria-hidden="true">'
        '<div class="secret-row"><i>{lock}</i>{secret}</div>{rows}{unused}</div>',
        lock=icon("unlocked"),
        secret=_code(game.secret, as_digits),
        rows=[_row(i + 1, row, as_digits, i in lit) for i, row in enumerate(game.rows)],
        unused=[
            _unused(index + 1, game.mode.board.cells)
            for index in range(len(game.guesses), game.mode.guesses)
        ],
    )
    return region("finished-board", element)


@remember(32)
def _row(number: int, row: Row, as_digits: bool, is_lit: bool) -> Html:
    return html(
        '<div class="played{lit}"><i>{number}</i>{code}{pegs}</div>',
        lit=when(is_lit, "chosen"),
        number=number,
        code=_code(row[0], as_digits),
        pegs=pegs(row[1], len(row[0])),
    )


@remember(32)
def _unused(number: int, cells: int) -> Html:
    return html(
        '<div class="unused"><i>{number}</i><span class="holes">{holes}</span></div>',
        number=number,
        holes=[html("<span></span>")] * cells,
    )


def _code(code: str, as_digits: bool) -> Html:
    return html('<span class="holes">{all}</span>', all=[symbol(one, as_digits) for one in code])
