"""What a backup carries besides the history, and how each such value joins those already here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import loading
from codebreaker.core.app.feature import StoredValue, feature
from codebreaker.core.app.persistence import reading
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.results import with_result
from codebreaker.core.registry import listings
from codebreaker.core.store import keys
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.saves import dump_save
from codebreaker.core.store.settings import merge_settings

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Task
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Item, Texts

_SETTINGS = StoredValue(
    key=keys.SETTINGS,
    merge=merge_settings,
    brought_over=lambda t: t("The settings were brought over."),
)


def _owners() -> list[str]:
    return [one.name for one in listings() if one.has_stored_value]


def load_owners(step: Step, then: Task, skipped: int = 0) -> None:
    """Go on once every feature that stores a value is here to read it."""
    for name in _owners()[skipped : skipped + 1]:
        loading.load_then(step, name, lambda step: load_owners(step, then, skipped + 1))
        return
    then(step)


def stored_values() -> dict[str, StoredValue]:
    found = [_SETTINGS] + [value for name in _owners() for value in feature(name).stored_values]
    return {value.key: value for value in found}


class Outcome:
    """What became of a file's values."""

    def __init__(self) -> None:
        self.changed: list[StoredValue] = []
        self.games = 0  # in progress, and brought over
        self.challenges = 0  # sent or answered, and brought over
        self.held_back = 0  # because another is in progress in the same slot
        self.unreadable = 0


def readable(found: Texts) -> list[Item]:
    """Only what can be read is exported, so that the file is always JSON."""
    return [(key, found[key] or "") for key in sorted(found) if _as_ours(key, found[key])]


def worth_exporting(step: Step, saves: list[Item], clocks: Texts) -> list[Item]:
    values = []
    for key, text in saves:
        name = key[len(keys.SAVES) :]
        saved = reading.read_save(step, name, text)
        if not (saved and kind_of(saved[0]).is_backed_up):
            continue
        game, kind = saved[0], kind_of(saved[0])
        if not kind.is_over(game) and (
            game.started or game.guesses or kind.is_begun(game) or kind.friends(game)
        ):
            game = reading.with_clock(step, game, name, clocks[keys.CLOCKS + name])
            values.append((keys.SAVES + game.slot.text, dump_save(game, False)))
        elif _is_shared(game):
            values.append((key, dump_save(game, True)))
    return values


def _is_shared(game: Game) -> bool:
    """Its save alone says that it waits for a reply, or what the friends did."""
    kind = kind_of(game)
    return kind.is_sent(game) or bool(game.finished and kind.is_recorded and kind.friends(game))


def _as_ours(key: str, text: str | None) -> str | None:
    """A value as this version would write it; None if it cannot be read."""
    try:
        return None if text is None else stored_values()[key].merge(text, None)
    except (NewerError, UnreadableError):
        return None


def keys_to_read(values: list[Item]) -> list[str]:
    """What is here in the values' places; for a game, its former keys and its record too."""
    wanted = []
    for name, text in values:
        wanted.append(keys.PREFIX + name)
        try:
            game = reading.parse_save_under(name.partition(":")[2], text)[0]
        except (NewerError, UnreadableError):
            continue
        names = [game.slot.text] + kind_of(game).former_keys(game.slot)
        wanted += [prefix + one for one in names for prefix in (keys.SAVES, keys.CLOCKS)]
        wanted.append(keys.RECORDS + game.id)
    return wanted


def merge(step: Step, values: list[Item], found: Texts, outcome: Outcome) -> Texts:
    """The texts to store."""
    texts: Texts = {}
    for name, text in values:
        key = keys.PREFIX + name
        try:
            if key.startswith(keys.SAVES):
                texts.update(_merge_save(step, key, text, found, outcome))
            elif key in stored_values():
                texts.update(_merge_value(step, key, text, found[key]))
        except (NewerError, UnreadableError):
            outcome.unreadable += 1
    known = stored_values()
    outcome.changed += [known[key] for key in sorted(known, reverse=True) if key in texts]
    return texts


def _merge_value(step: Step, key: str, theirs: str, ours: str | None) -> Texts:
    """Ours is set aside first if it is damaged, and left alone if it is newer."""
    merge = stored_values()[key].merge
    readable = reading.read(step, key, ours, lambda text: merge(text, None))
    merged = merge(theirs, ours if readable else None)
    return {} if merged in (None, readable) else {key: merged}


def _merge_save(step: Step, key: str, text: str, found: Texts, outcome: Outcome) -> Texts:
    theirs = reading.parse_save_under(key[len(keys.SAVES) :], text)[0]
    slot, kind = theirs.slot, kind_of(theirs)
    saved = reading.find_save(step, slot, [slot.text] + kind.former_keys(slot), found)
    if _is_shared(theirs):
        joined = _with_friends_of(theirs, *saved) if saved else None
        if not saved and (not theirs.finished or _stands(step, theirs, found)):
            joined = dump_save(theirs, bool(theirs.finished))
        outcome.challenges += bool(joined)
        return {keys.SAVES + slot.text: joined} if joined else {}
    has_result = found[keys.RECORDS + theirs.id] or kind.has_result(theirs, step.state.summary)
    if kind.is_over(theirs) or has_result:
        return {}
    if saved:
        ours, recorded = saved
        if ours.id == theirs.id:
            # The same game may have gone further elsewhere, which overwrites no row.
            count = len(ours.guesses)
            if ours.finished or len(theirs.guesses) <= count:
                return {}
            is_in_the_way = theirs.guesses[:count] != ours.guesses
        elif kind.is_over(ours):
            is_in_the_way = kind.has_one_result or (kind.is_recorded and not recorded)
        else:
            is_in_the_way = kind.is_begun(ours)
        if is_in_the_way:
            outcome.held_back += not kind.is_over(ours)
            return {}
    outcome.games += 1
    return {keys.SAVES + slot.text: text}


def _stands(step: Step, sent: Game, found: Texts) -> bool:
    """Whether the history has the game, and no other result for its challenge."""
    key = keys.RECORDS + sent.id
    record = reading.read_record(step, key, found[key])
    is_alone = record and (
        record.slot == sent.slot or not kind_of(sent).has_result(sent, step.state.summary)
    )
    return bool(record and is_alone and not record.duplicate)


def _with_friends_of(theirs: Game, ours: Game, recorded: bool) -> str | None:
    """Our save with the results that only theirs has; None if there are none."""
    kind = kind_of(ours)
    if ours.id == theirs.id and kind.is_sent(theirs) and not kind.is_sent(ours):
        return dump_save(theirs, True)
    results = kind.friends(theirs)
    for result in kind.friends(ours):
        results = with_result(results, result)
    is_news = len(results) > len(kind.friends(ours)) and (kind.is_sent(ours) or len(results) == 1)
    return dump_save(kind.with_friends(ours, results), recorded) if is_news else None
