"""What is said of a guess that is tried in place of another."""

from codebreaker.core.coach.prices.price import Price
from codebreaker.core.coach.prices.words import price_in_points, verdict_name
from codebreaker.core.game.game import Game
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases


def task(t: Translator, game: Game, played: str) -> str:
    turn, day = len(game.guesses) + 1, t.day(played, with_year=False)
    return t("Retry guess {turn} of your game of {day}", turn=turn, day=day)


def spoken_task(t: Translator, game: Game, played: str, first: str) -> str:
    code = phrases.spoken_code(t, game.mode, first)
    return task(t, game, played) + ". " + t("You played") + ": " + code + "."


def invitation(t: Translator, game: Game, first: Price | None) -> str:
    if game.guesses_left == 1:
        return t("This is the last guess: only a code that can win will do.")
    if first and first.verdict != "best":
        return t("Can you find a better guess? Check one to see its price.")
    return t("Check any guess to see its price.")


def charge(t: Translator, mode: Mode, price: Price) -> str:
    """On the last two guesses, the win matters more than points."""
    if price.is_last:
        return t("can win") if price.played.can_win else t("cannot win")
    if price.missed_certain_win:
        return t("risks a loss")
    points = price_in_points(t, price, mode.multiplier)
    return t("costs {points}", points=points)


def comparison(t: Translator, mode: Mode, price: Price, first: Price) -> str:
    if price.played.guess == first.played.guess:
        return t("That is the guess you played.")
    if price.is_last:
        if not price.played.can_win:
            return t("The earlier rows rule this code out.")
        return t("Its chance to win is 1 in {codes}.", codes=t.number(price.codes))
    if price.missed_certain_win:
        return t("Another guess makes the win certain.")
    if first.missed_certain_win:
        return t("This makes the win certain, and the guess that you played did not.")
    gain = first.points(mode.multiplier) - price.points(mode.multiplier)
    if gain > 0:
        said = t.plural("{n} point better than before.", "{n} points better than before.", gain)
    elif gain < 0:
        said = t.plural("{n} point worse than before.", "{n} points worse than before.", -gain)
    else:
        said = t("The same price as before.")
    if price.verdict == "best" and price.exact:
        return said + " " + t("No guess does better.")
    if price.verdict == "wasted":
        return said + " " + t("The earlier rows already tell its answer.")
    return said


def spoken_price(t: Translator, mode: Mode, price: Price, first: Price) -> str:
    said = comparison(t, mode, price, first)
    return f"{verdict_name(t, price)}, {charge(t, mode, price)}. {said}"


def spoken_best(t: Translator, mode: Mode, guess: str) -> str:
    return t("A best guess") + ": " + phrases.spoken_code(t, mode, guess) + "."
