"""For each kind of reason: its name, and the step from its rows to its conclusion."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.words.statements import statement, statements

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.words.terms import Terms
    from codebreaker.core.translator import Translator


def kind_name(t: Translator, kind: str, as_digits: bool = False) -> str:
    return {
        "no-pegs": t("No bulls or cows") if as_digits else t("A row with no pegs"),
        "all-pegs": t("All the digits found") if as_digits else t("A row with every peg"),
        "one-symbol": t("A row of one symbol"),
        "no-solid": t("A row with no bulls") if as_digits else t("No solid pegs"),
        "solid-left": t("The only cells that can be right"),
        "pegs-left": t("The only symbols that can score"),
        "pegs-spent": t("The score is accounted for"),
        "solid-spent": t("Bulls accounted for") if as_digits else t("Solid pegs accounted for"),
        "elimination": t("What is left by elimination"),
        "add-up": t("Rows that add up"),
        "changed-cells": t("Rows that nearly match"),
        "changed-symbols": t("Symbols exchanged"),
        "suppose": t("Suppose it were"),
        "chain": t("Supposing through two rows"),
        "search": t("Counting the codes"),
    }[kind]


def _first_row(clue: Clue) -> tuple[int, int, int]:
    """The number of the first row cited, its solid pegs, and all its pegs."""
    row, (_, pegs) = clue.cited[0]
    return row + 1, pegs[0], sum(pegs)


def _no_pegs(terms: Terms, clue: Clue) -> str:
    t, row = terms.t, _first_row(clue)[0]
    return t("Row {row} has {pegs}: every symbol in it is wrong.", row=row, pegs=terms.pegs(0))


def _all_pegs(terms: Terms, clue: Clue) -> str:
    t, (row, _, total) = terms.t, _first_row(clue)
    return t(
        "Row {row} has {pegs}, one for every cell: the code is its symbols in another order.",
        row=row,
        pegs=terms.pegs(total),
    )


def _one_symbol(terms: Terms, clue: Clue) -> str:
    t, (row, _, total) = terms.t, _first_row(clue)
    return t(
        "Row {row} tries {symbol} in every cell, and has {pegs}.",
        row=row,
        symbol=terms.symbol(clue.fact.symbols),
        pegs=terms.pegs(total),
    )


def _no_solid(terms: Terms, clue: Clue) -> str:
    t, row = terms.t, _first_row(clue)[0]
    return t("Row {row} has {pegs}: nothing in it is in its place.", row=row, pegs=terms.solid(0))


def _solid_left(terms: Terms, clue: Clue) -> str:
    t, (row, solid, _) = terms.t, _first_row(clue)
    return t(
        "Row {row} has {pegs}, and can now be right only {in_cells}.",
        row=row,
        pegs=terms.solid(solid),
        in_cells=terms.in_cells(clue.details["cells"]),
    )


def _solid_spent(terms: Terms, clue: Clue) -> str:
    t, (row, solid, _) = terms.t, _first_row(clue)
    return t(
        "Row {row} has just {pegs}, earned {in_cells}: nothing else in it is in its place.",
        row=row,
        pegs=terms.solid(solid),
        in_cells=terms.in_cells(clue.details["cells"]),
    )


def _pegs_left(terms: Terms, clue: Clue) -> str:
    t, (row, _, total) = terms.t, _first_row(clue)
    return t(
        "Row {row} has {pegs}, which can now come only from {symbols}.",
        row=row,
        pegs=terms.pegs(total),
        symbols=terms.handful(clue.details["scoring"]),
    )


def _pegs_spent(terms: Terms, clue: Clue) -> str:
    t, (row, _, total) = terms.t, _first_row(clue)
    return t(
        "Row {row} has just {pegs}, earned by {symbols}: the rest of it earns nothing.",
        row=row,
        pegs=terms.pegs(total),
        symbols=terms.handful(clue.details["scoring"]),
    )


def _elimination(terms: Terms, clue: Clue) -> str:
    t, board, fact = terms.t, clue.board, clue.conclusion
    bans = fact.cell is not None and len(fact.symbols) > 1
    if bans and not board.repeats:
        return t("No symbol can be used twice.")
    if bans or fact.counts == "0":
        return t("That leaves no room.")
    return t("That leaves no other choice.")


def _add_up(terms: Terms, clue: Clue) -> str:
    t, total = terms.t, sum([sum(row[1]) for _, row in clue.cited])
    return t.plural(
        "Rows {rows} share no symbol, and have {pegs} between them: their symbols fill {n} cell.",
        "Rows {rows} share no symbol, and have {pegs} between them: their symbols fill {n} cells.",
        total,
        rows=terms.numbers(clue.rows),
        pegs=terms.pegs(total),
    )


def _changed_cells(terms: Terms, clue: Clue) -> str:
    t, cells = terms.t, clue.details["cells"]
    (worse, (_, (before, _))), (better, (_, (after, _))) = clue.cited
    differ = t(
        "Rows {rows} differ only {in_cells}.",
        rows=terms.numbers([worse, better]),
        in_cells=terms.in_cells(cells),
    )
    if before == after:
        verdict = t("Each has {pegs}: neither is correct there.", pegs=terms.solid(after))
    elif after - before == len(cells):
        verdict = t(
            "Row {better} has {pegs}, and row {worse} has {fewer}: row {better} is correct there.",
            better=better + 1,
            pegs=terms.solid(after),
            worse=worse + 1,
            fewer=_bare(terms, before),
        )
    else:
        verdict = t(
            "Row {better} has {pegs}, and row {worse} has {fewer}: "
            "were row {worse} right in any of those cells, row {better} could not be so far ahead.",
            better=better + 1,
            pegs=terms.solid(after),
            worse=worse + 1,
            fewer=_bare(terms, before),
        )
    return differ + " " + verdict


def _changed_symbols(terms: Terms, clue: Clue) -> str:
    t = terms.t
    (worse, (_, before)), (better, (_, after)) = clue.cited
    return t(
        "Order aside, row {better} is row {worse} with {came} in place of {went}. "
        "It has {pegs}, up from {fewer}: {outcome}.",
        better=better + 1,
        worse=worse + 1,
        came=terms.handful(clue.details["came"]),
        went=terms.handful(clue.details["went"]),
        pegs=terms.pegs(sum(after)),
        fewer=sum(before),
        outcome=_exchange_outcome(terms, len(clue.details["came"])),
    )


def _exchange_outcome(terms: Terms, exchanged: int) -> str:
    t = terms.t
    if terms.as_digits:
        one = t("the new digit scores, and the old one did not")
        several = t("the new digits score, and the old ones did not")
    else:
        one = t("the new symbol scores, and the old one did not")
        several = t("the new symbols score, and the old ones did not")
    return one if exchanged == 1 else several


def _suppose(terms: Terms, clue: Clue) -> str:
    return _supposition(terms, clue) + " " + _verdict(terms, clue)


def _chain(terms: Terms, clue: Clue) -> str:
    t = terms.t
    forced = t(
        "Row {row} would then mean: {facts}.",
        row=_first_row(clue)[0],
        facts=statements(terms, clue.board, clue.details["forced"]),
    )
    return " ".join([_supposition(terms, clue), forced, _verdict(terms, clue)])


def _supposition(terms: Terms, clue: Clue) -> str:
    t, board = terms.t, clue.board
    opposite = clue.conclusion.opposite(board)
    supposed = t("Suppose {fact}.", fact=statement(terms, board, opposite, supposed=True))
    # Without repeats, a symbol less leaves the code so few that others must be in it.
    leans_on_rule = not board.repeats and opposite.counts == "0"
    return t("No symbol can be used twice.") + " " + supposed if leans_on_rule else supposed


def _verdict(terms: Terms, clue: Clue) -> str:
    t, verdict = terms.t, clue.details["verdict"]
    row, (_, (solid, hollow)) = clue.cited[-1]
    name, actual = {
        "solid": (terms.solid, solid),
        "hollow": (terms.hollow, hollow),
        "pegs": (terms.pegs, solid + hollow),
    }[verdict.split("-")[-1]]
    is_more, has = verdict.startswith("more"), _bare(terms, actual)
    if not is_more and actual == 1:
        return t(
            "Then row {row} would have {none}, but it has {actual}.",
            row=row + 1,
            none=name(0),
            actual=has,
        )
    if "of-them" in verdict and actual + 1 == solid + hollow:
        pegs = name(actual + 1)
    elif is_more:
        pegs = t("at least {pegs}", pegs=name(actual + 1))
    else:
        pegs = t("at most {pegs}", pegs=name(actual - 1))
    if "of-them" in verdict and solid + hollow == 1:
        return t(
            "Then the one right symbol in row {row} would earn {pegs}, but it earned {actual}.",
            row=row + 1,
            pegs=name(1),
            actual=terms.solid(1) if solid else terms.hollow(1),
        )
    if "of-them" in verdict:
        return t(
            "Then the {total} of row {row} would include {pegs}, but it has {actual}.",
            row=row + 1,
            total=terms.pegs(solid + hollow),
            pegs=pegs,
            actual=has,
        )
    return t(
        "Then row {row} would have {pegs}, but it has {actual}.", row=row + 1, pegs=pegs, actual=has
    )


def _bare(terms: Terms, pegs: int) -> str:
    t = terms.t
    return str(pegs) if pegs else t("none")


def _search(terms: Terms, clue: Clue) -> str:
    t, rows, codes = terms.t, terms.numbers(clue.rows), clue.details["codes"]
    fitted = t("rows {numbers}", numbers=rows) if clue.rows[1:] else t("row {number}", number=rows)
    if codes == 1:
        return t("This one takes trial and error: only one code fits {rows}.", rows=fitted)
    return t.plural(
        "This one takes trial and error: {n} code fits {rows}, and all agree on one thing.",
        "This one takes trial and error: {n} codes fit {rows}, and all agree on one thing.",
        codes,
        rows=fitted,
    )


STEPS = {
    "no-pegs": _no_pegs,
    "all-pegs": _all_pegs,
    "one-symbol": _one_symbol,
    "no-solid": _no_solid,
    "solid-left": _solid_left,
    "pegs-left": _pegs_left,
    "pegs-spent": _pegs_spent,
    "solid-spent": _solid_spent,
    "elimination": _elimination,
    "add-up": _add_up,
    "changed-cells": _changed_cells,
    "changed-symbols": _changed_symbols,
    "suppose": _suppose,
    "chain": _chain,
    "search": _search,
}
