"""Clues: one thing at a time that the rows prove, and a tap that marks it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import slicing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.clues.facts import distinct
from codebreaker.core.coach.clues.finder import next_clue
from codebreaker.core.coach.clues.marks import marked, marks_of_result
from codebreaker.core.coach.clues.words.sentences import result_sentence
from codebreaker.core.game.kinds import kind_of

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.coach.clues.finder import ClueResult
    from codebreaker.core.coach.clues.marks import Marks
    from codebreaker.core.game.game import Game


class ShownClue(Advice):
    result: ClueResult
    marks: Marks
    made_assisted: bool

    def applied_to(self, game: Game) -> Game:
        """The very same game, if it has these marks already."""
        crossed, marks = marked((game.crossed, game.marks), self.marks)
        if (crossed, marks) == (game.crossed, game.marks):
            return game
        # Later clues take it as known that a symbol with no cell left is out.
        homeless = [s for s in "".join(marks[:1]) if all(s in cell for cell in marks)]
        return game.replace(crossed=distinct(crossed + "".join(homeless)), marks=marks)


def next_one(step: Step, _: str) -> None:
    """A press while one is on its way does nothing, so that no clue goes by unseen."""
    state, game = step.state, step.game
    if state.takes_input and state.allows_help and game.guesses and step.active.thinking != "clue":
        step.active = step.active.without_tool().replace(thinking="clue")
        slices = next_clue(game.mode.board, game.rows, game.clues, game.crossed, game.marks)
        slicing.run(step, SEARCH, slices, _on_found)


def _on_found(step: Step, result: ClueResult) -> None:
    game, clue = step.game, result.clue
    step.active = step.active.replace(thinking="")
    if not step.state.takes_input:
        return
    shown_clue = ShownClue(
        feature="clue",
        rows=clue.rows if clue else (),
        result=result,
        marks=marks_of_result(game.mode.board, result),
        made_assisted=kind_of(game).is_recorded and not game.assisted,
    )
    saving.save(step, game.with_help().replace(clues=result.told))
    step.active = step.active.replace(advice=shown_clue)
    step.announce(result_sentence(step.state.t, result, game))


def mark(step: Step, _: str) -> None:
    t, shown_clue = step.state.t, step.active.advice
    if isinstance(shown_clue, ShownClue) and step.state.takes_input:
        saving.save(step, shown_clue.applied_to(step.game))
        step.announce(t("Marked"))
        step.focus("clue")


def close(step: Step, _: str) -> None:
    step.active = step.active.replace(advice=None)
    step.focus("clue")
