"""Tasks with the secret in plain view: earning pegs, and counting them."""

from codebreaker.core.coach.clues.reasoner import Work
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.coach.puzzles.levels import Guesser
from codebreaker.core.features.learn.task import EASY_BOARD, Answer, Exercise, Task, Verdict
from codebreaker.core.rules.board import Feedback, feedback
from codebreaker.core.rules.dice import Dice
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.words.pegs import counted


def pairs(secret: str, guess: str) -> list[tuple[int, int]]:
    """For each peg, the cells of the guess and the secret that earn it. Cells may be empty."""
    found = [(cell, cell) for cell, symbol in enumerate(guess) if symbol == secret[cell]]
    for cell, symbol in enumerate(guess):
        taken = [other for _, other in found]
        free = [n for n, hidden in enumerate(secret) if hidden == symbol and n not in taken]
        if free and symbol != secret[cell]:
            found.append((cell, free[0]))
    return found


class Earn(Task):
    shows_secret = shows_pegs = True

    def __init__(self, pegs: Feedback) -> None:
        self.pegs = pegs

    def draw(self, dice: Dice) -> Work[Exercise]:
        secret = "".join(dice.shuffled(EASY_BOARD.digits)[:3])
        while True:
            guess = Guesser(dice, EASY_BOARD).anything()
            if self._earns(secret, guess):
                return Exercise(board=EASY_BOARD, secret=secret, example=Answer(row=guess))
            yield None

    def _earns(self, secret: str, guess: str) -> bool:
        solid, hollow = feedback(secret, guess)
        return solid >= self.pegs[0] and hollow >= self.pegs[1]

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        if self.pegs[0]:
            return t(
                "The secret is on top, in plain view for now. Fill your row so that it earns a "
                "solid peg."
            )
        return t("Now earn a hollow peg.")

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        if self.pegs[0]:
            return t("A solid peg is for the right symbol in the right cell.")
        return t("A hollow peg is for a right symbol in the wrong cell.")

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t, pegs = terms.t, feedback(exercise.secret, answer.row)
        is_right = self._earns(exercise.secret, answer.row)
        text = t("Your row earns: {pegs}.", pegs=counted(t, CLASSIC, pegs))
        return Verdict(is_right=is_right, text=text)


class Count(Task):
    """The guess has more of some symbol than the secret has, or else it has no symbol twice."""

    answered_by = "pegs"
    shows_secret = True

    def __init__(self, repeats: bool) -> None:
        self.repeats = repeats

    def draw(self, dice: Dice) -> Work[Exercise]:
        while True:
            guesser = Guesser(dice, EASY_BOARD)
            secret, guess = guesser.secret, guesser.anything()
            pegs = feedback(secret, guess)
            has_extra = any(0 < secret.count(s) < guess.count(s) for s in guess)
            if has_extra if self.repeats else len(set(guess)) == 3 and min(pegs) > 0:
                return Exercise(
                    board=EASY_BOARD,
                    secret=secret,
                    start=Answer(row=guess),
                    example=Answer(row=guess, pegs=pegs),
                )
            yield None

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Which pegs does this row earn?")

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Each symbol of the secret gives one peg at most, however often you play it.")

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t, pegs = terms.t, exercise.example.pegs
        if answer.pegs == pegs:
            text = t("Your row earns: {pegs}.", pegs=counted(t, CLASSIC, pegs))
            return Verdict(
                is_right=True,
                text=text
                + " "
                + t("In a game you see only the pegs, and never which symbols earned them."),
            )
        return Verdict(
            is_right=False,
            text=t("Follow the lines: each is one peg.") + " " + self.tip(terms, exercise),
        )
