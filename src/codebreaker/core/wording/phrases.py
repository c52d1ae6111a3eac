"""Names and sentences for the things of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.game.game import CHALLENGE, EMPTY, PAST
from codebreaker.core.rules.modes import DAILY

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.review import Advice
    from codebreaker.core.rules.board import Feedback, Row
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.wording.translator import Translator


@remember(4)
def symbol_names(t: Translator) -> dict[str, str]:
    return {
        "1": t("circle"),
        "2": t("triangle"),
        "3": t("square"),
        "4": t("diamond"),
        "5": t("star"),
        "6": t("cross"),
        "7": t("hexagon"),
        "8": t("crescent"),
        EMPTY: t("empty"),
    }


def spoken_code(t: Translator, code: str) -> str:
    names = symbol_names(t)
    return ", ".join([names[symbol] for symbol in code])


def spoken_cell(t: Translator, cell: int, symbol: str) -> str:
    return t("Cell {number}: {symbol}", number=cell + 1, symbol=symbol_names(t)[symbol])


def spoken_pegs(t: Translator, pegs: Feedback) -> str:
    solid = t.plural("{n} solid", "{n} solid", pegs[0])
    return solid + ", " + t.plural("{n} hollow", "{n} hollow", pegs[1])


def spoken_row(t: Translator, number: int, row: Row) -> str:
    code, pegs = spoken_code(t, row[0]), spoken_pegs(t, row[1])
    return t("Guess {number}: {code}. Pegs: {pegs}.", number=number, code=code, pegs=pegs)


def codes_left(t: Translator, count: int) -> str:
    return t.plural("{n} code left", "{n} codes left", count)


def guess_count(t: Translator, count: int) -> str:
    return t.plural("{n} guess", "{n} guesses", count)


def points(t: Translator, score: int) -> str:
    return t.plural("{n} point", "{n} points", score)


def mode_name(t: Translator, mode: Mode) -> str:
    return {"classic": t("Classic"), "hard": t("Hard"), "daily": t("Daily")}[mode.name]


def game_title(t: Translator, game: Game) -> str:
    name = mode_name(t, game.mode)
    return name + " · " + t.day(game.day) if game.day else name


def game_marks(t: Translator, game: Game) -> list[str]:
    """What sets a game apart from an ordinary one."""
    marks = {CHALLENGE: [t("Challenge")], PAST: [t("Played later")]}.get(game.kind, [])
    return marks + [t("Assisted")] if game.assisted else marks


def outcome(t: Translator, game: Game) -> str:
    if game.won:
        return t("Code broken!")
    return t("You gave up") if game.guesses_left else t("Out of guesses")


def row_check_verdict(t: Translator, rows: list[int]) -> str:
    if not rows:
        return t("This row agrees with every earlier one.")
    numbers = ", ".join([str(row + 1) for row in rows])
    if len(rows) == 1:
        return t("This cannot be the secret: row {numbers} rules it out.", numbers=numbers)
    return t("This cannot be the secret: rows {numbers} rule it out.", numbers=numbers)


def spoken_symbol(t: Translator, symbol: str, crossed: bool) -> str:
    name = symbol_names(t)[symbol]
    return t("{symbol}, crossed out", symbol=name) if crossed else name


def tool_help(t: Translator, tool: str) -> str:
    if tool == "swap":
        return t("Choose two cells to swap.")
    return t("Choose the symbols to cross out, then press Cross out again.")


def hint_reason(t: Translator, game: Game, hint: Advice) -> str:
    if hint.codes == 1:
        return t("It is the only code left.")
    if game.guesses_left == 1:
        return t("Last guess: its chance to win is 1 in {codes}.", codes=t.number(hint.codes))
    expected = t.ratio(hint.total, hint.codes)
    if game.rows_against(hint.guess):
        return t(
            "Cannot win, but leaves the fewest codes: {expected} on average.", expected=expected
        )
    return t("Leaves the fewest codes: {expected} on average.", expected=expected)


def goal(t: Translator, mode: Mode, kind: str) -> tuple[str, str]:
    """A heading and a few words for a board with no rows yet."""
    words = t.plural(
        "Guess the {n} hidden symbol. Each peg stands for one right symbol, without saying which.",
        "Guess the {n} hidden symbols; any may repeat. "
        "Each peg stands for one right symbol, without saying which.",
        mode.board.cells,
    )
    if kind:
        heading = t("A challenge") if kind == CHALLENGE else t("A day that you missed")
        return heading, words + " " + t("The mode buttons lead back to your own games.")
    return t("One code a day, one go") if mode is DAILY else t("Break the secret code"), words
