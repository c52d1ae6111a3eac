"""Codes and rows as a player writes them: in digits, or in an alphabet of their own."""

import re
import unicodedata

from codebreaker.core.rules.real_boards import USUAL_RULES, HouseRules
from codebreaker.core.translator import Translator
from codebreaker.notation.pegs import REPLY_LABEL, parse_pegs
from codebreaker.solver.inputs import Board, InvalidInputError, Pegs, Row, row_text

_BETWEEN_SYMBOLS = re.compile(r"[\s,;]+")
_BEFORE_PEGS = re.compile("=>|->|[=:→]")
_GAP = re.compile(r"[\s,;|]+")
_DASH_BEFORE_NUMBER = re.compile(r"^[-–—]\s+(?=[(\[]?[0-9])")
_BEFORE_REPLY = re.compile(r"[-–—\s,;.|=>:→]*" + REPLY_LABEL, re.IGNORECASE)
LONGEST_ROW = 400
BLANK = "_"


class UnknownSymbolError(InvalidInputError):
    """Perhaps the row is of another board, or of another alphabet."""


class UnreadableRowError(InvalidInputError):
    """Nothing in it is a guess followed by pegs."""


class Notation:
    """Reads and writes one board's codes. Its errors are in the language of `t`."""

    def __init__(
        self,
        board: Board,
        t: Translator,
        alphabet: str | None = None,
        rules: HouseRules = USUAL_RULES,
    ) -> None:
        self.board = board
        self.t = t
        self.rules = rules
        self._names = (
            list(board.digits) if alphabet is None else _parse_alphabet(t, alphabet, board)
        )
        self._has_words = any(len(name) > 1 for name in self._names)
        self._digit_of = dict(zip(map(str.casefold, self._names), board.digits, strict=True))
        self._name_of = dict(zip(board.digits, self._names, strict=True))
        self._name_of[BLANK] = BLANK
        if rules.blanks:
            self._digit_of.setdefault(BLANK, BLANK)

    def code(self, code: str) -> str:
        return ("," if self._has_words else "").join(self._name_of[digit] for digit in code)

    def row(self, row: Row) -> str:
        return row_text((self.code(row[0]), row[1]))

    def sample_row(self) -> str:
        index = self.board.index_of("1122") if self.board.name == "4x6" else 0
        return self.row((self.board.code_at(index), (1, 0)))

    def parse_code(self, text: str) -> str:
        t = self.t
        code = "".join(self._parse_symbol(piece, text) for piece in self._pieces(text))
        if len(code) != self.board.cells:
            raise InvalidInputError(
                t.plural(
                    "{text} is not a code: it takes {n} symbol.",
                    "{text} is not a code: it takes {n} symbols.",
                    self.board.cells,
                    text=repr(text),
                )
            )
        symbols = code.replace(BLANK, "")
        if len(set(symbols)) < len(symbols) and not (self.board.repeats or self.rules.any_guess):
            raise InvalidInputError(
                t("{text} repeats a symbol, which this board does not allow.", text=repr(text))
            )
        return code

    def parse_pegs(self, text: str) -> Pegs:
        return parse_pegs(self.t, text, self.board.cells)

    def parse_row(self, text: str) -> Row:
        t = self.t
        if len(text) > LONGEST_ROW:
            raise InvalidInputError(t("A row may have up to {most} characters.", most=LONGEST_ROW))
        if label := _BEFORE_REPLY.search(text):
            guess, pegs = text[: label.start()], text[label.end() :]
            if guess:
                return self.parse_code(guess), self._pegs_in_row(pegs.strip(), text)
            text = pegs  # It labels the whole row.
        first, *rest = _GAP.split(text.strip(), maxsplit=1)
        has_named_pegs = rest and rest[0][:1].isalpha() and self.is_code(first)  # 1122 black: 1
        if is_row(text) and not has_named_pegs:
            guess, pegs = _BEFORE_PEGS.split(text, maxsplit=1)
            return self.parse_code(guess.strip()), self._pegs_in_row(pegs.strip(), text)

        # Nothing says where the guess ends, so each gap is tried.
        bare, rows = text.strip(" \t,;|"), set()
        cause: InvalidInputError | None = None
        for gap in _GAP.finditer(bare):
            try:
                code = self.parse_code(bare[: gap.start()])
            except InvalidInputError as error:
                cause = cause or (error if isinstance(error, UnknownSymbolError) else None)
                continue
            rows.add((code, self._pegs_in_row(bare[gap.end() :], text)))
        if len(rows) == 1:
            return rows.pop()
        raise cause or UnreadableRowError(
            t(
                "Cannot read the row {text}. Write the guess, then its solid and hollow pegs: "
                "{sample}.",
                text=repr(text),
                sample=self.sample_row(),
            )
        )

    def is_code(self, text: str) -> bool:
        try:
            return bool(self.parse_code(text))
        except InvalidInputError:
            return False

    def holds_a_code(self, text: str) -> bool:
        """As one of its words, or as several in a row."""
        words, cells = words_in(text), self.board.cells
        runs = [" ".join(words[start : start + cells]) for start in range(len(words) - cells + 1)]
        return any(map(self.is_code, words + runs))

    def may_begin_a_code(self, word: str) -> bool:
        is_letters = not self._has_words and not self._names[0].isdigit()
        has_name = any(name.casefold().startswith(word.casefold()) for name in self._names)
        is_word = word.replace("\N{REPLACEMENT CHARACTER}", "a").isalpha()
        return has_name or not is_word or (is_letters and len(word) == self.board.cells)

    def is_nearly_a_code(self, words: list[str]) -> bool:
        pieces = words if self._has_words else words[0]
        return sum(piece.casefold() in self._digit_of for piece in pieces) >= self.board.cells - 1

    def _pegs_in_row(self, pegs: str, row: str) -> Pegs:
        try:
            return self.parse_pegs(_DASH_BEFORE_NUMBER.sub("", pegs))
        except InvalidInputError:
            if not (self.board.cells > 2 and self.holds_a_code(pegs)):
                raise
        t = self.t
        raise InvalidInputError(
            t("{text} holds several rows. Give each its own line or argument.", text=repr(row))
        )

    def _pieces(self, text: str) -> list[str]:
        """The text of each symbol."""
        t, bare = self.t, _plain(text).casefold().strip()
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
        raise InvalidInputError(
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
        t = self.t
        if piece in self._digit_of:
            return self._digit_of[piece]
        if piece == BLANK:
            raise UnknownSymbolError(
                t("{text} has a blank, which only the command solve takes.", text=repr(text))
            )
        meant = [name for name in self._names if name.casefold().startswith(piece)]
        if len(meant) == 1:
            return self._digit_of[meant[0].casefold()]
        values = {
            "text": repr(text),
            "piece": repr(piece),
            "names": ", ".join(meant or self._names),
        }
        if meant:
            raise InvalidInputError(t("In {text}, {piece} could be any of {names}.", **values))
        if self._names == list(self.board.digits):
            ends = {"first": self._names[0], "last": self._names[-1]}
            raise UnknownSymbolError(
                t(
                    "In {text}, {piece} is no symbol: they run from {first} to {last}.",
                    **values,
                    **ends,
                )
            )
        raise UnknownSymbolError(t("In {text}, {piece} is no symbol: they are {names}.", **values))


def is_row(text: str) -> bool:
    """Whether it has a sign between a guess and pegs."""
    return bool(_BEFORE_PEGS.search(text))


def words_in(text: str) -> list[str]:
    return [word for word in _GAP.split(_BEFORE_PEGS.sub(" ", text)) if word]


def _parse_alphabet(t: Translator, text: str, board: Board) -> list[str]:
    names = _split(_plain(text))
    if len(names) == 1 and board.symbols > 1:
        names = list(names[0])
    if len(names) != board.symbols:
        raise InvalidInputError(
            t(
                "The alphabet must name each of the board's symbols: {needed}, and not {given}. "
                "Or choose another board.",
                needed=board.symbols,
                given=len(names),
            )
        )
    folded = [name.casefold() for name in names]
    for name in names:
        if is_row(name):
            raise InvalidInputError(
                t("{text} cannot be a symbol: it would begin the pegs.", text=repr(name))
            )
        if folded.count(name.casefold()) > 1:
            raise InvalidInputError(
                t("The alphabet has {text} twice, if letter case is ignored.", text=repr(name))
            )
    return names


def _split(text: str) -> list[str]:
    return [piece for piece in _BETWEEN_SYMBOLS.split(text) if piece]


def _plain(text: str) -> str:
    """One character for each letter or emoji, however the keyboard composed it."""
    return unicodedata.normalize("NFC", text).replace("\N{VARIATION SELECTOR-16}", "")
