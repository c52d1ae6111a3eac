"""What a backup carries besides the history, and how each such value joins those already here."""

from codebreaker.core.app import storage
from codebreaker.core.app.feature import StoredValue, every_feature, has_result, kind_of
from codebreaker.core.app.step import Step
from codebreaker.core.game.game import Game
from codebreaker.core.protocol import Item, Texts
from codebreaker.core.store import keys
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.games import dump_save
from codebreaker.core.store.settings import merge_settings

_SETTINGS = StoredValue(
    key=keys.SETTINGS,
    merge=merge_settings,
    brought_over=lambda t: t("The settings were brought over."),
)


def stored_values() -> dict[str, StoredValue]:
    found = [_SETTINGS] + [value for one in every_feature() for value in one.stored_values]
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
        game = storage.read_save(step, name, text)
        if game and (_is_in_progress(game) or game.details.outlives(game)):
            game = storage.with_clock(step, game, name, clocks[keys.CLOCKS + name])
            values.append((keys.SAVES + game.slot.text, dump_save(game)))
    return values


def _is_in_progress(game: Game) -> bool:
    kind = kind_of(game)
    is_touched = game.started or game.guesses or kind.is_begun(game)
    return kind.is_backed_up and bool(is_touched) and not kind.is_over(game)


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
            game = storage.restored_save(name.partition(":")[2], text)
        except (NewerError, UnreadableError):
            continue
        wanted += storage.keys_of(game.slot) + [keys.RECORDS + game.id]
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
    readable = storage.parse(step, key, ours, lambda text: merge(text, None))
    merged = merge(theirs, ours if readable else None)
    return {} if merged in (None, readable) else {key: merged}


def _merge_save(step: Step, key: str, text: str, found: Texts, outcome: Outcome) -> Texts:
    theirs = storage.restored_save(key[len(keys.SAVES) :], text)
    key, ours = keys.SAVES + theirs.slot.text, storage.saved_in(step, theirs.slot, found)
    if theirs.details.outlives(theirs):
        joined = _joined(step, ours, theirs, found)
        outcome.challenges += bool(joined)
        return {key: dump_save(joined)} if joined else {}
    is_settled = found[keys.RECORDS + theirs.id] or has_result(theirs, step.state.summary)
    if is_settled or kind_of(theirs).is_over(theirs):
        return {}
    if (
        ours
        and ours.id == theirs.id
        and (ours.finished or len(theirs.guesses) <= len(ours.guesses))
    ):
        return {}
    if ours and _is_in_the_way(ours, theirs):
        outcome.held_back += not kind_of(ours).is_over(ours)
        return {}
    outcome.games += 1
    return {key: text}


def _is_in_the_way(ours: Game, theirs: Game) -> bool:
    kind = kind_of(ours)
    if ours.id == theirs.id:  # The same game may have gone further, which overwrites no row.
        return theirs.guesses[: len(ours.guesses)] != ours.guesses
    if kind.is_over(ours):
        return kind.has_one_result or (kind.is_recorded and not ours.recorded)
    return kind.is_begun(ours)


def _joined(step: Step, ours: Game | None, theirs: Game, found: Texts) -> Game | None:
    """What to store of a save that outlives its game; None if it brings nothing."""
    if ours:
        details = ours.details.joined(theirs.details)
        return None if details is ours.details else ours.replace(details=details)
    if not theirs.finished:
        return theirs
    # Its game must be in the history, with no other result for its slot.
    key = keys.RECORDS + theirs.id
    record = storage.read_record(step, key, found[key])
    is_alone = record and (record.slot == theirs.slot or not has_result(theirs, step.state.summary))
    return theirs.replace(recorded=True) if record and is_alone and not record.duplicate else None
