"""The solver for a real board: entering, correcting and taking back its rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import board_choice, screens
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import row
from codebreaker.core.app.state import Question
from codebreaker.core.features.solver import words
from codebreaker.core.features.solver.analysis import Analysis, analysis_of
from codebreaker.core.features.solver.colour_words import naming_colours
from codebreaker.core.features.solver.kind import (
    KIND,
    MOST_ROWS,
    colours_of,
    details_of,
    rules_of,
    with_colours,
    with_correction,
    with_rules,
)
from codebreaker.core.game.game import EMPTY, is_row
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.rules.board import Feedback, Row

RESTARTING = Question()
WHICH_RULES = Question()


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    """A board used for the first time takes the colours of the one before it."""
    if not slot.name:
        board_choice.open_last_board(step, KIND.name)
        return
    new = KIND.new_game(slot, step.facts["random"])
    keeps_colours = step.kind is KIND and (new.mode.as_digits or new.mode.board.symbols < 10)
    new = with_colours(new, dict(colours_of(step.game) if keeps_colours else ()))
    board_choice.show_and_remember(step, saved or new)


def check(step: Step) -> None:
    """Enter cannot know the pegs, so it leads to them."""
    step.notify(words.ask_for_pegs(step.state.t, step.game.mode))
    step.focus("answers")


def renew(step: Step) -> None:
    """Rows that led nowhere yet are worth a question."""
    found = analysis_of(step.state)
    if step.game.guesses and not found.is_solved and not step.state.screen.question:
        screens.confirm(step, RESTARTING)
        return
    if step.state.screen.question:
        screens.go_back(step)
    new = KIND.new_game(step.game.slot, step.facts["random"])
    colours = dict(colours_of(step.game))
    # A backup takes only what has been started, and colours and rules are worth it.
    new = with_rules(with_colours(new, colours), rules_of(step.game))
    saving.save(step, new.replace(started=bool(colours or rules_of(new))))


def answer(step: Step, _: Analysis, pegs: str) -> None:
    t, game = step.state.t, step.game
    correcting = details_of(game).correcting
    index = len(game.guesses) if correcting is None else correcting
    may_have_blanks = details_of(game).rules.blanks and game.draft.strip(EMPTY)
    if game.repeated_symbol:
        step.notify(phrases.row_warning(t, game))
    elif EMPTY in game.draft and not may_have_blanks:
        step.notify(phrases.cells_to_fill(t, game))
    elif index == MOST_ROWS:
        step.notify(t("There is no room for more rows. Take one back, or start again."))
    else:
        _put_row(step, index, (game.draft, _pegs(pegs)))


def mend(step: Step, _: Analysis, choice: str) -> None:
    """`2 1 0` gives row 2 one solid peg."""
    number, pegs = choice.split(" ", 1)
    for guess in step.game.guesses[int(number) - 1 : int(number)]:
        _put_row(step, int(number) - 1, (guess, _pegs(pegs)))


def _pegs(text: str) -> Feedback:
    solid, hollow = text.split(" ")
    return int(solid), int(hollow)


def _put_row(step: Step, index: int, new: Row) -> None:
    game = step.game
    _save_rows(step, game.rows[:index] + (new,) + game.rows[index + 1 :])
    step.announce(phrases.spoken_row(naming_colours(step.state.t, game), game.mode, index + 1, new))


def take_back(step: Step, _: Analysis, __: str) -> None:
    """The row being corrected, or the last. Its guess waits in the unfinished row."""
    t, rows = step.state.t, step.game.rows
    correcting = details_of(step.game).correcting
    index = len(rows) - 1 if correcting is None else correcting
    if rows:
        _save_rows(step, rows[:index] + rows[index + 1 :])
        step.announce(t("Row {number} is taken back.", number=index + 1))
        row.replace(step, rows[index][0])


def _save_rows(step: Step, rows: tuple[Row, ...]) -> None:
    guesses, answers = tuple(one[0] for one in rows), tuple(one[1] for one in rows)
    game = with_correction(step.game.cleared(), None)
    saving.save(
        step, game.replace(guesses=guesses, answers=answers, hint="", clues=(), shown_clue=0)
    )
    step.active = step.active.without_tool().replace(advice=None, clue=None, thinking="")


def correct(step: Step, _: Analysis, number: str) -> None:
    game, index, details = step.game, int(number) - 1, details_of(step.game)
    if index < len(game.guesses):
        waiting = game.draft if details.correcting is None else details.waiting
        _edit(step, with_correction(game, index, waiting), game.guesses[index])
        step.announce(words.correcting(step.state.t, index + 1))
        step.focus("cell-1")


def cancel(step: Step, _: Analysis, __: str) -> None:
    game, details = step.game, details_of(step.game)
    if details.correcting is not None:
        draft = details.waiting if details.waiting.strip(EMPTY) else game.hint or details.waiting
        _edit(step, with_correction(game, None), draft)
        step.focus(f"correct-{details.correcting + 1}")


def _edit(step: Step, game: Game, draft: str) -> None:
    """Not `row.replace`: Undo must not reach from one row into another."""
    saving.save(step, game.cleared().with_draft(draft).replace(shown_clue=0))
    step.active = step.active.without_tool().replace(clue=None)


def toggle_rule(step: Step, name: str) -> None:
    """Rows that are there stay, whatever rule they were played by."""
    if step.state.screen.question is WHICH_RULES:
        game, names = step.game, rules_of(step.game)
        names = [one for one in names if one != name] + [name] * (name not in names)
        is_advice = game.draft == game.hint and details_of(game).correcting is None
        game = with_rules(game.cleared() if is_advice else game, names)
        saving.save(step, game.replace(hint="", shown_clue=0, started=True))
        step.active = step.active.replace(advice=None, clue=None, thinking="")


def use(step: Step, _: Analysis, code: str) -> None:
    if is_row(step.game.mode, code):
        row.replace(step, code)


def search_again(step: Step, found: Analysis, _: str) -> None:
    step.active = step.active.replace(advice=found.replace(has_failed=False))


def on_rows(handler: Callable[[Step, Analysis, str], None]) -> Callable[[Step, str], None]:
    """An action that does nothing once the solver's rows have gone from the screen."""

    def guarded(step: Step, argument: str) -> None:
        if step.kind is KIND and step.state.takes_input:
            handler(step, analysis_of(step.state), argument)

    return guarded
