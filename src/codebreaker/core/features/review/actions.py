"""The review of a finished game. The worker prices a turn at a time, and the clues come last."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.step import SEARCH, Step
from codebreaker.core.coach.clues.finder import ClueResult, Solution, ignored_clue, solution
from codebreaker.core.coach.clues.reasoner import Clue
from codebreaker.core.coach.dodging import Plan, dodging_takeaway
from codebreaker.core.coach.habits import Move
from codebreaker.core.coach.prices.price import Story, Turn, read_turn, tell_story
from codebreaker.core.coach.prices.questions import turn_question
from codebreaker.core.coach.takeaway import key_mistake, own_count
from codebreaker.core.compat import Value
from codebreaker.core.features.review import words
from codebreaker.core.features.shared import pricing
from codebreaker.core.game.game import Game
from codebreaker.core.protocol import Answer
from codebreaker.core.rules.modes import DODGER


class Review(Value):
    game: Game
    is_in_history: bool
    turns: tuple[Turn, ...] = ()
    story: Story | None = None  # once every turn has its price
    plans: tuple[Plan, ...] | None = None  # in place of both, against a dodging code
    has_failed: bool = False
    unfolded: tuple[int, ...] = ()  # the indices of the turns whose detail shows, the latest last
    clues: tuple[tuple[int, Clue | None], ...] = ()  # by index: what a guess went against
    solution: Solution | None = None  # for a lost game whose rows had settled the code


def enter(step: Step, review: Review | None) -> None:
    identity = step.state.screen.argument

    def on_read(step: Step, game: Game | None) -> None:
        if step.game.id == identity and step.game.finished:
            _go_on(step, Review(game=step.game, is_in_history=bool(game)))
        elif game:
            _go_on(step, Review(game=game, is_in_history=True))
        else:
            t = step.state.t
            screens.go_to_board(step)
            step.notify(t("There is no such game in this browser’s history."))

    if review:
        _go_on(step, review.replace(has_failed=False))
    else:
        storage.fetch_record(step, SEARCH, identity, on_read)


def _go_on(step: Step, review: Review) -> None:
    screens.set_state(step, review)
    mode, rows, done = review.game.mode, review.game.rows, len(review.turns)
    if mode == DODGER:
        if review.plans is None:
            on_planned = screens.while_on(Review, _on_planned)
            pricing.plan_game(step, review.game, on_planned, _fail)
        return
    if done < len(rows):
        question = turn_question(mode.board, rows[:done], rows[done], mode.guesses - done)
        step.search(question, screens.while_on(Review, _on_priced), _fail)
        return
    for index in reversed(review.unfolded):
        move = Move(rows=rows[:index], price=review.turns[index])
        if index < own_count(review.game) and move.row_against and index not in dict(review.clues):
            _seek_clue(step, review.game, index)
            return
    if not (review.game.won or review.solution) and review.game.remaining == 1:
        step.in_slices(SEARCH, solution(mode.board, rows), screens.while_on(Review, _on_solved))


def _fail(step: Step) -> None:
    review = step.state.screen.state
    if isinstance(review, Review):
        screens.set_state(step, review.replace(has_failed=True))
    pricing.say_failed(step)


def _on_planned(step: Step, review: Review, plans: tuple[Plan, ...]) -> None:
    t = step.state.t
    screens.set_state(step, review.replace(plans=plans))
    step.announce(t("The review is ready.") + " " + dodging_takeaway(t, review.game, plans).words)


def _on_solved(step: Step, review: Review, found: Solution) -> None:
    screens.set_state(step, review.replace(solution=found))


def _on_priced(step: Step, review: Review, answer: Answer) -> None:
    t, game, index = step.state.t, review.game, len(review.turns)
    turn = read_turn(game.mode.board, game.rows[index], answer, game.mode.guesses - index)
    review = review.replace(turns=review.turns + (turn,))
    if len(review.turns) < len(game.guesses):
        step.do({"type": "more-to-come"})
    else:
        story = tell_story(review.turns, turn.rest)
        key = key_mistake(game, review.turns)
        if key is not None and not review.unfolded:
            review = review.replace(unfolded=(key,))  # A real mistake is shown unasked.
        review = review.replace(story=story)
        step.announce(t("The review is ready.") + " " + words.skill_and_luck(t, game, story))
    _go_on(step, review)


def _seek_clue(step: Step, game: Game, index: int) -> None:
    """It starts in the next task, so that the detail is drawn without waiting for its clue."""

    def on_found(step: Step, review: Review, missed: ClueResult) -> None:
        _go_on(step, review.replace(clues=review.clues + ((index, missed.clue),)))

    slices = ignored_clue(game.mode.board, game.rows[:index], game.guesses[index])
    then = screens.while_on(Review, on_found)
    step.later(SEARCH, lambda step: step.in_slices(SEARCH, slices, then))


def unfold(step: Step, review: Review, number: str) -> None:
    """Shows a turn's detail, or hides it again."""
    index = int(number) - 1
    if index >= len(review.turns):
        return
    others = tuple(other for other in review.unfolded if other != index)
    review = review.replace(unfolded=others if index in review.unfolded else others + (index,))
    if review.story:
        _go_on(step, review)
    else:
        screens.set_state(step, review)
