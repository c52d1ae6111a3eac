"""Codes and rows as a player writes them: in digits, or in an alphabet of their own."""

import re
import unicodedata

from codebreaker import Board
from codebreaker.cli.exits import CommandError
from codebreaker.cli.language import t
from codebreaker.cli.pegs import parse_pegs
from codebreaker.solver.inputs import Pegs, Row

_BETWEEN_SYMBOLS = re.compile(r"[\s,;]+")
_BEFORE_PEGS = re.compile("=>|->|[=:→]")


class Notation:
    """Reads and writes one board's codes. Whatever cannot be read raises CommandError."""

    def __init__(self, board: Board, alphabet: str | None = None) -> None:
        self.board = board
        self._names = list(board.digits) if alphabet is None else _parse_alphabet(alphabet, board)
        self._has_words = any(len(name) > 1 for name in self._names)
        self._digit_of = dict(zip(map(str.casefold, self._names), board.digits, strict=True))
        self._name_of = dict(zip(board.digits, self._names, strict=True))

    def code(self, code: str) -> str:
        return ("," if self._has_words else "").join(self._name_of[digit] for digit in code)

    def row(self, row: Row) -> str:
        return f"{self.code(row[0])}={row[1][0]},{row[1][1]}"

    def sample_row(self) -> str:
        index = self.board.index_of("1122") if self.board.name == "4x6" else 0
        return self.row((self.board.code_at(index), (1, 0)))

    def parse_code(self, text: str) -> str:
        code = "".join(self._parse_symbol(piece, text) for piece in self._pieces(text))
        if len(code) != self.board.cells:
            raise CommandError(
                t.plural(
                    "{text} is not a code: it takes {n} symbol.",
                    "{text} is not a code: it takes {n} symbols.",
                    self.board.cells,
                    text=repr(text),
                )
            )
        if not self.board.is_code(code):
            raise CommandError(
                t("{text} repeats a symbol, which this board does not allow.", text=repr(text))
            )
        return code

    def parse_pegs(self, text: str) -> Pegs:
        return parse_pegs(text, self.board.cells)

    def parse_row(self, text: str) -> Row:
        if not is_row(text):
            raise CommandError(
                t(
                    "Cannot read the row {text}. Write the guess, then its solid and hollow pegs: "
                    "{sample}. Put it in quotes if it has spaces or a semicolon.",
                    text=repr(text),
                    sample=self.sample_row(),
                )
            )
        guess, pegs = _BEFORE_PEGS.split(text, maxsplit=1)
        return self.parse_code(guess.strip()), self.parse_pegs(pegs.strip())

    def _pieces(self, text: str) -> list[str]:
        """The text of each symbol."""
        bare = _plain(text).casefold().strip()
        if bare[:1] + bare[-1:] in ("()", "[]") and bare[0] not in self._digit_of:
            bare = bare[1:-1]
        if not any("-" in name for name in self._names):
            bare = bare.replace("-", " ")
        pieces = _split(bare)
        if len(pieces) == 1 and (not self._has_words or self._may_be_initials(pieces[0])):
            return list(pieces[0])
        if self._has_words or all(len(piece) == 1 for piece in pieces):
            return pieces
        if len(set(map(len, pieces))) == 1 and pieces == bare.split():  # such as 112 233
            return list("".join(pieces))
        raise CommandError(
            t(
                "In {text}, it is unclear whether {piece} is one symbol. "
                "Separate every symbol from the next, or none.",
                text=repr(text),
                piece=repr(max(pieces, key=len)),
            )
        )

    def _may_be_initials(self, word: str) -> bool:
        return len(word) == self.board.cells and word not in self._digit_of

    def _parse_symbol(self, piece: str, text: str) -> str:
        """A name, or a beginning that only one name has."""
        if piece in self._digit_of:
            return self._digit_of[piece]
        meant = [name for name in self._names if name.casefold().startswith(piece)]
        if len(meant) == 1:
            return self._digit_of[meant[0].casefold()]
        values = {
            "text": repr(text),
            "piece": repr(piece),
            "names": ", ".join(meant or self._names),
        }
        if meant:
            raise CommandError(t("In {text}, {piece} could be any of {names}.", **values))
        if self._names == list(self.board.digits):
            raise CommandError(
                t(
                    "In {text}, {piece} is no symbol: they run from {first} to {last}. "
                    "For others, give --alphabet.",
                    first=self._names[0],
                    last=self._names[-1],
                    **values,
                )
            )
        raise CommandError(t("In {text}, {piece} is no symbol: they are {names}.", **values))


def is_row(text: str) -> bool:
    """Whether it has a guess as well as pegs."""
    return bool(_BEFORE_PEGS.search(text))


def _parse_alphabet(text: str, board: Board) -> list[str]:
    names = _split(_plain(text))
    if len(names) == 1 and board.symbols > 1:
        names = list(names[0])
    if len(names) != board.symbols:
        raise CommandError(
            t(
                "The alphabet must name each of the board's symbols: {needed}, and not {given}. "
                "For another board, give --board.",
                needed=board.symbols,
                given=len(names),
            )
        )
    folded = [name.casefold() for name in names]
    for name in names:
        if is_row(name):
            raise CommandError(
                t("{text} cannot be a symbol: it would begin the pegs.", text=repr(name))
            )
        if folded.count(name.casefold()) > 1:
            raise CommandError(
                t("The alphabet has {text} twice, if letter case is ignored.", text=repr(name))
            )
    return names


def _split(text: str) -> list[str]:
    return [piece for piece in _BETWEEN_SYMBOLS.split(text) if piece]


def _plain(text: str) -> str:
    """One character for each letter or emoji, however the keyboard composed it."""
    return unicodedata.normalize("NFC", text).replace("\N{VARIATION SELECTOR-16}", "")
