"""Bringing a puzzle to the board: a saved one, one that is made, or one from a link."""

from collections.abc import Iterator

from codebreaker.core.app import opening
from codebreaker.core.app.state import Advice
from codebreaker.core.app.step import Step, Then
from codebreaker.core.coach.puzzles.levels import level_at
from codebreaker.core.coach.puzzles.maker import Puzzle, make_puzzle
from codebreaker.core.features.puzzle import daily, words
from codebreaker.core.features.puzzle.slots import (
    LEVEL_NAMES,
    PuzzleDetails,
    day_of,
    details_of,
    in_digits,
    is_linked,
    is_untouched,
    practised_in,
)
from codebreaker.core.features.shared.puzzle_days import DayResult, Days, result_in
from codebreaker.core.features.shared.puzzle_links import parse_link
from codebreaker.core.features.shared.puzzle_rating import PuzzleRating, read_rating
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import NoSuchGameError, Slot, playable_mode
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.codesets import candidates, code_sets
from codebreaker.core.rules.modes import Mode
from codebreaker.core.words.problems import no_such_game


class Rated(Advice):
    """Where a finished puzzle leaves the player."""

    before: PuzzleRating
    after: PuzzleRating


class DayDone(Advice):
    result: DayResult
    streak: int


def open_puzzle(step: Step, slot: Slot, saved: Game | None) -> None:
    """A finished puzzle outlives a reload. Whoever comes by any other way wants a new one."""
    is_reloaded = not step.game.id and step.state.screen.slot == slot.text
    if day_of(slot):
        daily.read_results(step, lambda step, results: _open_day(step, slot, saved, results))
    elif saved and saved.finished and is_reloaded:
        opening.show(step, saved)
        read_rating(step, "rating", lambda step, rating: show_rating(step, rating, rating))
    elif is_linked(slot) and (not saved or saved.finished):
        _open_link(step, slot, slot.name, _begin, opening.refuse)
    else:
        read_rating(
            step, opening.CHANNEL, lambda step, rating: _open_level(step, slot, saved, rating)
        )


def show_rating(step: Step, before: PuzzleRating, after: PuzzleRating) -> None:
    step.active = step.active.replace(advice=Rated(before=before, after=after))


def show_day(step: Step, days: Days) -> None:
    def on_read(step: Step, streak: int) -> None:
        line = days.get(day_of(step.game.slot))
        if line:
            done = DayDone(result=result_in(line), streak=streak)
            step.active = step.active.replace(advice=done)

    daily.read_streak(step, days, on_read)


def _open_level(step: Step, slot: Slot, saved: Game | None, rating: PuzzleRating) -> None:
    level = int(slot.name) if slot.name in LEVEL_NAMES else level_at(rating.steps)
    is_outgrown = (
        saved and not slot.name and is_untouched(saved) and details_of(saved).level != level
    )
    if saved and not (saved.finished or is_outgrown):
        opening.show(step, saved)
    else:
        _make(step, slot, make_puzzle(level, int(step.facts["random"], 16), practised_in(slot)))


def _open_day(step: Step, slot: Slot, saved: Game | None, days: Days) -> None:
    day = day_of(slot)

    def show_result(step: Step, game: Game) -> None:
        result = result_in(days[day])
        guesses = game.guesses + (game.secret,) * result.is_solved
        over = game.replace(
            guesses=guesses, finished=step.state.moment, elapsed=1000 * result.seconds
        )
        opening.show(step, over)
        show_day(step, days)

    def on_damaged(step: Step, _: str) -> None:
        _open_day(step, slot, saved, daily.set_aside(step, days, day))

    if day in days:
        _open_link(step, slot, result_in(days[day]).rows, show_result, on_damaged)
    elif saved:
        opening.show(step, saved)
        if saved.finished:  # The tab died before its result was written.
            daily.record(step, saved, show_day)
    else:
        _make(step, slot, make_puzzle(daily.level_on(day), day))


def _make(step: Step, slot: Slot, slices: Iterator[Puzzle | None]) -> None:
    def on_made(step: Step, puzzle: Puzzle) -> None:
        mode = playable_mode(puzzle.board.name)
        _begin(step, _game_of(step, slot, mode, puzzle.rows, puzzle.secret, puzzle.level))

    step.in_slices(opening.CHANNEL, slices, on_made)


def _open_link(step: Step, slot: Slot, text: str, then: Then[Game], otherwise: Then[str]) -> None:
    """`otherwise` is told why the text is no puzzle."""
    try:
        mode, rows = parse_link(text)
    except NoSuchGameError as error:
        otherwise(step, no_such_game(step.state.t, error.args[0]))
        return
    sets = code_sets(mode.board)

    def narrow() -> Iterator[int | None]:
        for turn in range(len(rows)):
            candidates(mode.board, rows[:turn])
            yield None
        yield candidates(mode.board, rows)

    def on_narrowed(step: Step, codes: int) -> None:
        if sets.count(codes) == 1:
            then(step, _game_of(step, slot, mode, rows, sets.lowest(codes), 0))
        else:
            otherwise(step, words.no_puzzle(step.state.t, sets.count(codes)))

    step.in_slices(opening.CHANNEL, narrow(), on_narrowed)


def _game_of(
    step: Step, slot: Slot, mode: Mode, rows: tuple[Row, ...], secret: str, level: int
) -> Game:
    game = in_digits(begin_game(slot, mode, secret, step.facts["random"]))
    guesses = tuple([guess for guess, _ in rows])
    return game.replace(guesses=guesses, details=PuzzleDetails(level=level))


def _begin(step: Step, game: Game) -> None:
    """The day's clock starts with the sight of its rows."""
    t, day = step.state.t, day_of(game.slot)
    details = details_of(game).replace(is_begun_on_its_day=day == step.state.today)
    opening.begin(step, game.replace(started=bool(day), details=details))
    step.announce(words.title(t, game) + ". " + words.task(t, game))
