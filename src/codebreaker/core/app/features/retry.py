"""Retry: a position of a finished game again, and the price of any guess tried in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import ledger, opening, screens, slicing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.features.hint import say_failed
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.play import row
from codebreaker.core.app.state import BOARD, Screen
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.prices.hint import read_hint
from codebreaker.core.coach.prices.price import read_price
from codebreaker.core.coach.prices.questions import hint_question, price_question
from codebreaker.core.game.game import EMPTY
from codebreaker.core.game.kinds import parse_slot
from codebreaker.core.game.kinds.retry import KIND, Note, note_of, origin
from codebreaker.core.game.progress import SOUND, fingerprint, plain_mode
from codebreaker.core.game.slots import OWN, NoSuchGameError, Slot
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import CLASSIC, HARD
from codebreaker.core.store import keys
from codebreaker.core.store.records import record_key
from codebreaker.core.wording import retry as words

if TYPE_CHECKING:
    from collections.abc import Iterator

    from codebreaker.core.app.active import ActiveGame
    from codebreaker.core.app.step import Action, Step, Then
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.coach.prices.questions import Answer, Question
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.progress import Ledger
    from codebreaker.core.protocol import Scanned, Searched, Texts

_RESULT_STAYS = 700  # milliseconds in which Enter is taken for a second one on the same guess
_SAVES_DROPPED = 10


class Findings(Advice):
    prices: dict[str, Price]  # by guess
    wants_best: bool = False
    best: str = ""
    told_at: int = 0  # on the monotonic clock


def findings_of(active: ActiveGame) -> Findings:
    advice = active.advice
    return advice if isinstance(advice, Findings) else Findings(feature=KIND.name, prices={})


def is_settled(active: ActiveGame) -> bool:
    """Whether a retry among the puzzles shows a sound guess, so that the next puzzle is due."""
    note = note_of(active.game)
    price = findings_of(active).prices.get(active.game.draft)
    is_shown = note.is_practice and active.game.draft == note.tried
    return is_shown and price is not None and price.verdict in SOUND


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    """A reload goes on where it was. Any other way in starts with an empty row."""
    turn, identity = origin(slot.name)
    key = record_key(identity)

    def on_read(step: Step, found: Texts) -> None:
        text = found[key]
        games = [game for _, game in reading.read_records(step, [(key, text)] if text else [])]
        games += [step.game] * (step.game.id == identity and bool(step.game.finished))
        if saved and not (games and step.game.id):
            _prepare(step, saved)
        elif games and turn <= len(games[0].guesses):
            _prepare(step, _position(games[0], turn, slot, step.facts["random"]))
        else:
            t = step.state.t
            step.notify(t("That game is no longer in this browser’s history."))
            opening.open_slot(step, _slot_before(step, Slot(OWN, CLASSIC.key)))

    step.ask("open", {"type": "read", "keys": [key]}, on_read)


def _position(game: Game, turn: int, slot: Slot, random: str) -> Game:
    note = Note(first=game.guesses[turn - 1], tried="", day=game.finished[:10], name=slot.name)
    begun = KIND.begin(plain_mode(game), game.secret, random)
    return begun.replace(guesses=game.guesses[: turn - 1], note=note.text)


def _prepare(step: Step, game: Game) -> None:
    """On the largest boards, counting the codes that one row leaves is a whole task's work."""

    def count() -> Iterator[Game | None]:
        for turn in range(len(game.guesses) + 1):
            game.candidates_before(turn)
            yield None
        yield game

    if game.mode.board.size > HARD.board.size:
        slicing.run(step, "open", count(), _show)
    else:
        _show(step, game)


def _show(step: Step, game: Game) -> None:
    opening.show(step, game)
    saving.save(step, game)
    _keep(step, findings_of(step.active))
    _drop_other_saves(step)
    if step.state.is_on_board:
        step.announce(words.spoken_task(step.state.t, game, note_of(game)))
        _work(step)


def _drop_other_saves(step: Step) -> None:
    ours, prefix = keys.SAVES + step.game.slot.text, keys.SAVES + KIND.name + ":"

    def on_scanned(step: Step, scanned: Scanned) -> None:
        for key, _ in scanned["items"]:
            if key != ours:
                step.write(key, None)

    step.ask(
        "retry saves",
        {"type": "scan", "prefix": prefix, "containing": [], "skip": 0, "take": _SAVES_DROPPED},
        on_scanned,
    )


def check(step: Step) -> None:
    game, findings = step.game, findings_of(step.active)
    if is_settled(step.active):
        if step.facts["now"] - findings.told_at >= _RESULT_STAYS:
            renew(step)
        return
    saving.save(step, game.replace(note=note_of(game).replace(tried=game.draft).text))
    row.clear(step)
    if game.draft in findings.prices:
        _tell(step)
    _work(step)


def _work(step: Step, _: str = "") -> None:
    """Ask the worker for the next thing that is lacking, unless it is at work already."""
    game, findings = step.game, findings_of(step.active)
    if game.kind is not KIND or step.active.thinking or not step.state.is_on_board:
        return
    note, board = note_of(game), game.mode.board
    lacking = [one for one in (note.first, note.tried) if one and one not in findings.prices]
    if lacking:
        played = (lacking[0], feedback(game.secret, lacking[0]))

        def on_priced(step: Step, answer: Answer) -> None:
            price = read_price(board, played, answer, game.guesses_left == 1)
            known = findings_of(step.active)
            _keep(step, known.replace(prices=known.prices | {played[0]: price}))
            if played[0] == note_of(step.game).tried:
                _tell(step)

        _ask(step, price_question(board, game.rows, played), on_priced)
    elif findings.wants_best and not findings.best:
        _ask(step, hint_question(board, game.rows, game.guesses_left), _on_best)


def _ask(step: Step, question: Question, then: Then[Answer]) -> None:
    def on_found(step: Step, searched: Searched) -> None:
        step.active = step.active.replace(thinking="")
        if searched["found"] is None:
            say_failed(step)
        else:
            then(step, searched["found"])
            _work(step)

    step.active = step.active.replace(thinking=KIND.name)
    step.ask(SEARCH, {"type": "search", "question": question}, on_found)


def _tell(step: Step) -> None:
    """The guess tried has its price."""
    game, note, findings = step.game, note_of(step.game), findings_of(step.active)
    price, first = findings.prices[note.tried], findings.prices[note.first]
    _keep(step, findings.replace(told_at=step.facts["now"]))
    if price.verdict in SOUND:
        if note.is_practice and not game.draft.strip(EMPTY):
            row.replace(step, note.tried)
        if first.verdict not in SOUND and not findings.best:
            _note_righted(step, fingerprint(game, game.guesses + (note.first,)))
    step.announce(words.spoken_price(step.state.t, game.mode, price, first))


def _note_righted(step: Step, key: str) -> None:
    def add(known: Ledger) -> Ledger:
        return known if key in known.righted else known.replace(righted=known.righted + (key,))

    ledger.change(step, "righted", add)


def _ask_for_best(step: Step, _: str) -> None:
    if step.game.kind is KIND:
        _keep(step, findings_of(step.active).replace(wants_best=True))
        _work(step)


def _on_best(step: Step, answer: Answer) -> None:
    best = read_hint(step.game.mode.board, answer).guess
    _keep(step, findings_of(step.active).replace(best=best))
    step.announce(words.spoken_best(step.state.t, step.game.mode, best))


def _use_best(step: Step, _: str) -> None:
    best = findings_of(step.active).best
    if best and step.state.takes_input:
        row.replace(step, best)


def _keep(step: Step, findings: Findings) -> None:
    step.active = step.active.replace(advice=findings)


def renew(step: Step, _: str = "") -> None:
    """On to the next puzzle, or back to the screen that it came from, with the game under that."""
    game, trail = step.game, step.state.trail
    if game.kind is not KIND:
        return
    note = note_of(game)
    step.write(keys.SAVES + game.slot.text, None)
    if note.is_practice:
        opening.open_slot(step, Slot("puzzle"), renew=True)
        return
    slot = _slot_before(step, Slot(OWN, game.mode.key))
    if trail and trail[-1].name != BOARD:
        screens.go_back(step)
    else:
        step.state.screen = step.state.screen.replace(slot=slot.text)
        screens.tell_browser(step)
        screens.go(step, Screen(name="review", argument=origin(note.name)[1]))
    opening.open_slot(step, slot)


def _slot_before(step: Step, default: Slot) -> Slot:
    """The last game on the way here that is not a retry."""
    for screen in reversed(step.state.trail):
        try:
            slot = parse_slot(screen.slot)
        except NoSuchGameError:
            continue
        if slot.kind != KIND.name:
            return slot
    return default


ACTIONS: dict[str, Action] = {
    "work": _work,
    "best": _ask_for_best,
    "use": _use_best,
    "leave": renew,
}
