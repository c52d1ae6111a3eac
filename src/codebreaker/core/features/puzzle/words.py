"""What is said of a puzzle, of an answer to it, and of the player's level."""

from codebreaker.core.coach.clues.terms import technique_name
from codebreaker.core.coach.puzzles.levels import level_at
from codebreaker.core.features.puzzle.daily import help_taken, number_of
from codebreaker.core.features.puzzle.slots import (
    LEVEL_NAMES,
    day_of,
    details_of,
    given_rows,
    is_linked,
    is_rated,
    practised_in,
)
from codebreaker.core.features.shared.puzzle_days import DayResult
from codebreaker.core.features.shared.puzzle_links import link_of
from codebreaker.core.features.shared.puzzle_rating import level_change
from codebreaker.core.game.game import Game
from codebreaker.core.translator import Translator, duration
from codebreaker.core.words import phrases


def title(t: Translator, game: Game) -> str:
    practised, day = practised_in(game.slot), day_of(game.slot)
    if day:
        return t("Daily puzzle") + " · " + t.day(day, False)
    if is_linked(game.slot):
        return t("Puzzle") + " · " + phrases.mode_name(t, game.mode)
    if practised:
        return t("Practice") + " · " + technique_name(t, practised)
    return t("Puzzle") + " · " + level_name(t, details_of(game).level)


def level_name(t: Translator, level: int) -> str:
    return t("Level {number}", number=level)


def task(t: Translator, game: Game) -> str:
    if game.mode.board.repeats:
        return t("Only one code would give all these rows their pegs. Find it: symbols may repeat.")
    return t("Only one code with no symbol twice would give all these rows their pegs. Find it.")


def outcome(t: Translator, game: Game) -> str:
    if game.won and day_of(game.slot):
        return t("Solved in {time}", time=duration(game.seconds))
    return t("Solved!") if game.won else t("Not this time")


def spoken_outcome(t: Translator, game: Game) -> str:
    secret = t("The secret: {code}.", code=phrases.spoken_code(t, game.mode, game.secret))
    return outcome(t, game) if game.won else outcome(t, game) + ". " + secret


def slips(t: Translator, game: Game) -> list[str]:
    """The clues taken and the wrong answers given, if there were any."""
    clues, wrong = help_taken(game), len(details_of(game).wrong_answers)
    counted = [
        (clues, t.plural("{n} clue", "{n} clues", clues)),
        (wrong, t.plural("{n} wrong answer", "{n} wrong answers", wrong)),
    ]
    return [text for count, text in counted if count]


def standing(t: Translator, game: Game, before: int, after: int) -> str:
    """The way up from their own level is nothing to a player who has chosen another."""
    level = level_at(after)
    chose_another = game.slot.name in LEVEL_NAMES and details_of(game).level != level
    is_moot = not is_rated(game.slot) or (chose_another and level == level_at(before))
    return "" if is_moot else level_change(t, before, after)


def giving_up(t: Translator, game: Game, is_free: bool) -> str:
    if day_of(game.slot):
        return t("Give up, and see the answer? The day’s puzzle has one go.")
    if is_free or not is_rated(game.slot):
        return t("Skip this puzzle, and see its answer? It costs nothing.")
    return t("Give up, and see the answer? That may lower your level.")


def no_puzzle(t: Translator, codes: int) -> str:
    if not codes:
        return t("That is no puzzle: no code fits all of its rows.")
    return t.plural(
        "That is no puzzle: {n} code fits its rows.",
        "That is no puzzle: {n} codes fit its rows, and only one should.",
        codes,
    )


def day_result(t: Translator, result: DayResult) -> str:
    if not result.is_solved:
        return t("Not solved")
    return duration(result.seconds) + " · " + slip_count(t, result)


def slip_count(t: Translator, result: DayResult) -> str:
    if not result.slips:
        return t("No clues and no slips")
    return t.plural("{n} clue or slip", "{n} clues or slips", result.slips)


def shared_day(t: Translator, game: Game, result: DayResult, streak: int, address: str) -> str:
    day = day_of(game.slot)
    number = number_of(day)
    name = [t("Puzzle no. {number}", number=number)] * (number > 0) + [t.day(day)]
    lines = [
        " · ".join(["Codebreaker"] + name),
        ("✅ " if result.is_solved else "❌ ") + day_result(t, result),
    ]
    if streak and result.is_solved and result.is_on_time:
        lines.append(t.plural("Streak: {n} day", "Streak: {n} days", streak))
    return "\n".join(lines + [address + "#puzzle=" + day])


def shared_puzzle(t: Translator, game: Game, address: str) -> str:
    link = day_of(game.slot) or link_of(game.mode.board, given_rows(game))
    return (
        "Codebreaker · "
        + t("Only one code fits these rows. Can you find it?")
        + "\n"
        + address
        + "#puzzle="
        + link
    )
