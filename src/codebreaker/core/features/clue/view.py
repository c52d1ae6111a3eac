"""A clue, under the rows: its fact as a picture, and its reason in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import without
from codebreaker.core.coach.clues.marks import facts_shown
from codebreaker.core.coach.clues.words.sentences import result_sentence
from codebreaker.core.features.clue.actions import ShownClue
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, icon_button, symbol

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def advice(state: State) -> Html:
    shown_clue = state.active.advice
    assert isinstance(shown_clue, ShownClue)
    t, game, clue = state.t, state.game, shown_clue.result.clue
    if clue:
        head = _picture(t, game.mode, clue.fact)
        hooks = html(
            'data-testid="clue-fact" data-fact="{fact}" data-rows="{rows}" data-reason="{reason}"',
            fact=clue.fact.text,
            rows=",".join([str(row + 1) for row in clue.rows]),
            reason=clue.kind,
        )
    else:
        head, hooks = html("{text}", text=t("No new clue")), html('data-testid="clue-outlook"')
    cost = html(" <small>{text}</small>", text=t("With a clue, the game counts as assisted."))
    return html(
        '<div class="clue" {hooks}><div class="clue-head"><b>{head}</b>{mark}{close}</div>'
        "<p>{sentence}{cost}</p></div>",
        hooks=hooks,
        head=head,
        mark=_mark_button(state, shown_clue),
        close=icon_button("clue.close", "close", t("Put the clue away"), "close-clue"),
        sentence=result_sentence(t, shown_clue.result, game),
        cost=cost if shown_clue.made_assisted else NOTHING,
    )


def _mark_button(state: State, shown_clue: ShownClue) -> Html:
    """That a symbol is in the code crosses nothing out, so such a clue has no button."""
    t, game = state.t, state.game
    if shown_clue.applied_to(game) is not game:
        clue = shown_clue.result.clue
        label = t("Mark") if clue and len(facts_shown(clue)) == 1 else t("Mark all")
        return button("clue.mark", label, "mark-clue", "small")
    if not any(shown_clue.marks):
        return NOTHING
    return html('<span class="done">{icon}{text}</span>', icon=icon("done"), text=t("Marked"))


def _picture(t: Translator, mode: Mode, fact: Fact) -> Html:
    """Symbols are struck through where that makes the shorter list. The sentence says it too."""
    shown, others = fact.symbols, without(mode.board.digits, fact.symbols)
    style = "allowed"
    if fact.cell is None and len(shown) > 1 and len(fact.counts) == 1 and fact.counts != "0":
        # After several symbols, a count would seem to be that of the last one.
        count, is_struck, after = int(fact.counts), False, ""
        label = t.plural("{n} cell holds:", "{n} cells hold:", count)
        if count == len(shown) and not mode.board.repeats:
            style = "together"
    elif fact.cell is None:
        is_struck = fact.counts == "0"
        label = t("Not in the code") if is_struck else t("In the code")
        after = "" if is_struck else _how_many(fact, mode.board.cells)
    else:
        is_struck = len(others) <= len(shown)
        label, after = t("Cell {number}", number=fact.cell + 1), ""
        shown = others if is_struck else shown
    symbols = [html("<span>{s}</span>", s=symbol(digit, mode.as_digits)) for digit in shown]
    return html(
        '<span class="fact" aria-hidden="true">{label} <span class="{style}">{symbols}</span>'
        "{after}</span>",
        label=label,
        style="struck" if is_struck else style,
        symbols=symbols,
        after=after,
    )


def _how_many(fact: Fact, cells: int) -> str:
    least, most = fact.counts[0], fact.counts[-1]
    if least == most:
        return "×" + least
    if int(most) < cells:
        return "×" + least + "–" + most
    return "" if least == "1" else "×" + least + "+"
