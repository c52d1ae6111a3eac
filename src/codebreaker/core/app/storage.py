"""Reading and writing storage so that nothing is lost, whatever is found there."""

from collections.abc import Callable
from typing import TypeVar

from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.kind import Kind
from codebreaker.core.app.step import Step, Then
from codebreaker.core.game.days import CURRENT_DAILY, is_in_time
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.game.summary import Entry, Summary, including
from codebreaker.core.protocol import Added, Batch, Item, Scanned, Texts
from codebreaker.core.registry import HOME
from codebreaker.core.rules.dates import day_after
from codebreaker.core.store import keys
from codebreaker.core.store.fields import NewerError, UnreadableError, require
from codebreaker.core.store.games import (
    dump_record,
    dump_save,
    former_keys,
    order_of,
    parse_clock,
    parse_record,
    parse_save,
    substrings_of,
)
from codebreaker.core.store.settings import dump_place
from codebreaker.core.store.summaries import dump_summary

Parsed = TypeVar("Parsed")
_MOST_ALIKE = 100  # On a small board one secret comes up often.
# Firefox asks the player about lasting storage, and Chrome may relent: so ask now and then.
_GAMES_WORTH_PERSISTING = (3, 10, 30, 100)


# Parsing


def parse(step: Step, key: str, text: str | None, parser: Callable[[str], Parsed]) -> Parsed | None:
    """A stored value, or None. What cannot be read is reported, and is never overwritten."""
    is_record = key.startswith(keys.RECORDS)
    try:
        return None if text is None else parser(text)
    except NewerError as error:
        if error.args[0] == "kind" and (is_record or key.startswith(keys.SAVES + error.args[1])):
            return None  # Its feature has been left out, and nothing else writes under its key.
        if not is_record:
            step.do({"type": "leave-alone", "key": key})
        step.report("board" if error.args[0] == "board" else "newer")
    except UnreadableError:
        set_aside(step, key)
    return None


def set_aside(step: Step, key: str) -> None:
    name, trouble = key[len(keys.PREFIX) :], step.state.trouble
    step.do({"type": "move", "key": key, "to": keys.ASIDE + name + ":" + step.facts["random"][:8]})
    if key.startswith(keys.RECORDS):
        step.state.trouble = trouble.replace(damaged_games=trouble.damaged_games + 1)
    step.report(name.partition(":")[0])


def _kind_in(game: Game) -> Kind:
    try:
        return kind_of(game)
    except NoSuchGameError:
        raise NewerError("kind", game.slot.kind) from None


def restored(game: Game) -> Game:
    """A parsed game, as its kind reads it. Raises UnreadableError or NewerError."""
    kind = _kind_in(game)
    read = kind.restore(game.replace(paused=False), game.details.text)
    if read is None:
        raise UnreadableError("note" if game.secret else "secret")
    is_paused = game.paused and kind.can_pause(read) and not game.finished
    return read.replace(paused=True) if is_paused else read


def restored_record(game: Game) -> Game:
    require(_kind_in(game).is_recorded, "kind")
    return restored(game)


def restored_save(name: str, text: str) -> Game:
    """A save must be under its own slot's name, or under one that version 1 gave it."""
    game = restored(parse_save(text))
    require(name == game.slot.text or name in former_keys(game.slot), "mode")
    return game


def read_save(step: Step, name: str, text: str | None) -> Game | None:
    return parse(step, keys.SAVES + name, text, lambda save: restored_save(name, save))


def with_clock(step: Step, game: Game, name: str, text: str | None) -> Game:
    """Take the stored clock if it is ahead. Two tabs never add their times together."""
    clock = parse(step, keys.CLOCKS + name, text, parse_clock)
    if clock and clock[0] == game.id and not game.finished and clock[1] > game.elapsed:
        return game.replace(elapsed=clock[1])
    return game


def keys_of(slot: Slot) -> list[str]:
    """All that `saved_in` looks at."""
    names = [slot.text] + former_keys(slot)
    return [prefix + name for name in names for prefix in (keys.SAVES, keys.CLOCKS)]


def saved_in(step: Step, slot: Slot, found: Texts) -> Game | None:
    """The slot's game. One that version 1 saved, or has since played further, moves to its key."""
    best = None
    for name in [slot.text] + former_keys(slot):
        game = read_save(step, name, found[keys.SAVES + name])
        if game is None:
            found[keys.SAVES + name] = None  # Another slot may look here too.
        elif game.slot == slot:
            if not best or not (best.finished or len(best.guesses) >= len(game.guesses)):
                best = with_clock(step, game, name, found[keys.CLOCKS + name])
            if name != slot.text:
                write(step, best)
                step.write(keys.SAVES + name, None)
                step.write(keys.CLOCKS + name, None)
    return best


def read_records(step: Step, items: list[Item]) -> list[Entry]:
    """The readable records. A damaged one costs that record only."""

    def entry(key: str, text: str) -> Entry | None:
        def parser(text: str) -> Entry:
            order, game = parse_record(key, text)
            return order, restored_record(game)

        return parse(step, key, text, parser)

    return [found for found in [entry(key, text) for key, text in items] if found]


def read_record(step: Step, key: str, text: str | None) -> Game | None:
    entries = read_records(step, [(key, text)] if text else [])
    return entries[0][1] if entries else None


# Fetching


def fetch(
    step: Step, channel: str, key: str, parser: Callable[[str], Parsed], then: Then[Parsed | None]
) -> None:
    step.read(channel, [key], lambda step, found: then(step, parse(step, key, found[key], parser)))


def fetch_save(step: Step, channel: str, slot: Slot, then: Then[Game | None]) -> None:
    step.read(channel, keys_of(slot), lambda step, found: then(step, saved_in(step, slot, found)))


def fetch_record(step: Step, channel: str, identity: str, then: Then[Game | None]) -> None:
    key = keys.RECORDS + identity
    step.read(channel, [key], lambda step, found: then(step, read_record(step, key, found[key])))


def fetch_records_like(step: Step, channel: str, game: Game, then: Then[list[Entry]]) -> None:
    """The latest of those that have the game's date, or else its secret."""

    def on_scanned(step: Step, scanned: Scanned) -> None:
        then(step, read_records(step, scanned["items"]))

    step.scan(channel, keys.RECORDS, on_scanned, substrings_of(game), take=_MOST_ALIKE)


def fetch_result(step: Step, channel: str, new: Game, then: Then[Game | None]) -> None:
    """The result that the history has for a new game's date or challenge, if it has one."""

    def on_found(step: Step, entries: list[Entry]) -> None:
        then(
            step, standing_result([game for _, game in reversed(entries) if game.slot == new.slot])
        )

    fetch_records_like(step, channel, new, on_found)


def standing_result(games: list[Game]) -> Game | None:
    """Version 1 could store several results for a date. The one that it counted comes first."""
    ranked = [(g.duplicate, g.late, not g.won, len(g.guesses), n) for n, g in enumerate(games)]
    return games[min(ranked)[-1]].cleared() if games else None


def fetch_saves(
    step: Step, channel: str, containing: str, then: Then[list[Game]], prefix: str = ""
) -> None:
    """All whose slot has the prefix and whose text contains that one, in their slots' order."""
    games: dict[str, Game] = {}

    def take(step: Step, batch: Batch) -> None:
        for key, text in batch["items"]:
            game = read_save(step, key[len(keys.SAVES) :], text)
            if game:
                games[key] = game
        if batch["done"] < batch["total"]:
            step.do({"type": "more-to-come"})
        else:
            then(step, [games[key] for key in sorted(games)])

    step.feed(channel, keys.SAVES + prefix, take, [containing])


# Writing


def write(step: Step, game: Game) -> None:
    """Store a game in its slot."""
    kind = kind_of(game)
    if kind.is_over(game) and not kind.is_recorded:
        game = game.replace(recorded=True)
    step.write(keys.SAVES + game.slot.text, dump_save(game))


def save(step: Step, game: Game) -> None:
    """Put a changed game on the board and in storage."""
    step.active = step.active.with_game(game).replace(stored_elapsed=game.elapsed)
    write(step, game)
    save_place(step)


def place_of(game: Game, moment: str) -> Slot:
    """Whoever left off at the day's code comes back for the code of that day."""
    return CURRENT_DAILY if is_in_time(game, moment) else game.slot


def save_place(step: Step) -> None:
    state = step.state
    place = place_of(step.game, state.moment).text
    home_from = state.acted_on if state.screen.name == HOME else day_after(state.acted_on)
    if (state.place, state.home_from) != (place, home_from):
        state.place, state.home_from = place, home_from
        step.write(keys.PLACE, dump_place(place, home_from))


def record(step: Step, game: Game) -> None:
    """Enter a finished game in the history, unless it is there. Doing so twice changes nothing.

    Its save is written first and marked as recorded last, so if the writes stop anywhere between,
    opening it again finishes the job.
    """
    if game.recorded or not (game.finished and kind_of(game).is_recorded):
        return
    order = order_of(game, step.state.summary.played)

    def on_added(step: Step, added: Added) -> None:
        state = step.state
        if added["added"]:
            summary = including(state.summary, [(order, game)])
            keep_summary(step, summary.replace(checksum=summary.checksum + added["checksum"]))
            if summary.played in _GAMES_WORTH_PERSISTING:
                step.do({"type": "persist"})
        if state.game.id == game.id:
            save(step, state.game.replace(recorded=True))
        step.write(keys.CLOCKS + game.slot.text, None)
        if state.trouble.storage == "full":
            step.report("full")

    item = (keys.RECORDS + game.id, dump_record(order, game))
    step.request("record", {"type": "add", "items": [item], "mayWait": True}, on_added)


def keep_summary(step: Step, summary: Summary) -> None:
    step.state.summary = summary
    step.do({"type": "write", "key": keys.SUMMARY, "text": dump_summary(summary), "isCache": True})
