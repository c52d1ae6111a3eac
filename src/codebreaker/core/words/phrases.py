"""Names and sentences for the things of the game."""

from codebreaker.core.compat import remember
from codebreaker.core.game.game import EMPTY, Game
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.modes import DODGER, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.words import pegs


@remember(4)
def symbol_names(t: Translator, as_digits: bool) -> dict[str, str]:
    names = {
        "1": t("circle"),
        "2": t("triangle"),
        "3": t("square"),
        "4": t("diamond"),
        "5": t("star"),
        "6": t("cross"),
        "7": t("hexagon"),
        "8": t("crescent"),
        "9": t("heart"),
        "0": t("drop"),
    }
    names = {digit: digit for digit in names} if as_digits else names
    names[EMPTY] = t("empty")
    return names


def spoken_code(t: Translator, mode: Mode, code: str) -> str:
    names = symbol_names(t, mode.as_digits)
    return ", ".join([names[symbol] for symbol in code])


def spoken_cell(t: Translator, mode: Mode, cell: int, symbol: str) -> str:
    return t("Cell {number}: {symbol}", number=cell + 1, symbol=spoken_code(t, mode, symbol))


def spoken_row(t: Translator, mode: Mode, number: int, row: Row, is_given: bool = False) -> str:
    code, answer = spoken_code(t, mode, row[0]), pegs.counted(t, mode, row[1])
    if is_given:
        return t("Row {number}: {code}. It has {pegs}.", number=number, code=code, pegs=answer)
    if mode.as_digits:
        return t("Guess {number}: {code}. Answer: {pegs}.", number=number, code=code, pegs=answer)
    return t("Guess {number}: {code}. Pegs: {pegs}.", number=number, code=code, pegs=answer)


def spoken_symbol(t: Translator, mode: Mode, symbol: str, crossed: bool) -> str:
    name = spoken_code(t, mode, symbol)
    return t("{symbol}, crossed out", symbol=name) if crossed else name


def codes_left(t: Translator, count: int) -> str:
    return t.plural("{n} code left", "{n} codes left", count)


def guess_count(t: Translator, count: int) -> str:
    return t.plural("{n} guess", "{n} guesses", count)


def points(t: Translator, score: int) -> str:
    return t.plural("{n} point", "{n} points", score)


@remember(16)
def mode_name(t: Translator, mode: Mode) -> str:
    board = mode.board
    size = f"{board.cells}×{board.symbols}"
    return {
        "classic": t("Classic"),
        "hard": t("Hard"),
        "daily": t("Daily"),
        "dodger": t("Dodging code"),
        "3x4": t("Easy"),
        "4x6-unique": t("No repeats"),
        "4x10-unique": t("Bulls and Cows"),
        "6x8": t("Giant"),
    }.get(mode.key) or (size if board.repeats else t("{size}, no repeats", size=size))


def rank_name(t: Translator, rank: str) -> str:
    return t("Pro") if rank == "pro" else t("Expert")


def game_tags(t: Translator, game: Game) -> list[str]:
    """What sets a game apart from an ordinary one."""
    tags = [t("Second result")] if game.duplicate else [t("Played later")] if game.late else []
    return tags + [t("Assisted")] if game.assisted else tags


def outcome(t: Translator, game: Game) -> str:
    if game.won:
        return cracked_in(t, len(game.guesses))
    return t("Not this time")


def cracked_in(t: Translator, count: int) -> str:
    return t.plural("Cracked in {n} guess", "Cracked in {n} guesses", count)


def secret_was(t: Translator, game: Game) -> str:
    """A code that dodges is no one code until the rows leave only one."""
    is_open = game.mode == DODGER and game.remaining > 1
    return t("It could have been") if is_open else t("The secret was")


def row_warning(t: Translator, game: Game) -> str:
    """What is wrong with spending the unfinished row, if anything is."""
    if game.repeated_symbol:
        name = spoken_code(t, game.mode, game.repeated_symbol)
        return t("No repeats on this board, and your row repeats one: {symbol}.", symbol=name)
    if game.draft in game.guesses:
        number = game.guesses.index(game.draft) + 1
        return t("Row {number} is the same, so you know its answer.", number=number)
    return ""


def row_check_verdict(t: Translator, rows: list[int]) -> str:
    if not rows:
        return t("This row agrees with every earlier one.")
    numbers = ", ".join([str(row + 1) for row in rows])
    if len(rows) == 1:
        return t("This cannot be the secret: row {numbers} rules it out.", numbers=numbers)
    return t("This cannot be the secret: rows {numbers} rule it out.", numbers=numbers)


def place_name(t: Translator, place: int) -> str:
    return t("Cell {number}", number=place) if place else t("Whole code")


def spoken_note(t: Translator, mode: Mode, place: int, symbol: str, state: str) -> str:
    said = {"open": t("open"), "out": t("out"), "sure": t("sure") if place else t("in")}[state]
    return f"{place_name(t, place)}, {spoken_code(t, mode, symbol)}: {said}"


def goal(t: Translator, mode: Mode) -> str:
    """A few words for a board with no rows yet."""
    cells, guesses = mode.board.cells, guess_count(t, mode.guesses)
    if mode.as_digits:
        task = t.plural(
            "Find the {n} hidden digit in {guesses}.",
            "Find the {n} hidden digits in {guesses}.",
            cells,
            guesses=guesses,
        )
    else:
        task = t.plural(
            "Find the {n} hidden symbol in {guesses}.",
            "Find the {n} hidden symbols in {guesses}.",
            cells,
            guesses=guesses,
        )
    return task + " " + (t("They may repeat.") if mode.board.repeats else t("They all differ."))


def cells_to_fill(t: Translator, game: Game) -> str:
    return t.plural(
        "Fill {n} more cell first.", "Fill {n} more cells first.", game.draft.count(EMPTY)
    )


def has_run_out(t: Translator, game: Game) -> str:
    return t(
        "This is the code of {day}, and it no longer counts for the streak.",
        day=t.day(game.day, False),
    )


def streak(t: Translator, count: int) -> str:
    return t.plural("{n}-day streak", "{n}-day streak", count)
