"""Taking in stored text. What cannot be read is reported, and is never overwritten."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds import kind_of
from codebreaker.core.store import keys, saves
from codebreaker.core.store.fields import NewerError, UnreadableError, require

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.game.summary import Entry
    from codebreaker.core.protocol import Item, Scanned, Texts

    Parsed = TypeVar("Parsed")
    Saved = tuple[Game, bool]  # and whether it has reached the history
_MOST_ALIKE = 100  # On a small board one secret comes up often.


def read(step: Step, key: str, text: str | None, parse: Callable[[str], Parsed]) -> Parsed | None:
    """A stored value, or None."""
    try:
        return None if text is None else parse(text)
    except NewerError as error:
        if not key.startswith(keys.RECORDS):  # Nothing else is ever written under a record's key.
            step.do({"type": "leave-alone", "key": key})
        step.report("board" if error.args[0] == "board" else "newer")
    except UnreadableError:
        name = key[len(keys.PREFIX) :]
        aside = keys.ASIDE + name + ":" + step.facts["random"][:8]
        step.do({"type": "move", "key": key, "to": aside})
        step.report(name.partition(":")[0])
        if key.startswith(keys.RECORDS):
            trouble = step.state.trouble
            step.state.trouble = trouble.replace(damaged_games=trouble.damaged_games + 1)
    return None


def parse_save_under(name: str, text: str) -> Saved:
    """A save must be under its own slot's name, or under one that version 1 gave it."""
    game, recorded = saves.parse_save(text)
    require(name == game.slot.text or name in kind_of(game).former_keys(game.slot), "mode")
    return game, recorded


def read_save(step: Step, name: str, text: str | None) -> Saved | None:
    return read(step, keys.SAVES + name, text, lambda save: parse_save_under(name, save))


def with_clock(step: Step, game: Game, name: str, text: str | None) -> Game:
    """Take the stored clock if it is ahead. Two tabs never add their times together."""
    clock = read(step, keys.CLOCKS + name, text, saves.parse_clock)
    if clock and clock[0] == game.id and not game.finished and clock[1] > game.elapsed:
        return game.replace(elapsed=clock[1])
    return game


def find_save(step: Step, slot: Slot, names: list[str], found: Texts) -> Saved | None:
    """The slot's game. One that version 1 saved, or has since played further, moves to its key."""
    best = None
    for name in names:
        saved = read_save(step, name, found[keys.SAVES + name])
        if saved is None:
            found[keys.SAVES + name] = None  # Another slot may look here too.
        elif saved[0].slot == slot:
            game = with_clock(step, saved[0], name, found[keys.CLOCKS + name])
            if not best or not (best[0].finished or len(best[0].guesses) >= len(game.guesses)):
                best = game, saved[1]
            if name != slot.text:
                step.write(keys.SAVES + slot.text, saves.dump_save(*best))
                step.write(keys.SAVES + name, None)
                step.write(keys.CLOCKS + name, None)
    return best


def read_records(step: Step, items: list[Item]) -> list[Entry]:
    """The readable records. A damaged one costs that record only."""
    from codebreaker.core.store.records import parse_record

    def entry(key: str, text: str) -> Entry | None:
        return read(step, key, text, lambda record: parse_record(key, record))

    return [found for found in [entry(key, text) for key, text in items] if found]


def read_record(step: Step, key: str, text: str | None) -> Game | None:
    entries = read_records(step, [(key, text)] if text else [])
    return entries[0][1] if entries else None


def find_records_like(step: Step, channel: str, game: Game, then: Then[list[Entry]]) -> None:
    """The latest of those that have the game's date, or else its secret."""
    from codebreaker.core.store.records import substrings_of

    def on_scanned(step: Step, scanned: Scanned) -> None:
        then(step, read_records(step, scanned["items"]))

    step.scan(channel, keys.RECORDS, on_scanned, substrings_of(game), take=_MOST_ALIKE)
