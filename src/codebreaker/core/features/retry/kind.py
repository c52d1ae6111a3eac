"""One position of a finished game, opened again to try other guesses. It counts nowhere.

Its slot is named `TURN:ID`, or `practice:TURN:ID` when it comes up among the puzzles.
"""

from codebreaker.core.app import opening, row, screens, storage
from codebreaker.core.app.feature import parse_slot
from codebreaker.core.app.keyboard import RESULT_STAYS
from codebreaker.core.app.kind import Kind
from codebreaker.core.app.state import BOARD, Screen, State
from codebreaker.core.app.step import Step
from codebreaker.core.features.retry import view, words
from codebreaker.core.features.retry.attempt import (
    Attempt,
    attempt_of,
    findings_of,
    is_practice,
    is_settled,
    origin,
    try_draft,
    work,
)
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import FREE_PLAY, HOME_SLOT, NoSuchGameError, Slot
from codebreaker.core.html import Html
from codebreaker.core.registry import is_listed
from codebreaker.core.rules.dates import is_day
from codebreaker.core.rules.modes import CLASSIC, DAILY
from codebreaker.core.store import keys
from codebreaker.core.translator import Translator
from codebreaker.core.ui import game_screen

_SAVES = keys.SAVES + "retry:"


class Retry(Kind):
    name = "retry"
    is_timed = is_recorded = is_backed_up = False

    def slot_named(self, name: str) -> Slot:
        if not origin(name)[0]:
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def restore(self, game: Game, note: str) -> Game | None:
        first, tried, day, name = (note.split(" ", 3) + [""] * 3)[:4]
        codes = (game.secret, first, tried or first)
        is_open = origin(name)[0] == len(game.guesses) + 1 and not game.finished
        if not (is_open and is_day(day) and all(map(game.mode.board.is_code, codes))):
            return None
        attempt = Attempt(first=first, tried=tried, day=day)
        return game.replace(slot=Slot(self.name, name), details=attempt)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        """A reload goes on where it was. Any other way in starts with an empty row."""
        turn, identity = origin(slot.name)

        def on_read(step: Step, game: Game | None) -> None:
            game = game or (step.game if step.game.id == identity and step.game.finished else None)
            if saved and not (game and step.game.id):
                _show(step, saved)
            elif game and turn <= len(game.guesses):
                _show(step, _position(game, turn, slot, step.facts["random"]))
            else:
                t = step.state.t
                step.notify(t("That game is no longer in this browser’s history."))
                opening.open_slot(step, _slot_before(step, HOME_SLOT))

        storage.fetch_record(step, opening.CHANNEL, identity, on_read)

    def check(self, step: Step) -> None:
        if not is_settled(step.active):
            if row.is_ready(step):
                try_draft(step)
        elif step.facts["now"] - findings_of(step.active).told_at >= RESULT_STAYS:
            self.go_on(step)

    def go_on(self, step: Step) -> None:
        """To the next puzzle, or back to the screen that it came from, with the game under that."""
        game, trail = step.game, step.state.trail
        step.write(keys.SAVES + game.slot.text, None)
        if is_practice(game) and is_listed("puzzle"):
            opening.open_afresh(step, Slot("puzzle"))
            return
        slot = _slot_before(step, Slot(FREE_PLAY, game.mode.key))
        if trail and trail[-1].name != BOARD:
            screens.go_back(step)
        elif is_listed("review"):
            step.state.screen = step.state.screen.replace(slot=slot.text)
            screens.tell_browser(step)
            screens.go(step, Screen(name="review", argument=origin(game.slot.name)[1]))
        opening.open_slot(step, slot)

    def title(self, t: Translator, game: Game) -> str:
        return t("Retry")

    def draw(self, state: State) -> Html:
        return game_screen.draw(state, view.retry_scene(state))


def _position(game: Game, turn: int, slot: Slot, random: str) -> Game:
    attempt = Attempt(first=game.guesses[turn - 1], tried="", day=game.finished[:10])
    begun = begin_game(slot, CLASSIC if game.mode == DAILY else game.mode, game.secret, random)
    return begun.replace(guesses=game.guesses[: turn - 1], details=attempt)


def _show(step: Step, game: Game) -> None:
    """Only the latest retry is kept."""
    attempt = attempt_of(game)

    def on_erased(step: Step, _: None) -> None:
        opening.begin(step, game)
        if step.state.is_on_board:
            step.announce(words.spoken_task(step.state.t, game, attempt.day, attempt.first))
            work(step)

    step.request(opening.CHANNEL, {"type": "erase", "prefix": _SAVES}, on_erased)


def forget(step: Step) -> None:
    """Its saves hold rows of the history's games."""
    step.request("retries", {"type": "erase", "prefix": _SAVES}, lambda step, _: None)
    if step.game.slot.kind == Retry.name:
        opening.open_slot(step, HOME_SLOT)


def _slot_before(step: Step, default: Slot) -> Slot:
    """The last game on the way here that is not a retry."""
    for screen in reversed(step.state.trail):
        try:
            slot = parse_slot(screen.slot)
        except NoSuchGameError:
            continue
        if slot.kind != Retry.name:
            return slot
    return default
