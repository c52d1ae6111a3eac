"""Rows, one to a line, as an editor or a spreadsheet saves them."""

import re
from collections.abc import Iterable

from codebreaker.catalogues import translator_for
from codebreaker.core.translator import DEFAULT_LANGUAGE
from codebreaker.notation.rows import Notation
from codebreaker.solver import inputs
from codebreaker.solver.inputs import CLASSIC, Board, InvalidInputError, Row

_NUMBERING = re.compile(r"^[0-9]{1,2}[.)]\s+")
_PEGS = re.compile(r"[0-9]{1,2}|([0-9]\w){2}|[-+bwxo●○]+", re.IGNORECASE)
_QUOTES = re.compile("[\"'“”«»]")
_NO_ROW = re.compile(r"#\s.*|```.*|sep=.?|[\s,;|]*")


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
    lines = [
        _QUOTES.sub("", line).strip().rstrip(",;|") for line in text.lstrip("\ufeff").splitlines()
    ]
    lines = [_NUMBERING.sub("", line) for line in lines if not _NO_ROW.fullmatch(line)]
    first = next((n for n, line in enumerate(lines) if not _is_title(line, notation)), 0)
    return lines[first:]


def _is_title(line: str, notation: Notation) -> bool:
    """It neither begins as a row does, nor ends as one: that would be a row with a bad guess."""
    words = re.split(r"[\s,;|:]+", line)
    ends_in_pegs = len(words) > 1 and _PEGS.fullmatch(words[-1])
    has_a_guess = notation.may_begin_a_code(words[0]) or notation.is_nearly_a_code(words)
    return not ("=" in line or ends_in_pegs or has_a_guess)
