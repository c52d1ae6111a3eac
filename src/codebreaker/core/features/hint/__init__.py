"""Help: clues one at a time, a guess to play, and whole solutions."""

from codebreaker.core.app import dock
from codebreaker.core.app.feature import Action, Feature, allows_help
from codebreaker.core.app.step import Step
from codebreaker.core.features.hint import clues, guess, solving
from codebreaker.core.features.hint.box import Choice, Thinking, costs_something


def _open(step: Step, _: str) -> None:
    """The Hint tool. It says what help would cost before it gives any."""
    game = step.game
    if step.active.help:
        dock.close_hint(step)
    elif not (step.state.takes_input and allows_help(step.state)):
        return
    elif costs_something(game) or not game.guesses:
        step.active = step.active.replace(help=Choice())
        step.focus("hint-words")
    else:
        step.active = step.active.replace(help=Thinking())
        clues.begin(step)


def _close(step: Step, _: str) -> None:
    dock.close_hint(step)
    step.focus("help" if not step.game.finished else "show-solution")


def _restore(step: Step, _: str) -> None:
    """What was on show when the game was saved."""
    told = step.game.help
    if told.shown:
        clues.find_told(step, told.shown, told.is_revealed)
    elif told.guess and step.state.takes_input:
        guess.search(step)


FEATURE = Feature(
    actions={
        "open": Action(run=_open),
        "ask": Action(run=guess.toggle),
        "use": Action(run=guess.use),
        "clue": Action(run=clues.next_one),
        "read": Action(run=clues.read_again, is_repeatable=True),
        "reveal": Action(run=clues.reveal),
        "mark": Action(run=clues.mark),
        "close": Action(run=_close),
        "solve": Action(run=solving.show),
        "step": Action(run=solving.go_to_step, is_repeatable=True),
        "restore": Action(run=_restore),
    }
)
