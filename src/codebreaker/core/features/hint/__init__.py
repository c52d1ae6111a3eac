"""Help: clues one at a time, a guess to play, and whole solutions."""

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.app.step import Step
from codebreaker.core.features.hint import clues, guess, solving


def _restore(step: Step, _: str) -> None:
    """What was on show when the game was saved."""
    told = step.game.help
    if told.shown:
        clues.find_told(step, told.shown, told.is_revealed)
    elif told.guess and step.state.takes_input:
        guess.search(step)


FEATURE = Feature(
    actions={
        "ask": Action(run=guess.toggle),
        "use": Action(run=guess.use),
        "clue": Action(run=clues.next_one),
        "read": Action(run=clues.read_again, is_repeatable=True),
        "reveal": Action(run=clues.reveal),
        "mark": Action(run=clues.mark),
        "close": Action(run=clues.close),
        "solve": Action(run=solving.show),
        "step": Action(run=solving.go_to_step, is_repeatable=True),
        "restore": Action(run=_restore),
    }
)
