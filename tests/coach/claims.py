"""What each technique's sentences claim, checked by brute force. The words are the same for all."""

from collections import Counter

from codebreaker.core.rules.board import feedback
from tests.coach.brute import all_of, implies, table_of


def check_clue(board, rows, clue, known):
    """`known` is the codes that the earlier clues have left."""
    table = table_of(board)
    facts, premises = all_of(table, clue.facts), all_of(table, clue.premises)
    assert implies(table.fitting([rows[n] for n in clue.rows]), facts), "its rows do not prove it"
    assert implies(known, premises), "it recalls what was never said"
    assert all(rows[n] == row and n in clue.rows for n, row in clue.cited)
    cited = [row for _, row in clue.cited]
    if clue.technique == "cases":
        left = table.codes(known & table.fitting(cited) & ~facts)
        assert sorted(left) == sorted(code for code, _, _ in clue.cases), "a case is missing"
        assert all(feedback(code, rows[n][0]) != rows[n][1] for code, n, _ in clue.cases)
        return
    assert implies(table.fitting(cited) & premises, facts), "the reason on screen is not enough"
    assert CLAIMS[clue.technique](table, clue, premises, *cited), "a sentence is false"


def _can_be_right(table, codes, guess):
    return [n for n, symbol in enumerate(guess) if (codes & table.holding(n, symbol)).any()]


def _pegs_left(table, clue, premises, row):
    most = {s: min(row[0].count(s), table.copies[s][premises].max()) for s in set(row[0])}
    return set(+Counter(most)) == set(clue.scoring) and len(clue.scoring) == sum(row[1])


def _pegs_spent(table, clue, premises, row):
    least = {s: min(row[0].count(s), table.copies[s][premises].min()) for s in set(row[0])}
    return Counter(clue.scoring) <= Counter(least) and len(clue.scoring) == sum(row[1])


def _solid_spent(table, clue, premises, row):
    are_right = all(implies(premises, table.holding(n, row[0][n])) for n in clue.cells)
    return are_right and len(clue.cells) == row[1][0]


def _add_up(table, _, __, *rows):
    symbols = [symbol for guess, _ in rows for symbol in set(guess)]
    filled = table.count(symbols)[table.fitting(rows)]
    return len(symbols) == len(set(symbols)) and (filled == sum(sum(p) for _, p in rows)).all()


def _changed_cells(table, clue, _, worse, better):
    changed = [
        n for n, pair in enumerate(zip(worse[0], better[0], strict=True)) if len(set(pair)) > 1
    ]
    right = _can_be_right(table, table.fitting([worse, better]), worse[0])
    return (
        changed == list(clue.cells)
        and better[1][0] >= worse[1][0]
        and not set(right) & set(changed)
    )


def _changed_symbols(_, clue, __, worse, better):
    traded = Counter(worse[0]) - Counter(clue.went) + Counter(clue.came)
    return traded == Counter(better[0]) and sum(better[1]) - sum(worse[1]) == len(clue.came)


def breaks(table, verdict, codes, row):
    """Whether every one of the codes gives the row the wrong pegs in the way that is said."""
    solids, totals = table.pegs(row[0])
    given, actual = (solids, row[1][0]) if verdict.endswith("solid") else (totals, sum(row[1]))
    return implies(codes, given > actual if verdict.startswith("more") else given < actual)


def _suppose(table, clue, premises, row):
    return breaks(table, clue.verdict, premises & ~all_of(table, clue.facts), row)


def _chain(table, clue, premises, first, second):
    supposed, forced = premises & ~all_of(table, clue.facts), all_of(table, clue.forced)
    follows = implies(supposed & table.fitting([first]), forced)
    return follows and breaks(table, clue.verdict, supposed & forced, second)


CLAIMS = {
    "no-pegs": lambda _, __, ___, row: row[1] == (0, 0),
    "all-pegs": lambda _, __, ___, row: sum(row[1]) == len(row[0]),
    "one-symbol": lambda _, clue, __, row: set(row[0]) == {clue.facts[0].symbols},
    "no-solid": lambda _, __, ___, row: row[1][0] == 0,
    "last-symbol": lambda _, clue, __: len(clue.facts[0].symbols) == 1,
    "solid-left": lambda table, clue, premises, row: (
        set(_can_be_right(table, premises, row[0])) <= set(clue.cells)
    ),
    "pegs-left": _pegs_left,
    "pegs-spent": _pegs_spent,
    "solid-spent": _solid_spent,
    "elimination": lambda _, clue, __: len(clue.facts) == 1,
    "add-up": _add_up,
    "changed-cells": _changed_cells,
    "changed-symbols": _changed_symbols,
    "suppose": _suppose,
    "chain": _chain,
}
