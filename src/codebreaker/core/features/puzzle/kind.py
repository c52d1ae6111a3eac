"""Rows that exactly one code fits. They are its guesses, and only the right answer joins them."""

from codebreaker.core.app import dock, opening, row, screens, storage
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step, Then
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.puzzles.levels import level_at, rating_after
from codebreaker.core.features.puzzle import daily, making, own_mistakes, view, words
from codebreaker.core.features.puzzle.making import DayDone
from codebreaker.core.features.puzzle.slots import (
    LEVEL_NAMES,
    ON_ITS_DAY,
    TODAY,
    PuzzleDetails,
    day_of,
    details_of,
    given_rows,
    in_digits,
    is_linked,
    is_rated,
    is_untouched,
    practised_in,
)
from codebreaker.core.features.puzzle.view import WHICH_LEVEL, WrongAnswer
from codebreaker.core.features.shared import puzzle_rating
from codebreaker.core.features.shared.puzzle_days import Days
from codebreaker.core.features.shared.puzzle_links import link_of, parse_link
from codebreaker.core.features.shared.puzzle_rating import (
    PuzzleRating,
    dump_rating,
    fingerprint,
    read_rating,
)
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.registry import HOME, is_listed
from codebreaker.core.rules.dates import is_day, parse_moment
from codebreaker.core.store import keys
from codebreaker.core.translator import Translator
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.words.pegs import breach
from codebreaker.core.words.problems import no_such_game

_PUZZLES_TO_A_MISTAKE = 4


class PuzzleKind(FreePlay):
    name = address = "puzzle"
    is_timed = is_recorded = suggests_guesses = False

    def slot_named(self, name: str) -> Slot:
        if name in LEVEL_NAMES + ("", TODAY) or name in DEPTH_OF or is_day(name):
            return Slot(self.name, name)
        if not (name[0].isdigit() and name.strip("0123456789-")):
            raise NoSuchGameError("name")
        mode, rows = parse_link(name)
        return Slot(self.name, link_of(mode.board, rows))

    def restore(self, game: Game, note: str) -> Game | None:
        words = note.split(" ")
        has_note = len(words) > 1 and words[0] in LEVEL_NAMES + ("0",)
        if not (has_note and game.secret and game.remaining == 1):
            return None
        try:
            slot = self.slot_named(words[1])
        except NoSuchGameError:
            return None
        details = PuzzleDetails(
            level=int(words[0]),
            wrong_answers=tuple([word for word in words[2:] if word != ON_ITS_DAY]),
            is_begun_on_its_day=ON_ITS_DAY in words[2:],
        )
        return in_digits(game.replace(slot=slot, details=details))

    def is_begun(self, game: Game) -> bool:
        """Its rows were given."""
        has_tried = game.assisted or details_of(game).wrong_answers
        return bool(has_tried) or super().is_begun(game.replace(guesses=()))

    def has_clock(self, game: Game) -> bool:
        return bool(day_of(game.slot))

    def can_pause(self, game: Game) -> bool:
        return True

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        if slot.name == TODAY:
            opening.open_slot(step, Slot(self.name, step.state.today))
        elif link and practised_in(slot):  # Practice has no address.
            opening.refuse(step, no_such_game(step.state.t, "name"))
        else:
            making.open_puzzle(step, slot, saved)

    def check(self, step: Step) -> None:
        if not row.is_ready(step):
            return
        t, game = step.state.t, step.game
        broken = game.rows_against(game.draft)
        if not broken:
            self.finish(step, game.checked(step.state.moment))
            return
        details = details_of(game)
        if game.draft not in details.wrong_answers:  # The same one again is no new mistake.
            details = details.replace(wrong_answers=details.wrong_answers + (game.draft,))
        storage.save(step, game.replace(details=details))
        wrong = WrongAnswer(rows=(broken[0],), code=game.draft)
        step.active = step.active.replace(cursor=None, thinking="", advice=wrong)
        dock.close_hint(step)
        step.notify(t("Not this one: it breaks row {number}.", number=broken[0] + 1))
        step.announce(breach(t, game.mode, broken[0] + 1, game.rows[broken[0]], game.draft))

    def finish(self, step: Step, game: Game, said: str = "") -> None:
        def on_recorded(step: Step, days: Days) -> None:
            step.write(keys.SAVES + game.slot.text, None)  # The result has its rows.
            step.write(keys.CLOCKS + game.slot.text, None)
            making.show_day(step, days)

        super().finish(step, game)
        if day_of(game.slot):
            daily.record(step, game, on_recorded)
            read_rating(step, "rating", lambda step, before: _lift(step, game, before))
        else:
            read_rating(step, "rating", lambda step, before: _rate(step, game, before))

    def spoken_result(self, t: Translator, game: Game) -> str:
        return words.spoken_outcome(t, game)

    def next_game(self, step: Step) -> None:
        """Now and then one of the player's own mistakes comes first, unless they chose a level."""
        game = step.game
        if day_of(game.slot) and is_listed(HOME):
            screens.visit(step, HOME)
            return

        def open_next(step: Step) -> None:
            is_single = day_of(game.slot) or is_linked(game.slot)
            opening.open_afresh(step, Slot(self.name) if is_single else game.slot)

        def pick(step: Step, rating: PuzzleRating) -> None:
            is_due = game.won and not game.slot.name and not rating.solved % _PUZZLES_TO_A_MISTAKE
            if is_due and is_listed("retry"):
                own_mistakes.offer(step, open_next)
            else:
                open_next(step)

        read_rating(step, "rating", pick)

    def grade(self, step: Step) -> None:
        """Its rows were given, so they have no price."""

    def title(self, t: Translator, game: Game) -> str:
        return words.title(t, game)

    def scene(self, state: State) -> Scene:
        return view.puzzle_scene(state)


def progress(step: Step, then: Then[str]) -> None:
    def on_read(step: Step, rating: PuzzleRating) -> None:
        then(step, words.level_name(step.state.t, level_at(rating.steps)))

    read_rating(step, "puzzle level", on_read)


def _lift(step: Step, game: Game, before: PuzzleRating) -> None:
    """A puzzle of the day that is solved with no slip shows that its level is within reach."""
    details = details_of(game)
    is_clean = game.won and not (daily.help_taken(game) or details.wrong_answers)
    if is_clean and details.level > level_at(before.steps):
        after = _rated(before, game, rating_after(before.steps, details.level, True))
        step.write(puzzle_rating.KEY, dump_rating(after))


def _rated(rating: PuzzleRating, game: Game, steps: int) -> PuzzleRating:
    ended = (parse_moment(game.finished) or 0) // 1000
    return rating.replace(steps=steps, rated=max(rating.rated + 1, ended))


def _rate(step: Step, game: Game, before: PuzzleRating) -> None:
    puzzle = fingerprint(game.mode.board, given_rows(game))
    is_new = game.won and not (is_linked(game.slot) and puzzle in before.latest)
    after = before.with_one_more(puzzle, step.facts["random"]) if is_new else before
    if is_rated(game.slot) and (game.won or not is_untouched(game)):
        slips = daily.help_taken(game), len(details_of(game).wrong_answers)
        after = _rated(
            after, game, rating_after(before.steps, details_of(game).level, game.won, *slips)
        )
    step.write(puzzle_rating.KEY, dump_rating(after))
    making.show_rating(step, before, after)
    said = words.standing(step.state.t, game, before.steps, after.steps)
    if said:
        step.announce(said)


def share(step: Step, _: str) -> None:
    state, game, done = step.state, step.game, step.active.advice
    if isinstance(done, DayDone):
        step.share(words.shared_day(state.t, game, done.result, done.streak, state.address))
    elif game.slot.kind == PuzzleKind.name:
        step.share(words.shared_puzzle(state.t, game, state.address))


def ask_for_level(step: Step, _: str) -> None:
    if step.game.slot.kind == PuzzleKind.name and not step.state.is_opening:
        screens.confirm(step, WHICH_LEVEL)
        step.focus("sheet-title")


def choose(step: Step, name: str) -> None:
    """Each level keeps its own puzzle, so choosing another gives nothing up."""
    screens.go_to_board(step)
    opening.open_slot(step, Slot(PuzzleKind.name, name))
    step.focus("board")
