"""The board's lines. Each is a region, so that a guess redraws two and a symbol redraws one."""

from codebreaker.core.app.row import contradicted
from codebreaker.core.app.state import Advice, State
from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import icon, pegs, symbol
from codebreaker.core.words import phrases

END = html('<li class="end" aria-hidden="true" data-reveal></li>')  # keeps the last row in view


def of_game(
    state: State, last: int = 0, against: tuple[int, ...] = (), are_given: bool = False
) -> Html:
    """Down to line `last`, or to the last guess allowed. Rows `against` are marked as broken.

    Rows that `are_given`, as a puzzle's are, are not called guesses.
    """
    t, game, advice = state.t, state.game, state.active.help or state.active.advice
    playing, against = not game.finished, against or tuple(contradicted(state) or ())
    first_blank = len(game.guesses) + playing + 1
    return listed(
        t,
        [
            _checked_rows(
                t,
                game.mode,
                game.rows,
                against,
                looks(advice),
                advice.verdicts if advice else (),
                are_given,
            ),
            draft(state, len(game.guesses) + 1) if playing else END,
            _to_come(first_blank, last or game.mode.guesses, game.mode.board.cells),
        ],
        are_given,
    )


def looks(advice: Advice | None) -> tuple[tuple[int, str], ...]:
    """The rows that it speaks of, each with the classes that light it and outline its cells."""
    rows, cells = (advice.rows, advice.cells) if advice else ((), ())
    outlines = [" look" + "".join([f" at-{cell + 1}" for cell in some]) for some in cells]
    return tuple(zip(rows, ["lit" + one for one in outlines] or ["lit"] * len(rows)))


def listed(t: Translator, items: list[Html], are_given: bool = False) -> Html:
    element = html(
        '<ol id="lines" class="lines" role="list" aria-label="{label}">{items}</ol>',
        label=t("Rows") if are_given else t("Guesses"),
        items=items,
    )
    return region("lines", element)


@remember(2)
def _checked_rows(
    t: Translator,
    mode: Mode,
    rows: tuple[Row, ...],
    against: tuple[int, ...],
    lit: tuple[tuple[int, str], ...],
    verdicts: tuple[tuple[str, str], ...],
    are_given: bool,
) -> Html:
    styles = ["against" if i in against else dict(lit).get(i, "") for i in range(len(rows))]
    if rows and rows[-1][1][0] == mode.board.cells:
        styles[-1] = "winning"
    lines = [
        _checked(
            t, mode, i + 1, row, styles[i], verdicts[i] if i < len(verdicts) else None, are_given
        )
        for i, row in enumerate(rows)
    ]
    return html("{lines}", lines=lines)


@remember(48)
def _checked(
    t: Translator,
    mode: Mode,
    number: int,
    row: Row,
    style: str,
    verdict: tuple[str, str] | None,
    is_given: bool,
) -> Html:
    copy = html(
        '<button type="button" id="copy-{number}" class="copy" data-do="copy {number}"'
        ' aria-label="{label}" title="{label}">{icon}</button>'
        '<span class="explain" data-do="explain {number}"></span>',
        number=number,
        label=t("Copy row {number} into your row", number=number)
        if is_given
        else t("Copy guess {number} into your row", number=number),
        icon=icon("copy"),
    )
    if verdict:
        copy = html(
            '{copy}<span class="verdict {verdict}" data-testid="verdict" data-verdict="{verdict}"'
            ' role="img" aria-label="{name}" title="{name}">{icon}</span>',
            copy=copy,
            verdict=verdict[0],
            name=verdict[1],
            icon=icon(verdict[0]),
        )
    return checked(t, mode, number, row, style, copy, is_given)


def checked(
    t: Translator,
    mode: Mode,
    number: int,
    row: Row,
    style: str,
    controls: Html,
    is_given: bool = False,
) -> Html:
    guess, feedback = row
    line = html(
        '<li id="line-{number}" class="line checked {style}" data-testid="row" data-code="{guess}"'
        ' data-solid="{solid}" data-hollow="{hollow}">'
        "{content}{controls}</li>",
        number=number,
        style=style,
        guess=guess,
        solid=feedback[0],
        hollow=feedback[1],
        content=row_content(t, mode, number, row, is_given),
        controls=controls,
    )
    return region(f"line-{number}", line)


def row_content(t: Translator, mode: Mode, number: int, row: Row, is_given: bool = False) -> Html:
    return html(
        '<span class="number" aria-hidden="true">{number}</span>'
        '<span class="unseen">{spoken}</span><span class="code">{cells}</span>{pegs}',
        number=number,
        spoken=phrases.spoken_row(t, mode, number, row, is_given),
        cells=[holder(digit, mode.as_digits) for digit in row[0]],
        pegs=pegs(row[1], len(row[0])),
    )


@remember(24)
def holder(digit: str, as_digits: bool) -> Html:
    return html("<span>{symbol}</span>", symbol=symbol(digit, as_digits))


def draft(state: State, number: int) -> Html:
    t, active, game = state.t, state.active, state.game
    row, cursor, mode = game.draft, active.cursor, game.mode
    upcoming = row.find(EMPTY) if cursor is None and not active.is_swapping else -1
    line = html(
        '<li id="line-{number}" class="line draft {tool}" data-testid="draft" data-code="{row}"'
        " data-reveal>"
        '<span class="number" aria-hidden="true">{number}</span>'
        '<span class="code" role="group" aria-label="{label}">{cells}</span>{pegs}</li>',
        tool="with-tool" if active.is_swapping else "",
        row=row,
        number=number,
        label=t("Your row"),
        cells=[_cell(t, mode, i, digit, i == cursor, i == upcoming) for i, digit in enumerate(row)],
        pegs=pegs((0, 0), len(row)),
    )
    return region(f"line-{number}", line)


@remember(96)
def _cell(t: Translator, mode: Mode, index: int, digit: str, chosen: bool, upcoming: bool) -> Html:
    return html(
        '<button type="button" id="cell-{number}" class="cell{upcoming}" data-do="cell {number}"'
        ' data-testid="cell-{number}" aria-label="{label}"{chosen}>{symbol}</button>',
        number=index + 1,
        upcoming=when(upcoming, "upcoming"),
        chosen=when(chosen, 'aria-current="true"'),
        label=phrases.spoken_cell(t, mode, index, digit),
        symbol=NOTHING if digit == EMPTY else symbol(digit, mode.as_digits),
    )


@remember(32)
def _to_come(first: int, last: int, cells: int) -> Html:
    return html("{lines}", lines=[_blank(number, cells) for number in range(first, last + 1)])


@remember(32)
def _blank(number: int, cells: int) -> Html:
    line = html(
        '<li id="line-{number}" class="line blank" aria-hidden="true">'
        '<span class="number">{number}</span><span class="code">{holes}</span></li>',
        number=number,
        holes=[html("<span></span>")] * cells,
    )
    return region(f"line-{number}", line)
