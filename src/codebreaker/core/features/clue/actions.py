"""A clue in its stages: the question, the reason, and the marks in the notes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import slicing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import row
from codebreaker.core.coach.clues.facts import lifted, marked
from codebreaker.core.coach.clues.finder import next_clue, told_clue
from codebreaker.core.coach.clues.reasoner import parse_record
from codebreaker.core.coach.clues.sentences import spoken_clue
from codebreaker.core.features.clue import words
from codebreaker.core.ui.clue_view import rows_and_cells

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.coach.clues.finder import ClueResult
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.notes import Notes

    Result = TypeVar("Result")

_CHANNEL = "clue"


class ShownClue(Advice):
    result: ClueResult
    number: int = 0  # among the game's clues, from 1; 0 for a wrong note, or for no clue

    def applied_to(self, game: Game) -> Notes:
        """The very same notes, if there is nothing to change."""
        board, clue, correction = game.mode.board, self.result.clue, self.result.correction
        if correction:
            return lifted(board, game.notes, correction.marks)
        return marked(board, game.notes, clue.facts) if clue else game.notes


def readable(game: Game) -> list[int]:
    """The numbers of the clues that can be read again."""
    records = [parse_record(game.mode.board, game.rows, text) for text in game.clues]
    return [n for n, record in enumerate(records, 1) if record and record.is_given and record.turn]


def work_out(step: Step, slices: Iterator[Result | None], then: Then[Result]) -> None:
    """The result is dropped if the rows have changed meanwhile."""
    asked_of = step.game.id, step.game.rows

    def on_found(step: Step, result: Result) -> None:
        if asked_of == (step.game.id, step.game.rows):
            then(step, result)

    slicing.run(step, _CHANNEL, slices, on_found)


def next_one(step: Step, _: str) -> None:
    state, game = step.state, step.game
    if not (state.takes_input and state.allows_help and game.guesses):
        return
    later = [number for number in readable(game) if 0 < game.shown_clue < number]
    if step.active.thinking == "hint":
        step.active = step.active.replace(thinking="")
    if later:
        read_again(step, str(later[0]))
    else:
        work_out(step, next_clue(game.mode.board, game.rows, game.clues, game.notes), _on_found)


def _on_found(step: Step, result: ClueResult) -> None:
    """To be told that there is no clue costs nothing."""
    if step.state.takes_input:
        game = step.game.replace(clues=result.told, is_clue_revealed=False)
        game = game.with_help() if result.clue or result.correction else game
        _show(step, game, result, len(result.told) if result.clue else 0)


def read_again(step: Step, number: str) -> None:
    _find_told(step, int(number), lambda game: game.replace(is_clue_revealed=True))


def restore(step: Step, _: str) -> None:
    """The clue that was on show when the game was saved."""
    _find_told(step, step.game.shown_clue, lambda game: game)


def _find_told(step: Step, number: int, change: Callable[[Game], Game]) -> None:
    def on_found(step: Step, result: ClueResult) -> None:
        if result.clue and number <= len(step.game.clues):
            _show(step, change(step.game), result, number)

    game = step.game
    if number in readable(game):
        work_out(step, told_clue(game.mode.board, game.rows, game.clues[:number]), on_found)


def _show(step: Step, game: Game, result: ClueResult, number: int) -> None:
    correction = result.correction
    rows, cells = rows_and_cells(correction.clue if correction else result.clue)
    if correction and correction.trial:
        rows = tuple(sorted(correction.trial.rows + [correction.trial.last[0]]))
        cells = (tuple(range(game.mode.board.cells)),) * len(rows)
    saving.save(step, game.replace(shown_clue=number))
    shown = ShownClue(feature="clue", rows=rows, cells=cells, result=result, number=number)
    step.active = step.active.without_tool().replace(clue=shown)
    step.announce(words.spoken_result(step.state.t, step.game, result))


def reveal(step: Step, _: str) -> None:
    shown = step.active.clue
    if isinstance(shown, ShownClue) and shown.result.clue and step.state.takes_input:
        saving.save(step, step.game.replace(is_clue_revealed=True))
        step.announce(spoken_clue(step.state.t, step.game.mode, shown.result.clue))
        step.focus("clue" if shown.applied_to(step.game) is step.game.notes else "mark-clue")


def mark(step: Step, _: str) -> None:
    t, shown = step.state.t, step.active.clue
    if isinstance(shown, ShownClue) and step.state.takes_input:
        row.set_notes(step, shown.applied_to(step.game))
        correction = shown.result.correction
        if correction:
            step.active = step.active.replace(clue=None)
            step.announce(
                t("The notes are lifted.") if correction.marks[1:] else t("The note is lifted.")
            )
        else:
            step.announce(t("Marked"))
        step.focus("clue")


def close(step: Step, _: str) -> None:
    is_clue = isinstance(step.active.clue, ShownClue)
    step.active = step.active.replace(clue=None)
    if step.game.shown_clue:
        saving.save(step, step.game.replace(shown_clue=0))
    step.focus("clue" if is_clue else "show-solution")
