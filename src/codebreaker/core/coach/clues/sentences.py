"""A clue or a correction in words: its question; what was known, the step, and what follows."""

from collections.abc import Sequence

from codebreaker.core.coach.clues.corrections import Correction, Trial
from codebreaker.core.coach.clues.facts import facts_of_marks
from codebreaker.core.coach.clues.reasoner import Clue
from codebreaker.core.coach.clues.terms import Terms, denial, statements
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board, Row, feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.words.pegs import counted
from codebreaker.core.words.phrases import spoken_code


class Sentences(Value):
    """With tokens for symbols. The cases stand between the reason and the conclusion."""

    question: str
    reason: str
    cases: Sequence[tuple[str, int, Row]]
    conclusion: str


def sentences(terms: Terms, clue: Clue) -> Sentences:
    t, board = terms.t, clue.board
    question, reason = WORDS[clue.technique](terms, clue)
    if clue.premises and clue.technique != "last-symbol":
        known = t(
            "The rows have shown that {facts}.", facts=statements(terms, board, clue.premises)
        )
        reason = known + " " + reason
    conclusion = t("So {facts}.", facts=statements(terms, board, clue.facts))
    return Sentences(question=question, reason=reason, cases=clue.cases, conclusion=conclusion)


def correction_sentences(terms: Terms, board: Board, correction: Correction) -> Sentences:
    """Its question says which notes it is about, and its conclusion ends by contradicting them."""
    t, facts = terms.t, facts_of_marks(board, correction.marks)
    noted = statements(terms, board, facts)
    if correction.marks[1:]:
        question = t(
            "Your notes say that {facts}. Each is possible, but not all of them together.",
            facts=noted,
        )
        truth = t("these notes cannot all be true")
    else:
        question = t("Your notes say that {fact}, but no such code fits the rows.", fact=noted)
        truth = statements(terms, board, [facts[0].opposite(board)])
    conclusion = t("So {facts}.", facts=truth)
    if correction.clue:
        said = sentences(terms, correction.clue)
        if said.conclusion != conclusion:
            conclusion = said.conclusion + " " + t("That means that {fact}.", fact=truth)
        return said.replace(question=question, conclusion=conclusion)
    trial = correction.trial
    if trial:
        reason = t("Suppose {fact}.", fact=noted) + " " + _trial(terms, trial)
    elif correction.premises:
        known = statements(terms, board, correction.premises)
        reason = t("The rows have shown that {facts}.", facts=known)
    else:
        reason = t("No code at all is like that, whatever the rows say.")
    if not board.repeats:
        reason = t("No symbol can be used twice.") + " " + reason
    cases = trial.cases if trial else []
    return Sentences(question=question, reason=reason, cases=cases, conclusion=conclusion)


def _trial(terms: Terms, trial: Trial) -> str:
    t, (row, (_, pegs)), rows = terms.t, trial.last, trial.rows
    if trial.is_solid_right:
        named = {"row": row + 1, "solid": terms.solid(pegs[0]), "pegs": terms.pegs(sum(pegs))}
        failure = (
            t("But row {row} has {pegs}, and with {solid} it would then get more.", **named)
            if trial.verdict.startswith("more")
            else t("But row {row} has {pegs}, and with {solid} it would then get fewer.", **named)
        )
    elif trial.verdict:
        failure = _verdict(terms, trial.verdict, trial.last)
    else:
        failure = t("But row {row} would then get some other answer.", row=row + 1)
    if not rows:
        return failure
    used = (
        t("Take rows {rows} as well.", rows=terms.numbers(rows))
        if rows[1:]
        else t("Take row {row} as well.", row=rows[0] + 1)
    )
    left = t.plural("That leaves {n} code.", "That leaves {n} codes.", trial.count)
    return " ".join([used, left, failure])


def spoken_clue(t: Translator, mode: Mode, clue: Clue) -> str:
    return spoken_reason(t, mode, sentences(Terms(t, mode.as_digits), clue))


def spoken_reason(t: Translator, mode: Mode, said: Sentences) -> str:
    """The reason and the conclusion, in words alone."""
    terms = Terms(t, mode.as_digits)
    cases = [
        " ".join(
            [
                spoken_code(t, mode, code),
                would_give(t, row),
                counted(t, mode, feedback(code, guess)),
            ]
        )
        + "."
        for code, row, (guess, _) in said.cases
    ]
    return terms.spoken(" ".join([said.reason] + cases + [said.conclusion]))


def would_give(t: Translator, row: int) -> str:
    """Between a code and the pegs."""
    return t("would give row {row}:", row=row + 1)


def _row_has(terms: Terms, clue: Clue, only_solid: bool = False) -> str:
    t, (row, (_, pegs)) = terms.t, clue.cited[0]
    counted = terms.solid(pegs[0]) if only_solid else terms.pegs(sum(pegs))
    return t("Row {row} has {pegs}.", row=row + 1, pegs=counted) + " "


def _no_pegs(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, seen = terms.t, _row_has(terms, clue)
    return seen + t("What does that say about its symbols?"), seen + t("Every symbol in it missed.")


def _all_pegs(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, seen = terms.t, _row_has(terms, clue)
    return (
        seen + t("What must the code be made of?"),
        seen + t("That is one for every cell: the code is the same symbols in another order."),
    )


def _one_symbol(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, seen, symbol = terms.t, _row_has(terms, clue), terms.each(clue.facts[0].symbols)
    return (
        seen + t("How many times is {symbol} in the code?", symbol=symbol),
        seen
        + t(
            "It has {symbol} in every cell, and finds each one that the code holds.", symbol=symbol
        ),
    )


def _no_solid(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, seen = terms.t, _row_has(terms, clue, True)
    return seen + t("Which places can you rule out?"), seen + t("Nothing in it is in its place.")


def _last_symbol(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, where, symbol = terms.t, terms.in_cells(clue.cells), terms.each(clue.facts[0].symbols)
    return (
        t("Go through the symbols. Which can still be {in_cell}?", in_cell=where),
        t(
            "All the others are ruled out {in_cell}: {symbol} is the only symbol left.",
            in_cell=where,
            symbol=symbol,
        ),
    )


def _solid_left(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, seen = terms.t, _row_has(terms, clue, True)
    return (
        seen + t("In which cells can it still be right?"),
        seen + t("It can only be right {in_cells}.", in_cells=terms.in_cells(clue.cells)),
    )


def _solid_spent(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, where = terms.t, terms.in_cells(clue.cells)
    seen = _row_has(terms, clue, True)
    return (
        seen + t("It is right {in_cells}. What about the rest of it?", in_cells=where),
        seen + t("It is right {in_cells}, and so nowhere else.", in_cells=where),
    )


def _pegs_left(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, seen = terms.t, _row_has(terms, clue)
    return (
        seen + t("Which of its symbols can still score?"),
        seen + t("Only {symbols} can score in it now.", symbols=terms.each(clue.scoring)),
    )


def _pegs_spent(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, scoring = terms.t, terms.each(clue.scoring)
    seen = _row_has(terms, clue) + t("All of that is earned by {symbols}.", symbols=scoring) + " "
    return seen + t("What about the rest of the row?"), seen + t(
        "The rest of the row scores nothing."
    )


def _elimination(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, board, fact = terms.t, clue.board, clue.facts[0]
    if fact.cell is None:
        question = t(
            "Put together what you know. What follows for {symbols}?",
            symbols=terms.each(fact.symbols),
        )
    else:
        question = t(
            "Put together what you know. What can be {in_cell}?",
            in_cell=terms.in_cells([fact.cell]),
        )
    bans = fact.cell is not None and len(fact.symbols) > 1
    rule = "" if board.repeats else t("No symbol can be used twice.") + " "
    if bans or fact.counts == "0":
        return question, rule + t("That leaves no room.")
    return question, rule + t("That leaves no other way to fill the code.")


def _add_up(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, total = terms.t, sum([sum(row[1]) for _, row in clue.cited])
    seen = t(
        "Rows {rows} share no symbol, and have {pegs} between them.",
        rows=terms.numbers([row for row, _ in clue.cited]),
        pegs=terms.pegs(total),
    )
    step = t("Their symbols fill {n} of the code’s {cells} cells.", n=total, cells=clue.board.cells)
    return seen + " " + t("How many cells are left for the other symbols?"), seen + " " + step


def _changed_cells(terms: Terms, clue: Clue) -> tuple[str, str]:
    t = terms.t
    (worse, (_, (before, _))), (better, (_, (after, _))) = clue.cited
    seen = t(
        "Rows {rows} differ only {in_cells}.",
        rows=terms.numbers([worse, better]),
        in_cells=terms.in_cells(clue.cells),
    )
    ahead = t(
        "Row {row} has {pegs} more.", row=better + 1, pegs=terms.solid(max(1, after - before))
    )
    if before == after:
        step = t(
            "Each has {pegs}: the change gained nothing, and lost nothing.", pegs=terms.solid(after)
        )
    elif after - before == len(clue.cells):
        step = ahead + " " + t("Only the change can have gained that.")
    else:
        step = (
            ahead
            + " "
            + t(
                "It could not be so far ahead if row {row} were right in any of those cells.",
                row=worse + 1,
            )
        )
    return seen + " " + t("What did the change do to the answer?"), seen + " " + step


def _changed_symbols(terms: Terms, clue: Clue) -> tuple[str, str]:
    t = terms.t
    (worse, (_, before)), (better, (_, after)) = clue.cited
    seen = t(
        "Order aside, row {better} is row {worse} with {came} in place of {went}.",
        better=better + 1,
        worse=worse + 1,
        came=terms.each(clue.came),
        went=terms.each(clue.went),
    )
    step = t(
        "It has {pegs} more: the new earns a peg, and the old did not.",
        pegs=terms.pegs(sum(after) - sum(before)),
    )
    return seen + " " + t("What did the trade do to the answer?"), seen + " " + step


def _supposition(terms: Terms, clue: Clue) -> str:
    t = terms.t
    return t("Suppose {fact}.", fact=denial(terms, clue.board, clue.facts[0])) + " "


def _suppose(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, supposed = terms.t, _supposition(terms, clue)
    question = t("Could row {row} still get its answer?", row=clue.cited[0][0] + 1)
    return supposed + question, supposed + _verdict(terms, clue.verdict, clue.cited[-1])


def _chain(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, supposed, (first, second) = (
        terms.t,
        _supposition(terms, clue),
        [n + 1 for n, _ in clue.cited],
    )
    question = t(
        "What would row {row} then tell you, and does row {other} agree?", row=first, other=second
    )
    forced = t(
        "Row {row} would then mean that {facts}.",
        row=first,
        facts=statements(terms, clue.board, clue.forced),
    )
    return supposed + question, supposed + forced + " " + _verdict(
        terms, clue.verdict, clue.cited[-1]
    )


def _verdict(terms: Terms, name: str, cited: tuple[int, Row]) -> str:
    t, (row, (_, pegs)) = terms.t, cited
    has = terms.solid(pegs[0]) if name.endswith("solid") else terms.pegs(sum(pegs))
    if name.startswith("fewer"):
        return t("But row {row} has {pegs}, and would then get fewer.", row=row + 1, pegs=has)
    if pegs[0] if name.endswith("solid") else sum(pegs):
        return t("But row {row} has {pegs}, and would then get more.", row=row + 1, pegs=has)
    return t("But row {row} has {pegs}, and would then get some.", row=row + 1, pegs=has)


def _cases(terms: Terms, clue: Clue) -> tuple[str, str]:
    t, supposed, n = terms.t, _supposition(terms, clue), len(clue.cases)
    left = t.plural(
        "What you know then leaves only {n} code.", "What you know then leaves only {n} codes.", n
    )
    if clue.cited:
        rows = terms.numbers([row for row, _ in clue.cited])
        used = (
            t("Take rows {rows} as well.", rows=rows)
            if clue.cited[1:]
            else t("Take row {row} as well.", row=rows)
        )
        left = used + " " + left
    failure = t("It goes against a row:") if n == 1 else t("Each goes against a row:")
    return supposed + left + " " + t("Can that be right?"), supposed + left + " " + failure


WORDS = {
    "no-pegs": _no_pegs,
    "all-pegs": _all_pegs,
    "one-symbol": _one_symbol,
    "no-solid": _no_solid,
    "last-symbol": _last_symbol,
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
    "cases": _cases,
}
