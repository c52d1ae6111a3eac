"""The rows that a command is given: as its arguments, or on standard input."""

import json
import os
import re
import stat
import sys
from contextlib import suppress

from codebreaker import CLASSIC, Board, InvalidInputError, TooLargeError, pegs
from codebreaker.cli.exits import CommandError, complain
from codebreaker.cli.language import t
from codebreaker.notation.lines import row_texts, without_label
from codebreaker.notation.rows import BLANK, Notation, UnknownSymbolError, UnreadableRowError
from codebreaker.solver.inputs import Row

_STANDARD_INPUT = "-"
_MOST_BYTES = 100_000


def read_rows(
    arguments: list[str], notation: Notation, secret: str | None = None, takes_secret: bool = False
) -> list[Row]:
    """With a secret, a guess needs no pegs. Raises CommandError."""
    if not arguments and _is_redirected():
        complain(t("Note: standard input was not read. To take rows from it, add - as a row."))
    texts: list[str] = []
    for argument in arguments:
        if argument == _STANDARD_INPUT:
            texts += _standard_input(notation)
        else:
            texts.append(without_label(argument, len(texts) + 1, notation))
    try:
        code = None if secret is None else notation.parse_code(secret)
        return [
            _against(code, text, notation) if code else notation.parse_row(text) for text in texts
        ]
    except InvalidInputError as error:
        said = [str(error), *_advice(error, texts + ([secret] if secret else []), notation)]
        if takes_secret and secret is None and all(map(notation.is_code, texts)):
            said.append(t("Or give --secret, and the guesses need no pegs."))
        elif isinstance(error, UnreadableRowError) and _STANDARD_INPUT not in arguments:
            said.append(t("Put it in quotes if it has spaces or a semicolon."))
        raise CommandError(" ".join(said)) from None


def at_least_one(rows: list[Row], notation: Notation) -> list[Row]:
    """Raises CommandError."""
    if not rows:
        raise CommandError(
            t("Give at least one ROW, such as {sample}", sample=notation.sample_row())
        )
    return rows


def _against(secret: str, text: str, notation: Notation) -> Row:
    try:
        guess = notation.parse_code(text)
    except InvalidInputError as error:
        try:
            guess, given = notation.parse_row(text)
        except InvalidInputError:
            if text.replace(BLANK, "").isalnum():
                raise error from None
            raise
        if given != pegs(secret, guess):
            right = notation.row((guess, pegs(secret, guess)))
            raise CommandError(
                t("{text} does not fit the secret, which gives {row}", text=repr(text), row=right)
            ) from None
    return guess, pegs(secret, guess)


def _advice(error: InvalidInputError, texts: list[str], notation: Notation) -> list[str]:
    """For rows in digits that do not suit the board: the options that they may need."""
    if notation.code(notation.board.digits) != notation.board.digits:
        return []
    if not notation.rules.blanks and BLANK in "".join(texts):
        return []
    board = _board_of(texts) if notation.board == CLASSIC else None
    said = [t("These rows look like those of --board {name}.", name=board.name)] if board else []
    may_count_from_zero = not board or (board.cells, board.symbols) == (CLASSIC.cells, 10)
    if isinstance(error, UnknownSymbolError) and may_count_from_zero:
        said.append(t("For other symbols, give --alphabet."))
    return said


def _board_of(texts: list[str]) -> Board | None:
    """The least board, other than Classic, on which every guess is a code."""
    found = [re.match(r"\s*([0-9]{3,})(?![0-9_])", text) for text in texts]
    guesses = [one[1] for one in found if one]
    if len(guesses) < len(texts) or len(set(map(len, guesses))) != 1:
        return None
    digits = "".join(guesses)
    with suppress(TooLargeError):
        board = Board(
            len(guesses[0]), 10 if "0" in digits else max(int(max(digits)), CLASSIC.symbols)
        )
        return None if board == CLASSIC else board
    return None


def _standard_input(notation: Notation) -> list[str]:
    data = sys.stdin.buffer.read(_MOST_BYTES + 1) if sys.stdin else b""
    if len(data) > _MOST_BYTES:
        raise CommandError(
            t("Standard input may have up to {most} bytes.", most=t.number(_MOST_BYTES))
        )
    if not (texts := row_texts(data.decode(json.detect_encoding(data), "replace"), notation)):
        raise CommandError(t("Standard input has no rows."))
    return texts


def _is_redirected() -> bool:
    try:
        kind = os.fstat(sys.stdin.fileno()).st_mode
    except (AttributeError, OSError):  # It is closed, or is no file at all.
        return False
    return stat.S_ISFIFO(kind) or stat.S_ISREG(kind)
