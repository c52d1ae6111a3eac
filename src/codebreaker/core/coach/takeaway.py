"""How a game is graded: which guesses count, its accuracy, and the one thing to do differently."""

from collections.abc import Sequence

from codebreaker.core.coach.habits import Move, habit_of, remark_on
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.compat import Value
from codebreaker.core.game.game import Game
from codebreaker.core.translator import Translator


class Takeaway(Value):
    row: int = 0  # from 1; 0 if there was no mistake
    habit: str = ""
    remark: str  # on that row, or on the game
    advice: str = ""
    is_perfect: bool = False

    @property
    def words(self) -> str:
        return (self.remark + " " + self.advice).strip()


def own_count(game: Game) -> int:
    """How many of the guesses were made before any help. Only those are graded."""
    return game.help.since - 1 if game.assisted else len(game.guesses)


def key_mistake(game: Game, prices: Sequence[Price]) -> int | None:
    """The index of the costliest, or in a lost game of the one that threw a sure win away."""
    mistakes = [i for i, price in enumerate(prices[: own_count(game)]) if price.is_mistake]
    fatal = [i for i in mistakes if prices[i].codes == 1]
    fatal += [i for i in mistakes if prices[i].missed_certain_win]
    if fatal and not game.won:
        return fatal[0]
    return min([(-prices[i].cost.rounded(1000), i) for i in mistakes])[1] if mistakes else None


def takeaway(t: Translator, game: Game, prices: Sequence[Price]) -> Takeaway:
    index = key_mistake(game, prices)
    if index is not None:
        return _on_mistake(t, game, Move(rows=game.rows[:index], price=prices[index]))
    if game.assisted:
        return after_help(t)
    if game.won and all(price.exact and not price.is_costly for price in prices):
        return Takeaway(remark=t("No mistakes: no guess could have been better."), is_perfect=True)
    if game.won or not game.guesses_left:
        return Takeaway(remark=t("No mistakes: every guess was a sound one."))
    return Takeaway(remark=t("No mistakes so far. Next time, play on."))


def after_help(t: Translator) -> Takeaway:
    return Takeaway(remark=not_graded(t), advice=t("Next time, try it without help."))


def not_graded(t: Translator) -> str:
    return t("Guesses made after help are not graded.")


def _on_mistake(t: Translator, game: Game, move: Move) -> Takeaway:
    habit, remark, row = habit_of(move), remark_on(t, move), len(move.rows) + 1
    if game.won and row == len(game.guesses):
        remark = t("It won, but it was a gamble.") + " " + remark
    elif move.price.codes == 1:
        remark = t("Only one code was left after row {row}.", row=row - 1) + " " + remark
    if not habit:
        return Takeaway(row=row, remark=remark)
    return Takeaway(row=row, habit=habit.name, remark=remark, advice=habit.advice(t))
