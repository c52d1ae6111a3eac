"""Reading recent games, pricing them, and keeping the results. It comes with those who use it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import searching
from codebreaker.core.app.persistence import reading
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.mistakes import Ledger, as_recent, mark
from codebreaker.core.coach.prices.price import read_price
from codebreaker.core.coach.prices.questions import price_question
from codebreaker.core.store import keys
from codebreaker.core.store.price_cache import dump_ledger, parse_ledger

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.app.step import Step, Task, Then
    from codebreaker.core.coach.mistakes import Mark, Recent
    from codebreaker.core.coach.prices.questions import Answer
    from codebreaker.core.protocol import Item, Scanned, Texts

RECENT_GAMES = 40
_READ_AT_ONCE = 10


def read(step: Step, channel: str, then: Callable[[Step, list[Recent], Ledger], None]) -> None:
    """The recent games, the newest first, and the ledger less any game that is not among them."""

    def take(step: Step, items: list[Item], games: list[Recent]) -> None:
        if items:
            entries = reading.read_records(step, items[:_READ_AT_ONCE])
            more = [recent for recent in [as_recent(game) for _, game in entries] if recent]
            step.later(channel, lambda step: take(step, items[_READ_AT_ONCE:], games + more))
            return

        def prune(ledger: Ledger) -> Ledger:
            kept = {one.key: ledger.marks[one.key] for one in games if one.key in ledger.marks}
            return ledger if len(kept) == len(ledger.marks) else ledger.replace(marks=kept)

        change(step, channel, prune, lambda step, ledger: then(step, games, ledger))

    def on_scanned(step: Step, scanned: Scanned) -> None:
        step.later(channel, lambda step: take(step, scanned["items"], []))

    step.ask(
        channel,
        {"type": "scan", "prefix": keys.RECORDS, "containing": [], "skip": 0, "take": RECENT_GAMES},
        on_scanned,
    )


def change(
    step: Step, channel: str, edit: Callable[[Ledger], Ledger], then: Then[Ledger] | None = None
) -> None:
    """It is read just before it is written, so that another tab's work is kept."""

    def on_read(step: Step, found: Texts) -> None:
        stored = reading.read(step, keys.PROGRESS, found[keys.PROGRESS], parse_ledger)
        old = stored or Ledger(marks={})
        new = edit(old)
        if new is not old:
            text = dump_ledger(new)
            step.do({"type": "write", "key": keys.PROGRESS, "text": text, "isCache": True})
        if then:
            then(step, new)

    step.ask(channel, {"type": "read", "keys": [keys.PROGRESS]}, on_read)


def enter_marks(step: Step, recent: Recent, marks: tuple[Mark, ...], then: Then[Ledger]) -> None:
    change(step, SEARCH, lambda old: old.replace(marks=old.marks | {recent.key: marks}), then)


def price(step: Step, recent: Recent, then: Then[Ledger], otherwise: Task) -> None:
    """Have the worker price a game, a guess at a time, and enter it."""
    mode, rows = recent.mode, recent.game.rows

    def ask(step: Step, marks: tuple[Mark, ...]) -> None:
        done = len(marks)

        def on_found(step: Step, answer: Answer | None) -> None:
            if answer is None:
                otherwise(step)
                return
            found = read_price(mode.board, rows[done], answer, done + 1 == mode.guesses)
            ask(step, marks + (mark(found, done + 1),))
            step.do({"type": "more-to-come"})

        if done == len(rows):
            enter_marks(step, recent, marks, then)
        else:
            searching.ask(step, price_question(mode.board, rows[:done], rows[done]), on_found)

    ask(step, ())
