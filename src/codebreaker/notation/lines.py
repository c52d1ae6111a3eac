"""Rows, one to a line, as an editor or a spreadsheet saves them."""

import re
from collections.abc import Iterable

from codebreaker.catalogues import translator_for
from codebreaker.core.translator import DEFAULT_LANGUAGE
from codebreaker.notation.pegs import REPLY_LABEL, may_be_pegs
from codebreaker.notation.rows import LONGEST_ROW, Notation, words_in
from codebreaker.solver import inputs
from codebreaker.solver.inputs import CLASSIC, Board, InvalidInputError, Row

_LABEL = re.compile(
    r"(guess|row|turn|move|try|attempt|ход|ряд|попытка|№)(?![^\W\d])[\s,;|:#№]*", re.IGNORECASE
)
_NUMBERING = re.compile(r"^[0-9]{1,2}[.)]\s+")
_NUMBER = re.compile(r"([0-9]{1,2})(:\s*|[\s,;|]+)")
_QUOTES = re.compile("[\"'“”«»]")
_NO_ROW = re.compile(r"#[\s,;|].*|```.*|sep=.?|[-:\s,;|]*")


def parse_rows(
    text: str | Iterable[str], *, board: Board | str = CLASSIC, alphabet: str | None = None
) -> list[Row]:
    """Rows as people write them, such as `1122=1,0` or `RRGG BW`: one to a line, or to an item.

    `alphabet` names the symbols in order. Raises InvalidInputError for what has no one reading.
    """
    parts = list(text) if isinstance(text, Iterable) and not isinstance(text, str) else [text]
    if not all(isinstance(part, str) for part in [*parts, "" if alphabet is None else alphabet]):
        raise InvalidInputError("Rows and an alphabet must be text.")
    notation = Notation(inputs.check_board(board), translator_for(DEFAULT_LANGUAGE), alphabet)
    return list(map(notation.parse_row, row_texts("\n".join(map(str, parts)), notation)))


def row_texts(text: str, notation: Notation) -> list[str]:
    """Without empty lines, comments, numbering, quotation marks, and titles on top."""
    lines = [_QUOTES.sub("", line).strip() for line in text.lstrip("\ufeff").splitlines()]
    lines = [line.strip("| ").rstrip(",;") for line in lines]
    lines = [_NUMBERING.sub("", line) for line in lines if not _NO_ROW.fullmatch(line)]
    lines = _with_replies_joined(lines, notation)
    first = next((n for n, line in enumerate(lines) if not _is_title(line, notation)), 0)
    return [without_label(line, n, notation) for n, line in enumerate(lines[first:], 1)]


def _with_replies_joined(lines: list[str], notation: Notation) -> list[str]:
    """A line such as `Reply: 1 bull` belongs to the guess above it."""
    joined: list[str] = []
    for line in lines:
        is_reply = re.match(REPLY_LABEL, line, re.IGNORECASE)
        if joined and is_reply and may_be_pegs(line, notation.board.cells):
            joined[-1] += " " + line
        else:
            joined.append(line)
    return joined


def _is_title(line: str, notation: Notation) -> bool:
    """It holds no guess, and does not end as a row does: that would be a row with a bad guess."""
    words = words_in(line)
    if not words or "=" in line or len(line) > LONGEST_ROW:
        return False
    if notation.holds_a_code(line) or notation.is_nearly_a_code(words):
        return False
    has_digit_codes = notation.code(notation.board.digits).isdigit()
    if has_digit_codes and _LABEL.match(line) and not re.search("[0-9]", line):  # guess, B, W
        return True
    endings = [" ".join(words[start:]) for start in range(1, len(words))]
    ends_in_pegs = any(may_be_pegs(ending, notation.board.cells) for ending in endings)
    return not (ends_in_pegs or notation.may_begin_a_code(words[0]))


def without_label(line: str, position: int, notation: Notation) -> str:
    """Such as `Guess 2:`, or a table's column of numbers. A spaced-out code has numbers too."""
    label = _LABEL.match(line)
    if label and not notation.is_code(label[1]):
        line = _NUMBERING.sub("", line[label.end() :])
    number = _NUMBER.match(line)
    if not number or notation.board.cells <= 2:
        return line
    rest = line[number.end() :]
    first, *pegs = words_in(rest) or [""]
    # In `1,1122,0` the first column may as well hold the solid pegs.
    is_column = int(number[1]) == position and notation.is_code(first) and pegs != ["0"]
    return rest if ":" in number[2] or is_column else line
