"""The board: the secret, the checked rows, the unfinished row and the rows still to come."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY
from codebreaker.core.view.html import NOTHING, html, region, when
from codebreaker.core.view.pieces import button, icon, pegs, symbol, symbols
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.rules.board import Row
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def board(state: State) -> Html:
    t, game = state.t, state.game
    return html(
        '<section id="board" class="board" data-testid="board" data-mode="{mode}"'
        ' data-status="{status}" aria-label="{label}" tabindex="-1"{home}>'
        "{lid}{body}{intro}</section>",
        mode=game.mode.name,
        status=game.status,
        label=t("Board"),
        home=when(not game.finished, "data-home"),
        lid=_lid(t, game.secret if game.finished else "", game.mode.board.cells, _caption(state)),
        body=_pause_screen(t) if game.paused else _lines(state),
        intro=NOTHING if game.guesses or game.paused else _intro(t, game.mode, game.kind),
    )


@remember(2)
def _intro(t: Translator, mode: Mode, kind: str) -> Html:
    heading, words = phrases.goal(t, mode, kind)
    return html('<p class="intro"><b>{heading}</b> {words}</p>', heading=heading, words=words)


def _caption(state: State) -> str:
    game = state.game
    if game.day:
        return state.t.day(game.day, with_year=game.day[:4] != state.today[:4])
    return state.t("Challenge") if game.kind else state.t("Secret")


@remember(2)
def _lid(t: Translator, secret: str, cells: int, caption: str) -> Html:
    if secret:
        label = t("The secret: {code}.", code=phrases.spoken_code(t, secret))
        code, pieces = html(' data-code="{code}"', code=secret), symbols(secret)
    else:
        label, code, pieces = t("The secret is covered."), NOTHING, [icon("covered")] * cells
    return html(
        '<div id="lid" class="line lid"><span class="number">{lock}</span>'
        '<div class="code" data-testid="secret"{code} role="img" aria-label="{label}">{cells}</div>'
        '<span class="caption">{caption}</span></div>',
        lock=icon("unlocked" if secret else "locked"),
        code=code,
        label=label,
        cells=[html("<span>{piece}</span>", piece=piece) for piece in pieces],
        caption=caption,
    )


def _pause_screen(t: Translator) -> Html:
    return html(
        '<div class="pause-screen"><h2>{title}</h2><p>{text}</p>{resume}</div>',
        title=t("Paused"),
        text=t("The clock is stopped, and the rows are hidden."),
        resume=button("pause", [icon("play"), t("Resume")], "resume", "primary"),
    )


def _lines(state: State) -> Html:
    """Each line is a region, so that a guess redraws two lines and a symbol redraws one."""
    t, game = state.t, state.game
    playing, against = not game.finished, tuple(state.contradicted_rows or ())
    return html(
        '<ol id="lines" class="lines" aria-label="{label}"{scrolls}>{checked}{draft}{blank}</ol>',
        label=t("Guesses"),
        # With no button left inside, the list itself must take the focus to be scrolled.
        scrolls=when(game.finished, 'tabindex="0"'),
        checked=_checked_rows(t, game.rows, playing, against),
        draft=_draft(state) if playing else NOTHING,
        blank=_to_come(len(game.guesses) + playing + 1, game.mode.guesses, game.mode.board.cells),
    )


@remember(2)
def _checked_rows(
    t: Translator, rows: tuple[Row, ...], can_copy: bool, against: tuple[int, ...]
) -> Html:
    lines = [_checked(t, i + 1, row, can_copy, i in against) for i, row in enumerate(rows)]
    return html("{lines}", lines=lines)


@remember(48)
def _checked(t: Translator, number: int, row: Row, can_copy: bool, contradicted: bool) -> Html:
    line = html(
        '<li id="line-{number}" class="line checked{against}" data-testid="row" data-code="{guess}"'
        ' data-solid="{solid}" data-hollow="{hollow}">'
        '<span class="number" aria-hidden="true">{mark}</span>{content}{copy}</li>',
        number=number,
        against=when(contradicted, "against"),
        guess=row[0],
        solid=row[1][0],
        hollow=row[1][1],
        mark=icon("warning") if contradicted else number,
        content=_guess_and_pegs(t, number, row),
        copy=_copy_button(t, number) if can_copy else NOTHING,
    )
    return region(f"line-{number}", line)


@remember(48)
def _guess_and_pegs(t: Translator, number: int, row: Row) -> Html:
    guess, feedback = row
    return html(
        '<span class="unseen">{spoken}</span><span class="code">{cells}</span>{pegs}',
        spoken=phrases.spoken_row(t, number, row),
        cells=[_holder(digit) for digit in guess],
        pegs=pegs(feedback, len(guess)),
    )


@remember(24)
def _copy_button(t: Translator, number: int) -> Html:
    return html(
        '<button type="button" id="copy-{number}" class="copy" data-do="copy {number}"'
        ' aria-label="{label}" title="{label}">{icon}</button>',
        number=number,
        label=t("Copy guess {number} into your row", number=number),
        icon=icon("copy"),
    )


@remember(16)
def _holder(digit: str) -> Html:
    return html("<span>{symbol}</span>", symbol=symbol(digit))


def _draft(state: State) -> Html:
    t, draft, cursor = state.t, state.game.draft, state.cursor
    number = len(state.game.guesses) + 1
    upcoming = draft.find(EMPTY) if cursor is None and not state.tool else -1
    line = html(
        '<li id="line-{number}" class="line draft{swapping}" data-testid="draft"'
        ' data-code="{draft}" data-reveal="{number}{draft}">'
        '<span class="number" aria-hidden="true">{number}</span>'
        '<span class="code" role="group" aria-label="{label}">{cells}</span>{pegs}</li>',
        swapping=when(state.tool == "swap", "swapping"),
        draft=draft,
        number=number,
        label=t("Your row"),
        cells=[_cell(t, i, digit, i == cursor, i == upcoming) for i, digit in enumerate(draft)],
        pegs=pegs((0, 0), len(draft)),
    )
    return region(f"line-{number}", line)


@remember(96)
def _cell(t: Translator, index: int, digit: str, chosen: bool, upcoming: bool) -> Html:
    return html(
        '<button type="button" id="cell-{number}" class="cell{upcoming}" data-do="cell {number}"'
        ' data-testid="cell-{number}" aria-label="{label}"{chosen}>{symbol}</button>',
        number=index + 1,
        upcoming=when(upcoming, "upcoming"),
        chosen=when(chosen, 'aria-current="true"'),
        label=phrases.spoken_cell(t, index, digit),
        symbol=NOTHING if digit == EMPTY else symbol(digit),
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
