"""Deduces one clue after another, always the simplest that is news.

The work pauses here, and nowhere below: between rows, records and a technique's cases. The page
needs that, since it collects garbage only between calls, and its thread may not be held for long.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from codebreaker.core.coach.clues.facts import Fact, codes_where, merged, parse_fact
from codebreaker.core.coach.clues.knowledge import MOST_CLAUSES, Argument, Knowledge, rows_in
from codebreaker.core.coach.clues.suppositions import by_size, clauses_of
from codebreaker.core.coach.clues.techniques import DEEPEST, TECHNIQUES
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board, Row

Result = TypeVar("Result")
Work: TypeAlias = Generator[None, None, Result]

_MARKED = " marked"
CORRECTED = "wrong "  # begins the record of a correction
_CODES_A_SLICE = 100_000  # pauses × the board's size
NO_LIMIT = 10**9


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


class Reasoner:
    """Run `read` before all else. Once `known.steps` reach the `limit`, it finds no more."""

    def __init__(self, board: Board, rows: Sequence[Row], limit: int = NO_LIMIT) -> None:
        self.known = Knowledge(board, rows)
        self.limit = limit
        self.found: list[Clue] = []
        # What the rows alone show never changes, so those searches go on from where they stopped.
        self._under_way = {one.name: one.cases(self.known) for one in TECHNIQUES if not one.builds}

    def read(self, told: Sequence[str] = ()) -> Work[list[str]]:
        """Takes in the rows and what was told, and returns those records that are sound."""
        known, board, sound = self.known, self.known.board, []
        known.steps += by_size(board, (0, board.symbols, board.symbols))
        # On a large board, each set takes a slice to build on its first use.
        for cell in range(board.cells):
            known.sets.holding(cell, board.digits[0])
            yield None
        for symbol in board.digits:
            known.sets.with_copies(symbol)
            yield None
        for row in known.rows:
            known.read(row)
            yield None
        for text in told:
            record = parse_record(board, known.rows, text)
            if record and all(known.proves(record.rows, fact) for fact in record.facts):
                sound.append(text)
                for fact in record.facts:
                    known.learn(fact, record.rows)
            elif text.startswith(CORRECTED):
                sound.append(text)
            yield None
        return sound

    def deduce(self, depth: int = DEEPEST) -> Work[Clue | None]:
        """Finds and learns the next clue, by a reason no deeper than that."""
        clue = (yield from self._next_clue(depth)) if self.known.candidates else None
        if clue:
            rows, clues = sum([1 << n for n in clue.rows]), clue.needs | 1 << len(self.found)
            self.found.append(clue)
            for fact in clue.facts:
                self.known.learn(fact, rows, clues)
        return clue if self.known.steps < self.limit else None

    def deduce_until(
        self, is_enough: Callable[[Clue], bool], depth: int = DEEPEST
    ) -> Work[Clue | None]:
        while True:
            clue = yield from self.deduce(depth)
            if not clue or is_enough(clue):
                return clue

    def solve(self, depth: int = DEEPEST) -> Work[bool]:
        """Whether clues no deeper than that lead all the way."""
        return bool((yield from self.deduce_until(lambda _: self.known.is_settled, depth)))

    def _next_clue(self, depth: int) -> Work[Clue | None]:
        known = self.known
        for technique in [one for one in TECHNIQUES if one.depth <= depth]:
            patience = by_size(known.board, technique.patience) if technique.patience else NO_LIMIT
            stop, paused_at = min(known.steps + patience, self.limit), -1
            for case in self._under_way.get(technique.name) or technique.cases(known):
                if known.steps >= stop:
                    break
                if known.steps > paused_at:
                    paused_at = known.steps
                    yield None
                clue = self._first_clue(technique.name, case)
                if clue and known.steps < stop:
                    return clue
            known.steps = min(known.steps + technique.builds, stop)
        return None

    def _first_clue(self, technique: str, arguments: Iterable[Argument]) -> Clue | None:
        """Of those that have something new to say, and do not recall too much."""
        known = self.known
        for argument in arguments:
            facts = [fact for fact in argument.facts if known.is_news(fact)]
            is_short = technique == "last-symbol" or len(argument.premises) <= MOST_CLAUSES
            if facts and (is_short or clauses_of(known, argument.premises) <= MOST_CLAUSES):
                return self._clue_of(technique, argument, facts)
        return None

    def _clue_of(self, technique: str, argument: Argument, facts: list[Fact]) -> Clue:
        known, board = self.known, self.known.board
        mask, needs = sum([1 << row for row in argument.cited]), 0
        for premise in argument.premises:
            mask |= premise.rows
            needs |= premise.clues
        if "cases" in argument.details:  # They lean on all that is known, without recalling it.
            needs = (1 << len(self.found)) - 1
            exceptions = codes_where(board, facts[0].opposite(board))
            mask |= sum({1 << case[1] for case in argument.details["cases"]})
            mask |= known.fewest_rows((1 << len(known.rows)) - 1, exceptions)
        return Clue(
            board=board,
            technique=technique,
            facts=facts,
            rows=tuple(rows_in(mask)),
            needs=needs,
            cited=[(row, known.rows[row]) for row in argument.cited],
            premises=merged(board, [premise.fact for premise in argument.premises]),
            **argument.details,
        )


def sliced(board: Board, work: Work[Result]) -> Iterator[Result | None]:
    """Yields None between slices, and last of all what the work returns."""
    pauses = max(1, min(12, _CODES_A_SLICE // board.size))
    while True:
        try:
            for _ in range(pauses):
                next(work)
        except StopIteration as end:
            yield end.value
            return
        yield None


def finished(slices: Iterator[Result | None]) -> Result | None:
    """The last thing yielded, for a caller that need not pause."""
    return list(slices)[-1]
