"""What Home knows: today's two games, and where the player left off in the others."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.feature import feature
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.compat import Value
from codebreaker.core.features.shared import puzzle_days
from codebreaker.core.features.shared.puzzle_days import DayResult, parse_days, result_in
from codebreaker.core.game import days
from codebreaker.core.game.days import LOST, UNPLAYED
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, Slot
from codebreaker.core.protocol import Texts
from codebreaker.core.registry import HOME
from codebreaker.core.rules.modes import CLASSIC, DAILY, HARD
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases


class Today(Value):
    saves: dict[str, Game]  # by their slots
    puzzle: DayResult | None = None
    left_off: dict[str, str]  # in words, by feature


def enter(step: Step, known: Today | None) -> None:
    day = step.state.today
    slots = [Slot(FREE_PLAY, mode.key) for mode in (CLASSIC, HARD)] + [Slot(DAILY.name, day)]

    def on_read(step: Step, found: Texts) -> None:
        if step.state.screen.name != HOME:
            return
        saves = [storage.saved_in(step, slot, found) for slot in slots]
        today = Today(
            saves={game.slot.text: game for game in saves if game},
            puzzle=_puzzle_result(step, found),
            left_off=known.left_off if known else {},
        )
        screens.set_state(step, today)
        for name in ("puzzle", "learn", "boards", "friends"):
            _ask(step, name)

    wanted = [key for slot in slots for key in storage.keys_of(slot)]
    step.read(HOME, wanted + [puzzle_days.KEY], on_read)


def _puzzle_result(step: Step, found: Texts) -> DayResult | None:
    results = storage.parse(step, puzzle_days.KEY, found[puzzle_days.KEY], parse_days) or {}
    line = results.get(step.state.today)
    return result_in(line) if line else None


def _ask(step: Step, name: str) -> None:
    """In a task of its own, since the feature may have to be imported."""

    def on_told(step: Step, today: Today, words: str) -> None:
        screens.set_state(step, today.replace(left_off=today.left_off | {name: words}))

    def ask(step: Step) -> None:
        progress = feature(name).progress
        if progress and step.state.screen.name == HOME:
            progress(step, screens.while_on(Today, on_told))

    step.later("progress of " + name, ask)


def look_ahead(step: Step, _: str) -> None:
    """The daily's result leads on to the puzzle only if that is still to solve."""

    def on_read(step: Step, found: Texts) -> None:
        step.active = step.active.replace(is_day_done=bool(_puzzle_result(step, found)))

    step.read("day", [puzzle_days.KEY], on_read)


def code_result(state: State, today: Today) -> str:
    """The mark of today's code. Its save outlives an erased history."""
    saved = today.saves.get(Slot(DAILY.name, state.today).text)
    result = state.summary.result_on(state.today)
    return days.mark_of(saved) if result == UNPLAYED and saved and saved.finished else result


def code_words(t: Translator, result: str) -> str:
    return t("Not cracked") if result == LOST else phrases.cracked_in(t, days.guesses_of(result))


def share(step: Step, today: Today, _: str) -> None:
    """It says how both games went, and nothing of their codes."""
    state, t, result = step.state, step.state.t, code_result(step.state, today)
    if result == UNPLAYED or not today.puzzle:
        return
    slips = t.plural("{n} clue or slip", "{n} clues or slips", today.puzzle.slips)
    has_slips = today.puzzle.is_solved and today.puzzle.slips
    lines = [
        "Codebreaker · " + t.day(state.today),
        t("Daily") + " · " + code_words(t, result),
        " · ".join(
            [t("Daily puzzle"), puzzle_days.outcome_of(t, today.puzzle)] + [slips] * bool(has_slips)
        ),
    ]
    streak = state.streaks[0]
    lines += [phrases.streak(t, streak)] * (streak > 1)
    step.share("\n".join(lines + [state.address + "#" + HOME]))
