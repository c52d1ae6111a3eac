"""Tasks that are answered with a guess."""

from codebreaker.core.coach.clues.reasoner import Work, finished
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.coach.puzzles.levels import Guesser
from codebreaker.core.coach.puzzles.maker import make_puzzle
from codebreaker.core.features.learn.task import (
    CLASSIC_BOARD,
    EASY_BOARD,
    Answer,
    Exercise,
    Task,
    Verdict,
)
from codebreaker.core.rules.board import Board, Row, feedback
from codebreaker.core.rules.codesets import candidates, code_sets
from codebreaker.core.rules.dice import Dice
from codebreaker.core.rules.dodging import dodge
from codebreaker.core.rules.modes import CLASSIC, PAR
from codebreaker.core.words.pegs import breach, counted


def _position(dice: Dice, board: Board, least: int, most: int) -> Work[Exercise]:
    """Up to three rows of sensible play that leave so many codes."""
    sets = code_sets(board)
    while True:
        guesser = Guesser(dice, board)
        secret, guess = guesser.secret, guesser.anything()
        rows: tuple[Row, ...] = ()
        while guess != secret and len(rows) < 3:
            rows += ((guess, feedback(secret, guess)),)
            codes = sets.members(candidates(board, rows))
            if least <= len(codes) <= most and len(rows) > 1:
                return Exercise(
                    board=board,
                    secret=secret,
                    rows=rows,
                    codes=tuple(codes),
                    example=Answer(row=dice.pick(codes)),
                )
            guess = dice.pick(codes)
            yield None


def _largest_group(codes: tuple[str, ...], guess: str) -> list[str]:
    """Of the codes that would give the guess the same pegs."""
    answers = [feedback(code, guess) for code in codes]
    commonest = max([(answers.count(pegs), pegs) for pegs in answers])[1]
    return [code for code, pegs in zip(codes, answers) if pegs == commonest]


class Mix(Task):
    """Mend an opening that has so many copies of one symbol."""

    def __init__(self, copies: int) -> None:
        self.copies = copies

    def draw(self, dice: Dice) -> Work[Exercise]:
        yield None
        one, two, three = dice.shuffled(CLASSIC_BOARD.digits)[:3]
        heap = "".join(dice.shuffled((one * self.copies + two)[:4]))
        return Exercise(
            secret=three * 4, start=Answer(row=heap), example=Answer(row=one + one + two + three)
        )

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("This opening would tell you little. Mend it.")

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Tap a cell to empty it, and use no symbol more than twice.")

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t, sets = terms.t, code_sets(CLASSIC_BOARD)
        worst = max(sets.class_sizes(sets.everything, answer.row))
        is_right = max([answer.row.count(symbol) for symbol in answer.row]) <= 2
        if is_right:
            return Verdict(
                is_right=True,
                text=t(
                    "At worst it leaves {worst} of the 1,296 codes. One symbol four times can "
                    "leave 625.",
                    worst=worst,
                ),
            )
        return Verdict(
            is_right=False,
            text=t(
                "It could leave {worst} of the 1,296 codes. A mixed opening can do with 256.",
                worst=worst,
            ),
        )


class Fit(Task):
    """Play a code that fits every row, when so many do."""

    def __init__(self, least: int, most: int, board: Board = CLASSIC_BOARD) -> None:
        self.least, self.most, self.board = least, most, board

    def draw(self, dice: Dice) -> Work[Exercise]:
        found = yield from _position(dice, self.board, self.least, self.most)
        return found.replace(codes=())

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        if self.most == 1:
            return t("Now the secret is hidden. Only one code fits these rows: find it.")
        if self.most == 2:
            return t("Two codes are left. Play one of them.")
        return t("Play a code that could be the secret.")

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Pretend that your row is the secret. Would each row above get the same pegs?")

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t = terms.t
        for index, (guess, pegs) in enumerate(exercise.rows):
            if feedback(answer.row, guess) != pegs:
                text = breach(t, CLASSIC, index + 1, (guess, pegs), answer.row)
                return Verdict(is_right=False, text=text, row=index)
        return Verdict(is_right=True, text=t("The code in the row fits all the rows above."))


class TinyPuzzle(Fit):
    shows_pegs = True

    def __init__(self) -> None:
        super().__init__(1, 1, EASY_BOARD)

    def draw(self, dice: Dice) -> Work[Exercise]:
        while True:
            yield None
            puzzle = finished(make_puzzle(1, dice.below(1 << 30), "no-pegs"))
            if puzzle and len(puzzle.rows) == 2:
                return Exercise(
                    board=EASY_BOARD,
                    secret=puzzle.secret,
                    rows=puzzle.rows,
                    example=Answer(row=puzzle.secret),
                )

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Start from the row with no pegs: none of its symbols is in the code.")


class Split(Task):
    """Split so many codes as well as the best of them does, where some of them do worse."""

    def __init__(self, codes: int, limit: int) -> None:
        self.codes, self.limit = codes, limit

    def draw(self, dice: Dice) -> Work[Exercise]:
        while True:
            found = yield from _position(dice, CLASSIC_BOARD, self.codes, self.codes)
            good = [c for c in found.codes if len(_largest_group(found.codes, c)) <= self.limit]
            if 0 < len(good) <= (self.codes + 1) // 2:
                return found.replace(limit=self.limit, example=Answer(row=good[0]))

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        if exercise.limit == 1:
            return t("These codes are left. Play a guess that each would answer differently.")
        return t("These codes are left. Play a guess that no three would answer alike.")

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("Try one of them, and count the pegs that each of the others would give it.")

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t, group = terms.t, _largest_group(exercise.codes, answer.row)
        if len(group) > exercise.limit:
            text = t(
                "These would all answer {pegs}: {codes}.",
                pegs=counted(t, CLASSIC, feedback(group[0], answer.row)),
                codes="; ".join([terms.code(code) for code in group[: exercise.limit + 1]]),
            )
            return Verdict(is_right=False, text=text)
        if len(group) == 1:
            return Verdict(is_right=True, text=t("Whatever its pegs, you will know the code."))
        return Verdict(is_right=True, text=t("Whatever its pegs, two codes at most will be left."))


class Corner(Task):
    """Break the dodging code in five guesses, of which so many have been played."""

    is_game = True

    def __init__(self, played: int) -> None:
        self.played = played

    def draw(self, dice: Dice) -> Work[Exercise]:
        """From a game that sensible play won in time, so that there is a way to win."""
        board, sets = CLASSIC_BOARD, code_sets(CLASSIC_BOARD)
        while True:
            seed = str(dice.below(1 << 30))
            one, two, three = dice.shuffled(board.digits)[:3]
            guess = one + one + two + three
            rows: tuple[Row, ...] = ()
            while len(rows) < PAR:
                secret = dodge(board, rows, guess, seed)
                rows += ((guess, feedback(secret, guess)),)
                if secret == guess and len(rows) > self.played:
                    line = tuple([played for played, _ in rows[self.played :]])
                    return Exercise(
                        secret=secret,
                        rows=rows[: self.played],
                        example=Answer(row=line[0]),
                        line=line,
                        seed=seed,
                    )
                left, rated = candidates(board, rows), []
                for code in dice.shuffled(sets.members(left))[:10]:
                    rated.append((max(sets.class_sizes(left, code)), code))
                    yield None
                guess = min(rated)[1]

    def question(self, terms: Terms, exercise: Exercise) -> str:
        t, left = terms.t, PAR - len(exercise.rows)
        return t.plural("Break it in {n} more guess.", "Break it in {n} more guesses.", left)

    def tip(self, terms: Terms, exercise: Exercise) -> str:
        t = terms.t
        return t("It will always hide in the largest group, so keep that group small.")

    def judge(self, terms: Terms, exercise: Exercise, answer: Answer) -> Verdict:
        t, board = terms.t, exercise.board
        secret = dodge(board, exercise.rows, answer.row, exercise.seed)
        if secret == answer.row:
            return Verdict(is_right=True, text=t("Here the code had nowhere left to hide."))
        rows = exercise.rows + ((answer.row, feedback(secret, answer.row)),)
        is_final = len(rows) == PAR
        text = (
            t("It got away: {code} still fits every row.", code=terms.code(secret))
            if is_final
            else ""
        )
        return Verdict(
            is_right=False,
            text=text,
            goes_on=exercise.replace(secret=secret, rows=rows),
            is_final=is_final,
        )
