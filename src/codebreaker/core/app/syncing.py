"""Taking in stored text: at the start, and whenever another tab has changed it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import clock, keeping, slots
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.rules.challenge import LINK_MARK, parse_challenge
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.store import keys, records, saves
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.settings import Settings, parse_settings
from codebreaker.core.store.summaries import parse_summary
from codebreaker.core.wording.translator import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game

    Texts = dict[str, str | None]


def on_start(step: Step) -> None:
    state = step.state
    spoken = [tag.lower().split("-")[0] for tag in step.event["languages"]] + [DEFAULT_LANGUAGE]
    state.browser_language = next(tag for tag in spoken if tag in state.languages)
    state.address = step.event["address"]
    wanted = [keys.SETTINGS, keys.PLACE, keys.SUMMARY]
    step.ask("read", keys=wanted, reply="start-read", note=step.event["link"])


def on_start_read(step: Step) -> None:
    _take_shared(step, step.event["found"])
    step.state.place = step.state.place or CLASSIC.name
    slots.open_slot(step, _linked_slot(step, step.event["note"]) or step.state.place)
    step.ask("later", reply="audit")


def on_link(step: Step) -> None:
    slot = _linked_slot(step, step.event["link"])
    if slot:
        slots.open_slot(step, slot)


def watch(step: Step) -> None:
    """Ask to hear of changes to whatever bears on the game on the board."""
    game = step.state.game
    slot = saves.slot_of(game)
    seen = [keys.SETTINGS, keys.PLACE, keys.SUMMARY, keys.SAVES + slot, keys.CLOCKS + slot]
    step.ask("watch", seen=seen, unseen=[records.record_key(game)])


def follow(step: Step, changed: Texts) -> None:
    """Catch up with other tabs, before the event itself is handled."""
    _take_shared(step, changed)
    slot = saves.slot_of(step.state.game)
    if changed.get(keys.SAVES + slot) is not None:
        saved = keeping.read_save(step, slot, changed[keys.SAVES + slot])
        if saved is None or _is_behind(saved[0], step.state.game):
            keeping.save(step, step.state.game)
        else:
            _adopt(step, *saved)
    clock.catch_up(step, changed.get(keys.CLOCKS + slot))
    _take_record(step, changed)
    if keys.SUMMARY in changed and step.state.panel == "history":
        step.ask("later", reply="audit")


def _take_shared(step: Step, texts: Texts) -> None:
    state = step.state
    if keys.SETTINGS in texts:
        settings = keeping.read(step, keys.SETTINGS, texts[keys.SETTINGS], parse_settings)
        state.settings = settings or Settings()
    if keys.PLACE in texts:
        state.place = keeping.read(step, keys.PLACE, texts[keys.PLACE], saves.parse_place) or ""
    if keys.SUMMARY in texts:
        summary = keeping.read(step, keys.SUMMARY, texts[keys.SUMMARY], parse_summary)
        state.summary = summary or NO_GAMES


def _take_record(step: Step, texts: Texts) -> None:
    """A game that is in the history is over, whatever its save says, and cannot end twice."""
    state = step.state
    key = records.record_key(state.game)
    text = texts.get(key)
    if text and not state.game.finished:
        try:
            game = records.parse_record(key, text)[1]
        except (NewerError, UnreadableError):
            return  # The history reports it.
        if saves.slot_of(game) == saves.slot_of(state.game):
            state.recorded = True
            keeping.save(step, game.cleared())


def _is_behind(theirs: Game, ours: Game) -> bool:
    """Tabs share no lock, so a write made in the same instant as ours can undo a row."""
    if theirs.id != ours.id or theirs.finished:
        return False
    return bool(ours.finished) or len(theirs.guesses) < len(ours.guesses)


def _adopt(step: Step, theirs: Game, recorded: bool) -> None:
    state = step.state
    state.stored_elapsed = theirs.elapsed
    if theirs.id == state.game.id and theirs.status == "playing":
        theirs = theirs.replace(elapsed=max(theirs.elapsed, state.game.elapsed))
    state.game, state.recorded = theirs, recorded


def _linked_slot(step: Step, link: str) -> str | None:
    if not link.startswith(LINK_MARK):
        return None
    step.ask("forget-link")  # or a reload would lead back here from any other game
    challenge = parse_challenge(link)
    if not challenge:
        t = step.state.t
        step.notify(t("This challenge link is damaged. Ask for it again."))
        return None
    return saves.challenge_slot(*challenge)
