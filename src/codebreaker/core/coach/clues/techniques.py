"""The techniques of reasoning, the simplest first. Those that search are in `suppositions.py`."""

from collections.abc import Callable

from codebreaker.core.coach.clues.facts import Fact, absent, counted, distinct, not_in_cell, without
from codebreaker.core.coach.clues.knowledge import Argument, Arguments, Knowledge
from codebreaker.core.coach.clues.suppositions import Cases, chain, elimination, suppose, try_each
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board, Row

_MOST_CHANGES = 3


def no_pegs(known: Knowledge) -> Arguments:
    for row, (guess, pegs) in enumerate(known.rows):
        if not sum(pegs):
            yield Argument([absent(distinct(guess))], [row])


def all_pegs(known: Knowledge) -> Arguments:
    board = known.board
    for row, (guess, pegs) in enumerate(known.rows):
        if sum(pegs) == board.cells:
            others = without(board.digits, guess)
            counts = [counted(s, guess.count(s), guess.count(s)) for s in distinct(guess)]
            yield Argument([absent(others)] * bool(others) + counts, [row])


def one_symbol(known: Knowledge) -> Arguments:
    for row, (guess, (solid, _)) in enumerate(known.rows):
        if solid and not guess.strip(guess[0]):
            yield Argument([counted(guess[0], solid, solid)], [row])


def no_solid(known: Knowledge) -> Arguments:
    for row, (guess, (solid, hollow)) in enumerate(known.rows):
        if hollow and not solid:
            board = known.board
            yield Argument([not_in_cell(board, n, s) for n, s in enumerate(guess)], [row])


def last_symbol(known: Knowledge) -> Arguments:
    """Every other symbol has been ruled out of a cell."""
    for cell, options in enumerate(known.options):
        if len(options) == 1 and cell not in known.placed:
            bans = [known.banned[cell][s] for s in without(known.board.digits, options)]
            yield Argument([Fact(cell, options)], [], bans, cells=[cell])


def solid_left(known: Knowledge) -> Arguments:
    """A row can be right in only as many cells as it has solid pegs."""
    for row, (guess, (solid, _)) in enumerate(known.rows):
        cells = [n for n, symbol in enumerate(guess) if symbol in known.options[n]]
        if len(cells) == solid and any(cell not in known.placed for cell in cells):
            bans = [known.banned[n][s] for n, s in enumerate(guess) if n not in cells]
            yield Argument([Fact(cell, guess[cell]) for cell in cells], [row], bans, cells=cells)


def solid_spent(known: Knowledge) -> Arguments:
    """Cells that are known already explain all of a row's solid pegs."""
    for row, (guess, (solid, _)) in enumerate(known.rows if known.placed else ()):
        cells = [n for n, symbol in enumerate(guess) if symbol == known.options[n]]
        if cells and len(cells) == solid:
            placed = [known.placed[cell] for cell in cells]
            facts = [not_in_cell(known.board, n, s) for n, s in enumerate(guess) if n not in cells]
            yield Argument(facts, [row], placed, cells=cells)


def pegs_left(known: Knowledge) -> Arguments:
    """So few of a row's symbols can still score that all of them must, or that just one does."""
    for row, (guess, pegs) in enumerate(known.rows):
        scoring, limits, total = "", [], sum(pegs)
        for symbol in distinct(guess):
            most, premises = known.most[symbol]
            if most < guess.count(symbol):
                limits += premises
            scoring += symbol * min(most, guess.count(symbol))
        if not (limits and total):
            continue
        if len(scoring) == total:
            facts = [counted(s, scoring.count(s), len(guess)) for s in distinct(scoring)]
            yield Argument(facts, [row], limits, scoring=scoring)
        elif not scoring.strip(scoring[0]):
            fact = counted(scoring[0], total, total)
            yield Argument([fact], [row], limits, scoring=scoring[:total])


def pegs_spent(known: Knowledge) -> Arguments:
    """Symbols known to be in the code explain all of a row's pegs."""
    for row, (guess, pegs) in enumerate(known.rows):
        scoring, present, idle = "", [], ""
        for symbol in distinct(guess):
            least, premises = known.least[symbol]
            scoring += symbol * min(least, guess.count(symbol))
            present += premises
            if not least and symbol not in known.out:
                idle += symbol
        if scoring and len(scoring) == sum(pegs):
            facts = [absent(idle)] if idle else []
            for symbol in distinct(scoring):
                copies = scoring.count(symbol)
                if copies < min(guess.count(symbol), known.most[symbol][0]):
                    facts.append(counted(symbol, copies, copies))
            yield Argument(facts, [row], present, scoring=scoring)


def add_up(known: Knowledge) -> Arguments:
    """The pegs of rows with no symbol in common stand for different cells of the code."""
    board, rows = known.board, known.rows
    groups: list[tuple[list[int], str]] = [([], "")]
    for row, (guess, _) in enumerate(rows):
        groups += [
            (group + [row], used + guess)
            for group, used in groups
            if len(group) < 3 and without(guess, used) == guess
        ]
        known.steps += 1
    for size in (2, 3):
        for group, used in groups:
            others = without(board.digits, used) if len(group) == size else ""
            if others:
                spare = board.cells - sum([sum(rows[row][1]) for row in group])
                if not spare:
                    yield Argument([absent(others)], group)
                elif all(_counts_every_copy(board, rows[row]) for row in group):
                    yield Argument([counted(others, spare, spare)], group)


def _counts_every_copy(board: Board, row: Row) -> bool:
    """Copies in the code beyond those in the row earn no peg, so a row may count too few."""
    guess, pegs = row
    return not board.repeats or all(sum(pegs) < guess.count(symbol) for symbol in guess)


def changed_cells(known: Knowledge) -> Arguments:
    """A change in the solid pegs comes from the cells that changed."""
    board, rows = known.board, known.rows
    for changes in range(1, min(_MOST_CHANGES + 1, board.cells)):
        for worse, (old, (before, _)) in enumerate(rows):
            for better, (new, (after, _)) in enumerate(rows):
                gain = after - before
                if not changes - 1 <= gain <= changes or (not gain and better <= worse):
                    continue
                cells = [cell for cell in range(board.cells) if old[cell] != new[cell]]
                if len(cells) == changes == gain:
                    yield Argument([Fact(n, new[n]) for n in cells], [worse, better], cells=cells)
                elif len(cells) == changes:
                    facts = [
                        not_in_cell(board, n, old[n] + ("" if gain else new[n])) for n in cells
                    ]
                    yield Argument(facts, [worse, better], cells=cells)
            known.steps += 1


def changed_symbols(known: Knowledge) -> Arguments:
    """If each symbol exchanged brought a peg, the new ones all score and the old ones did not."""
    board, rows = known.board, known.rows
    for worse, (old, before) in enumerate(rows):
        for better, (new, after) in enumerate(rows):
            gain = sum(after) - sum(before)
            if not 0 < gain < min(_MOST_CHANGES + 1, board.cells):
                continue
            went, came = _surplus(old, new), _surplus(new, old)
            if len(came) == gain:
                facts = [counted(symbol, 0, new.count(symbol)) for symbol in distinct(went)]
                facts += [counted(s, new.count(s), board.cells) for s in distinct(came)]
                yield Argument(facts, [worse, better], went=went, came=came)
        known.steps += 1


def _surplus(code: str, other: str) -> str:
    for symbol in other:
        code = code.replace(symbol, "", 1)
    return "".join(sorted(code))


class Technique(Value):
    name: str
    depth: int  # How hard it is for a person, from 1 to 5.
    cases: Callable[[Knowledge], Cases]
    builds: bool = False  # It reads what is known, and not the rows alone.
    # The steps after which its search gives way to the next technique's, by the size of the board.
    patience: tuple[int, int, int] | None = None


def _one_case(find: Callable[[Knowledge], Arguments]) -> Callable[[Knowledge], Cases]:
    return lambda known: [find(known)]


TECHNIQUES = (
    Technique(name="no-pegs", depth=1, cases=_one_case(no_pegs)),
    Technique(name="all-pegs", depth=1, cases=_one_case(all_pegs)),
    Technique(name="one-symbol", depth=1, cases=_one_case(one_symbol)),
    Technique(name="no-solid", depth=1, cases=_one_case(no_solid)),
    Technique(name="last-symbol", depth=1, cases=_one_case(last_symbol), builds=True),
    Technique(name="solid-left", depth=1, cases=_one_case(solid_left), builds=True),
    Technique(name="pegs-left", depth=1, cases=_one_case(pegs_left), builds=True),
    Technique(name="pegs-spent", depth=1, cases=_one_case(pegs_spent), builds=True),
    Technique(name="solid-spent", depth=1, cases=_one_case(solid_spent), builds=True),
    Technique(name="elimination", depth=1, cases=elimination, builds=True, patience=(600, 45, 20)),
    Technique(name="add-up", depth=2, cases=_one_case(add_up)),
    Technique(name="changed-cells", depth=2, cases=_one_case(changed_cells)),
    Technique(name="changed-symbols", depth=2, cases=_one_case(changed_symbols)),
    Technique(name="suppose", depth=3, cases=suppose, builds=True, patience=(600, 90, 20)),
    Technique(name="chain", depth=4, cases=chain, builds=True, patience=(600, 50, 0)),
    Technique(name="cases", depth=5, cases=try_each, builds=True, patience=(1500, 150, 12)),
)
DEPTH_OF = {technique.name: technique.depth for technique in TECHNIQUES}
DEEPEST = TECHNIQUES[-1].depth
