"""The guesses tried in a retry: their prices, and a best guess for whoever asks."""

from codebreaker.core.app import row, storage
from codebreaker.core.app.state import ActiveGame, Advice
from codebreaker.core.app.step import Step, Then
from codebreaker.core.coach.mistakes import PriceCache, fingerprint
from codebreaker.core.coach.prices.price import Price, read_turn
from codebreaker.core.coach.prices.questions import turn_question
from codebreaker.core.features.retry import words
from codebreaker.core.features.shared import price_cache, pricing
from codebreaker.core.game.game import EMPTY, Details, Game
from codebreaker.core.protocol import Answer, Question
from codebreaker.core.rules.board import feedback

_PRACTICE = "practice:"


class Attempt(Details):
    """What a retry keeps besides the earlier rows."""

    first: str  # the guess that was played in the game
    tried: str  # the latest one tried in its place, if any
    day: str  # when the game ended

    def note(self, game: Game) -> str:
        return " ".join((self.first, self.tried, self.day, game.slot.name))


def attempt_of(game: Game) -> Attempt:
    assert isinstance(game.details, Attempt)
    return game.details


def is_practice(game: Game) -> bool:
    return game.slot.name.startswith(_PRACTICE)


def origin(name: str) -> tuple[int, str]:
    """The turn, from 1, and the game's id, by a slot's name. The turn is 0 if it names none."""
    turn, _, identity = name[len(_PRACTICE) * name.startswith(_PRACTICE) :].partition(":")
    return int(turn) if identity and turn in map(str, range(100)) else 0, identity


class Findings(Advice):
    prices: dict[str, Price]  # by guess
    wants_best: bool = False
    best: str = ""
    told_at: int = 0  # on the monotonic clock


def findings_of(active: ActiveGame) -> Findings:
    advice = active.advice
    return advice if isinstance(advice, Findings) else Findings(prices={})


def is_settled(active: ActiveGame) -> bool:
    """Whether a retry among the puzzles shows a sound guess, so that the next puzzle is due."""
    attempt = attempt_of(active.game)
    price = findings_of(active).prices.get(active.game.draft)
    is_shown = is_practice(active.game) and active.game.draft == attempt.tried
    return is_shown and price is not None and not price.is_mistake


def try_draft(step: Step) -> None:
    game, findings = step.game, findings_of(step.active)
    storage.save(step, game.replace(details=attempt_of(game).replace(tried=game.draft)))
    row.clear(step)
    if game.draft in findings.prices:
        _tell(step)
    work(step)


def work(step: Step, _: str = "") -> None:
    """Ask the worker for the next thing that is lacking, unless it is at work already."""
    game, findings = step.game, findings_of(step.active)
    if (
        not isinstance(step.game.details, Attempt)
        or step.active.thinking
        or not step.state.is_on_board
    ):
        return
    attempt, board = attempt_of(game), game.mode.board
    lacking = [one for one in (attempt.first, attempt.tried) if one and one not in findings.prices]
    if lacking:
        played = (lacking[0], feedback(game.secret, lacking[0]))

        def on_priced(step: Step, answer: Answer) -> None:
            price = read_turn(board, played, answer, game.guesses_left)
            known = findings_of(step.active)
            _keep(step, known.replace(prices=known.prices | {played[0]: price}))
            if played[0] == attempt_of(step.game).tried:
                _tell(step)

        _ask(step, turn_question(board, game.rows, played, game.guesses_left), on_priced)
    elif findings.wants_best and not findings.best:
        _show_best(step, findings.prices[attempt.first].better.guess)


def _ask(step: Step, question: Question, then: Then[Answer]) -> None:
    def on_found(step: Step, answer: Answer) -> None:
        step.active = step.active.replace(thinking="")
        then(step, answer)
        work(step)

    def on_failed(step: Step) -> None:
        step.active = step.active.replace(thinking="")
        pricing.say_failed(step)

    step.active = step.active.replace(thinking="retry")
    step.search(question, on_found, on_failed)


def _tell(step: Step) -> None:
    """The guess tried has its price."""
    game, attempt, findings = step.game, attempt_of(step.game), findings_of(step.active)
    price, first = findings.prices[attempt.tried], findings.prices[attempt.first]
    _keep(step, findings.replace(told_at=step.facts["now"]))
    if not price.is_mistake:
        if is_practice(game) and not game.draft.strip(EMPTY):
            row.replace(step, attempt.tried)
        if first.is_mistake and not game.assisted:
            _note_righted(step, fingerprint(game, game.guesses + (attempt.first,)))
    step.announce(words.spoken_price(step.state.t, game.mode, price, first))


def _note_righted(step: Step, key: str) -> None:
    def add(known: PriceCache) -> PriceCache:
        return known if key in known.righted else known.replace(righted=known.righted + (key,))

    price_cache.change(step, "righted", add)


def ask_for_best(step: Step, _: str) -> None:
    if isinstance(step.game.details, Attempt):
        _keep(step, findings_of(step.active).replace(wants_best=True))
        work(step)


def _show_best(step: Step, best: str) -> None:
    storage.save(step, step.game.with_help())  # No reload makes the best guess the player's own.
    _keep(step, findings_of(step.active).replace(best=best))
    step.announce(words.spoken_best(step.state.t, step.game.mode, best))


def use_best(step: Step, _: str) -> None:
    best = findings_of(step.active).best
    if best and step.state.takes_input:
        row.replace(step, best)


def _keep(step: Step, findings: Findings) -> None:
    step.active = step.active.replace(advice=findings)
