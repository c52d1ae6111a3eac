"""A clue, and the text by which a saved game remembers it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import parse_fact
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.rules.board import Board, Row

_MARKED = " marked"


class Clue(Value):
    board: Board
    technique: str
    facts: list[Fact]  # all that is new of what follows
    rows: tuple[int, ...]  # They prove the facts.
    needs: int  # the mask of the clues that lead to it, among those that its reasoner found
    # The rest is for its words.
    cited: list[tuple[int, Row]]  # The rows that it talks about, by number. Premises need the rest.
    premises: list[Fact]
    cells: Sequence[int] = ()  # those that the argument turns on
    scoring: str = ""  # the symbols that earn a row's pegs
    went: str = ""  # the symbols that one row has and the other lacks, and the other way round
    came: str = ""
    verdict: str = ""  # how a supposition gives the last cited row the wrong pegs
    forced: Sequence[Fact] = ()  # what the first cited row makes of a supposition
    cases: Sequence[tuple[str, int, Row]] = ()  # codes, each with a row that rules it out

    def record(self, turn: int, is_given: bool = True) -> str:
        """Such as `cell 2:56;count 3:0 by 1,3 at 4`, and ` marked` if the player knew it first."""
        facts, rows = ";".join([fact.text for fact in self.facts]), self.row_numbers
        return f"{facts} by {rows} at {turn}" + ("" if is_given else _MARKED)

    @property
    def row_numbers(self) -> str:
        return ",".join([str(row + 1) for row in self.rows])

    def cells_to_look_at(self, guess: str) -> tuple[int, ...]:
        """Of a cited row."""
        symbols = self.scoring + self.went + self.came
        named = [cell for cell, symbol in enumerate(guess) if symbol in symbols]
        return tuple(self.cells or named or range(len(guess)))


class Record(Value):
    facts: list[Fact]
    rows: int  # their mask
    turn: int  # the rows that there were when it was told; 0 if an earlier release told it
    is_given: bool


def count_given(told: Sequence[str]) -> int:
    """The clues and the corrections of notes."""
    return len([record for record in told if not record.endswith(_MARKED)])


def parse_record(board: Board, rows: Sequence[Row], text: str) -> Record | None:
    """None if it is not one for this board and these rows."""
    said, _, rest = text.replace(_MARKED, "").partition(" by ")
    listed, _, turn = rest.partition(" at ")
    numbers = [str(row + 1) for row in range(len(rows))]
    facts = [fact for fact in [parse_fact(board, one) for one in said.split(";")] if fact]
    if not facts or not all(number in numbers for number in listed.split(",") + [turn or "1"]):
        return None
    mask = sum({1 << numbers.index(number) for number in listed.split(",")})
    return Record(facts=facts, rows=mask, turn=int(turn or 0), is_given=not text.endswith(_MARKED))
