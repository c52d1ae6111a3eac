"""Reading a backup: adding what is new, and overwriting nothing that the player would miss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import audit, jobs, loading, screens
from codebreaker.core.app.persistence import saving, tabs
from codebreaker.core.features.backup import rivals, values, words
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.tally import including
from codebreaker.core.rules.dates import parse_moment
from codebreaker.core.store import backup, records
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.games import MAX_ID_LENGTH
from codebreaker.core.store.summaries import digest

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Entry, Summary
    from codebreaker.core.protocol import Added, Batch, FileRead, Texts


_MOST_DAMAGED = 200  # entries, after which the rest of a file is not worth the wait


def on_file_chosen(step: Step, size: str) -> None:
    if int(size) > backup.MAX_MEGABYTES * 2**20:
        step.notify(words.refusal(step.state.t, "size"))
    else:
        values.load_owners(step, _read_file)


def _read_file(step: Step) -> None:
    if jobs.is_free(step):
        step.request(
            "file",
            {
                "type": "read-file",
                "envelope": ["format", "version"],
                "values": backup.VALUES,
                "items": "games",
                "fields": backup.ENTRY_FIELDS,
            },
            _on_file_read,
        )


def _on_file_read(step: Step, file: FileRead) -> None:
    fault = _fault_of(file)
    if fault:
        step.notify(words.refusal(step.state.t, fault))
    elif jobs.is_free(step):
        jobs.feed(
            step, "import", {"type": "feed-file", "part": "items"}, _Import(step.state.summary).take
        )


def _fault_of(file: FileRead) -> str:
    if file["start"] is None:
        return "unreadable"
    if not file["start"]:
        return "empty"
    if file["garbled"]:
        return "encoding"
    if file["envelope"] is None:
        return "json" if backup.looks_like_ours(file["start"]) else "format"
    try:
        backup.check_envelope(file["envelope"], file["length"])
    except NewerError:
        return "newer"
    except UnreadableError as error:
        return str(error.args[0])
    return "count" if (file["length"] or 0) > backup.MAX_GAMES else ""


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
                game = records.parse_entry(item)
            except (NewerError, UnreadableError) as error:
                is_too_large = isinstance(error, NewerError) and error.args[0] == "board"
                if not self._skipped:
                    self._first_fault = (position, "limits" if is_too_large else error.args[0])
                self._skipped += 1
                self._damaged += isinstance(error, UnreadableError)
                continue
            entries.append((records.order_of(game), game))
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

        items = [(records.record_key(g.id), records.dump_record(order, g)) for order, g in entered]
        step.request("import", {"type": "add", "items": items, "mayWait": False}, on_added)

    def _as_entered(self, game: Game) -> Game:
        return (
            game.replace(duplicate=True) if kind_of(game).has_result(game, self._before) else game
        )

    def _finish(self, step: Step, is_full: bool) -> None:
        self._is_full = is_full
        if self._kept:
            saving.keep_summary(step, self._summary)
        found = [self._rivals[name] for name in sorted(self._rivals)]
        rivals.settle(step, found, self._feed_values)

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
            audit.check(step)  # The history may have changed meanwhile.
            screens.enter(step)
            # The file's settings may change the language, which the report should be in.
            loading.switch_language(step, self._report, "import")

        step.request(
            "import", {"type": "read", "keys": values.keys_to_read(batch["items"])}, on_read
        )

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
        return _essence(records.parse_record(records.record_key(game.id), text)[1]) == _essence(
            game
        )
    except (NewerError, UnreadableError):
        return False


def _essence(game: Game) -> str:
    moment = (parse_moment(game.finished) or 0) // 1000
    return " ".join((game.mode.key, game.day, game.secret, str(moment)) + game.guesses)


def _renamed(game: Game) -> Game:
    """An id that depends on the game alone, so that importing it again finds it."""
    return game.replace(id=game.id[: MAX_ID_LENGTH - 17] + "~" + digest(game.id + _essence(game)))
