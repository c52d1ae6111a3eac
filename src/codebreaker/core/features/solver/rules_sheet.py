"""The house rules of the real board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.solver.kind import rules_of
from codebreaker.core.ui.card import muted, switch
from codebreaker.core.ui.chooser import sheet

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def rules_sheet(state: State) -> Html:
    t, board, chosen = state.t, state.game.mode.board, rules_of(state.game)
    offered = [("blanks", t("Blanks"), t("A guess may leave cells empty. They earn no peg."))]
    if not board.repeats:
        offered.append(
            (
                "any_guess",
                t("Any guess"),
                t("A guess may repeat a symbol, though the secret cannot."),
            )
        )
    if board.symbols == 10:
        offered.append(
            (
                "no_leading_zero",
                t("No leading zero"),
                t("Neither the secret nor the advice begins with 0."),
            )
        )
    switches = [
        switch("rule-" + name, "solver.rule " + name, name in chosen, label, explanation)
        for name, label, explanation in offered
    ]
    return sheet(
        t,
        t("House rules"),
        switches + [muted(t("There are no clues once a house rule is in play."))],
    )
