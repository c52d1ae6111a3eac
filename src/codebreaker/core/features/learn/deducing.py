"""The task of a technique: the notes hold what simpler ones show, and one more thing follows."""

from codebreaker.core.coach.clues.facts import Fact, codes_where, fact_of_mark, marked, shows
from codebreaker.core.coach.clues.knowledge import Knowledge
from codebreaker.core.coach.clues.reasoner import Reasoner, Work
from codebreaker.core.coach.clues.sentences import sentences
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.clues.terms import Terms, statements
from codebreaker.core.coach.puzzles.levels import OPENINGS, Guesser
from codebreaker.core.features.learn.task import CLASSIC_BOARD, Answer, Exercise, Task, Verdict
from codebreaker.core.game.notes import NO_NOTES, OPEN
from codebreaker.core.rules.board import Row, feedback
from codebreaker.core.rules.codesets import candidates, code_sets
from codebreaker.core.rules.dice import Dice

_MOST_EARLIER_CLUES = 4


class Deduce(Task):
    answered_by = "notes"

    def __init__(self, technique: str, rows: int) -> None:
        self.technique = technique
        self.rows = rows

    def draw(self, dice: Dice) -> Work[Exercise]:
        while True:
            guesser = Guesser(dice, CLASSIC_BOARD)
            draws = OPENINGS.get(self.technique, ()) + (Guesser.anything,) * self.rows
            guesses = []
            for draw in draws[: self.rows]:
                guesser.last = draw(guesser)
                guesses.append(guesser.last)
            if len(set(guesses + [guesser.secret])) > self.rows:
                rows = tuple([(guess, feedback(guesser.secret, guess)) for guess in guesses])
                found = yield from self._reached(guesser.secret, rows)
                if found:
                    return found
            yield None

    def _reached(self, secret: str, rows: tuple[Row, ...]) -> Work[Exercise | None]:
        """The rows at the point where the technique is the simplest way on, if there is one."""
        board, notes, reasoner = CLASSIC_BOARD, NO_NOTES, Reasoner(CLASSIC_BOARD, rows)
        yield from reasoner.read()
        known = Knowledge(board, rows)
        for _ in range(_MOST_EARLIER_CLUES + 1):
            clue = yield from reasoner.deduce(DEPTH_OF[self.technique])
            after = marked(board, notes, clue.facts) if clue else notes
            if clue and clue.technique == self.technique and after is not notes:
                example = Answer(notes=after)
                exercise = Exercise(
                    secret=secret,
                    rows=rows,
                    start=Answer(notes=notes),
                    example=example,
                    clue=clue,
                    known=known,
                )
                return exercise if any(map(known.is_news, _new_marks(exercise, example))) else None
            if not clue or not shows(board, after, clue.facts):  # The player could not know it.
                return None
            notes = after
            for fact in clue.facts:
                known.learn(fact, 0)
        return None

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Mark something new in the notes. One tap is “out”, two are “sure”.")

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        assert exercise.clue
        return sentences(terms, exercise.clue).question

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t, board, known = terms.t, exercise.board, exercise.known
        assert known
        facts, left = _new_marks(exercise, answer), candidates(board, exercise.rows)
        for fact in facts:
            against = left & codes_where(board, fact.opposite(board))
            if against:
                text = t(
                    "The rows do not prove that {fact}: {code} fits them all.",
                    fact=statements(terms, board, [fact]),
                    code=terms.code(code_sets(board).lowest(against)),
                )
                return Verdict(is_right=False, text=text)
        if any(map(known.is_news, facts)):
            taught = [fact.text for fact in _new_marks(exercise, exercise.example)]
            others = [fact for fact in facts if known.is_news(fact) and fact.text not in taught]
            proved = t(
                "The rows prove that {fact}.",
                fact=statements(terms, board, others[:3] or facts[:1]),
            )
            return Verdict(is_right=True, text=proved if others else "")
        text = (
            t("That is true, but the notes said so already.")
            if facts
            else t("Tap a square of the notes first.")
        )
        return Verdict(is_right=False, text=text)


def _new_marks(exercise: Exercise, answer: Answer) -> list[Fact]:
    board, facts = exercise.board, []
    for place in range(board.cells + 1):
        for symbol in board.digits:
            state = answer.notes.state(place, symbol)
            if state not in (OPEN, exercise.start.notes.state(place, symbol)):
                facts.append(fact_of_mark(board, place, symbol, state))
    return facts
