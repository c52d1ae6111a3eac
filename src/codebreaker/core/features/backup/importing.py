"""Reading a backup: adding what is new, and overwriting nothing that the player would miss."""

from codebreaker.core.app import jobs, opening, screens, storage, tabs
from codebreaker.core.app.feature import has_result
from codebreaker.core.app.step import Step, Task
from codebreaker.core.features.backup import file, values, words
from codebreaker.core.game.game import Game
from codebreaker.core.game.summary import Entry, Summary, including
from codebreaker.core.protocol import Added, Batch, FileRead, Texts
from codebreaker.core.rules.dates import parse_moment
from codebreaker.core.store import keys
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.games import (
    MAX_ID_LENGTH,
    dump_record,
    order_of,
    parse_entry,
    parse_record,
)
from codebreaker.core.store.summaries import digest

_MOST_DAMAGED = 200  # entries, after which the rest of a file is not worth the wait


def on_file_chosen(step: Step, size: str) -> None:
    if int(size) > file.MAX_MEGABYTES * 2**20:
        step.notify(words.refusal(step.state.t, "size"))
    elif jobs.is_free(step):
        step.request(
            "file",
            {
                "type": "read-file",
                "envelope": ["format", "version"],
                "values": file.VALUES,
                "items": "games",
                "fields": file.ENTRY_FIELDS,
            },
            _on_file_read,
        )


def _on_file_read(step: Step, read: FileRead) -> None:
    fault = _fault_of(read)
    if fault:
        step.notify(words.refusal(step.state.t, fault))
    elif jobs.is_free(step):
        jobs.feed(
            step, "import", {"type": "feed-file", "part": "items"}, _Import(step.state.summary).take
        )


def _fault_of(read: FileRead) -> str:
    if read["start"] is None:
        return "unreadable"
    if not read["start"]:
        return "empty"
    if read["garbled"]:
        return "encoding"
    if read["envelope"] is None:
        return "json" if file.looks_like_ours(read["start"]) else "format"
    try:
        file.check_envelope(read["envelope"], read["length"])
    except NewerError:
        return "newer"
    except UnreadableError as error:
        return str(error.args[0])
    return "count" if (read["length"] or 0) > file.MAX_GAMES else ""


class _Import:
    """One file on its way in."""

    def __init__(self, summary: Summary) -> None:
        self._before = self._summary = summary
        self._outcome = values.Outcome()
        self._is_full = False
        self._unread = 0  # entries
        self._kept = self._known = self._skipped = self._damaged = 0
        self._rivals: dict[str, list[Game]] = {}  # by slot: new results for those that had one
        self._first_fault = (0, "")  # which game was skipped first, and for which field

    def take(self, step: Step, batch: Batch) -> None:
        entries, first = [], batch["done"] - len(batch["items"]) + 1
        for position, item in enumerate(batch["items"], first):
            try:
                game = storage.restored_record(parse_entry(item))
            except (NewerError, UnreadableError) as error:
                is_too_large = isinstance(error, NewerError) and error.args[0] == "board"
                if not self._skipped:
                    self._first_fault = (position, "limits" if is_too_large else error.args[0])
                self._skipped += 1
                self._damaged += isinstance(error, UnreadableError)
                continue
            entries.append((order_of(game), game))
        self._unread = batch["total"] - batch["done"]
        self._add(step, entries)

    def _add(self, step: Step, entries: list[Entry]) -> None:
        entered = [(order, self._as_entered(game)) for order, game in entries]

        def on_added(step: Step, added: Added) -> None:
            for place in added["added"]:
                game = entries[place][1]
                if game.duplicate != entered[place][1].duplicate:
                    self._rivals.setdefault(game.slot.text, []).append(game)
            summary = including(self._summary, [entered[place] for place in added["added"]])
            self._summary = summary.replace(checksum=summary.checksum + added["checksum"])
            self._kept += len(added["added"])
            clashing = [entries[at] for at, text in added["taken"] if not _is(entries[at][1], text)]
            self._known += len(added["taken"]) - len(clashing)
            if clashing and not added["full"]:
                self._add(step, [(order, _renamed(game)) for order, game in clashing])
            elif not self._unread or self._damaged >= _MOST_DAMAGED or added["full"]:
                self._finish(step, added["full"])
            else:
                step.do({"type": "more-to-come"})

        items = [(keys.RECORDS + g.id, dump_record(order, g)) for order, g in entered]
        step.request("import", {"type": "add", "items": items, "mayWait": False}, on_added)

    def _as_entered(self, game: Game) -> Game:
        return game.replace(duplicate=True) if has_result(game, self._before) else game

    def _finish(self, step: Step, is_full: bool) -> None:
        self._is_full = is_full
        if self._kept:
            storage.keep_summary(step, self._summary)
        found = [self._rivals[name] for name in sorted(self._rivals)]
        _settle(step, found, self._feed_values)

    def _feed_values(self, step: Step) -> None:
        jobs.feed(step, "import", {"type": "feed-file", "part": "values"}, self._take_values)

    def _take_values(self, step: Step, batch: Batch) -> None:
        def on_read(step: Step, found: Texts) -> None:
            texts = values.merge(step, batch["items"], found, self._outcome)
            for key in sorted(texts):
                step.write(key, texts[key])
            tabs.follow(step, texts)
            if batch["done"] < batch["total"]:
                step.do({"type": "more-to-come"})
                return
            jobs.end(step)
            jobs.check_summary(step)  # The history may have changed meanwhile.
            screens.enter(step)
            self._report(step)

        step.read("import", values.keys_to_read(batch["items"]), on_read)

    def _report(self, step: Step) -> None:
        t, is_full, outcome = step.state.t, self._is_full, self._outcome
        said = [words.ran_out_of_room(t, self._kept)] if is_full else []
        has_news = bool(outcome.changed or outcome.games or outcome.challenges)
        said = said or words.merged(t, self._kept, self._known, has_news)
        if self._skipped:
            said.append(words.skipped(t, self._skipped, *self._first_fault))
        if self._unread and not is_full:
            said.append(t("That is too many, so the rest of the file was not read."))
        said += [value.brought_over(t) for value in outcome.changed]
        said += words.the_rest(t, outcome.games, outcome.held_back, outcome.unreadable)
        step.notify(" ".join(said))


def _is(game: Game, text: str) -> bool:
    """Whether a stored record is of this very game."""
    try:
        return _essence(parse_record(keys.RECORDS + game.id, text)[1]) == _essence(game)
    except (NewerError, UnreadableError):
        return False


def _essence(game: Game) -> str:
    moment = (parse_moment(game.finished) or 0) // 1000
    return " ".join((game.mode.key, game.day, game.secret, str(moment)) + game.guesses)


def _renamed(game: Game) -> Game:
    """An id that depends on the game alone, so that importing it again finds it."""
    return game.replace(id=game.id[: MAX_ID_LENGTH - 17] + "~" + digest(game.id + _essence(game)))


def _settle(step: Step, rivals: list[list[Game]], then: Task) -> None:
    """Of two browsers' results for one date or challenge, the one that ended first stands.

    Each list is a slot's results that stood in the file, and were entered here as second results.
    """
    if not rivals:
        then(step)
        return
    theirs = rivals[0]
    slot = theirs[0].slot

    def on_found(step: Step, alike: list[Entry]) -> None:
        entries = [entry for entry in alike if entry[1].slot == slot]
        ours = [game for _, game in entries if not game.duplicate]
        if ours and min(map(_ending, theirs)) < min(map(_ending, ours)):
            standing = [game.id for game in theirs]
            for order, game in entries:
                changed = game.replace(duplicate=game.id not in standing)
                step.write(keys.RECORDS + game.id, dump_record(order, changed))
            step.write(keys.SAVES + slot.text, None)  # or it would go on showing ours
            if step.game.slot == slot:
                opening.open_slot(step, slot)
        step.later("import", lambda step: _settle(step, rivals[1:], then))

    storage.fetch_records_like(step, "import", theirs[0], on_found)


def _ending(game: Game) -> tuple[int, str]:
    return parse_moment(game.finished) or 0, game.id
