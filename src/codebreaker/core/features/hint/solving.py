"""A whole solution, a step at a time on the board."""

from codebreaker.core.app.state import Advice, State
from codebreaker.core.app.step import Step
from codebreaker.core.coach.clues.finder import Solution, solution
from codebreaker.core.coach.clues.sentences import spoken_clue
from codebreaker.core.features.hint.box import hint_box
from codebreaker.core.features.hint.clues import work_out
from codebreaker.core.features.shared.clue_view import rows_and_cells, solution_steps
from codebreaker.core.html import NOTHING, Html
from codebreaker.core.ui.pieces import button, icon_button, muted


class ShownSolution(Advice):
    solution: Solution
    chosen: int

    def draw(self, state: State) -> Html:
        return _draw(state, self)


def show(step: Step, _: str) -> None:
    def on_found(step: Step, found: Solution) -> None:
        _choose(step, found, 0)
        step.focus("next-step" if found.clues[1:] else "close-solution")

    game = step.game
    if game.finished or not game.secret:  # Never while there is a secret to give away.
        work_out(step, solution(game.mode.board, game.rows, uses_all=not game.secret), on_found)


def go_to_step(step: Step, index: str) -> None:
    shown = step.active.help
    if isinstance(shown, ShownSolution) and 0 <= int(index) < len(shown.solution.clues):
        _choose(step, shown.solution, int(index))
        if int(index) + 1 == len(shown.solution.clues):
            step.focus("close-solution")


def _choose(step: Step, found: Solution, index: int) -> None:
    clue = found.clues[index] if found.clues else None
    rows, cells = rows_and_cells(clue)
    shown = ShownSolution(rows=rows, cells=cells, solution=found, chosen=index)
    step.active = step.active.replace(help=shown)
    if clue:
        step.announce(spoken_clue(step.state.t, step.game.mode, clue))


def _draw(state: State, shown: ShownSolution) -> Html:
    t, steps, number = state.t, len(shown.solution.clues), shown.chosen + 1
    title = t("Step {number} of {all}", number=number, all=steps) if steps else t("Solution")
    words = [muted(title), solution_steps(t, state.game.mode, shown.solution, shown.chosen)]
    back = icon_button(f"hint.step {number - 2}", "previous", t("The step before"), "earlier-step")
    if number < steps:
        main = button(f"hint.step {number}", t("Next step"), "next-step", "primary")
    else:
        main = button("hint.close", t("Done"), "close-solution", "primary")
    return hint_box(t, NOTHING, words, [back if number > 1 else NOTHING, main])
