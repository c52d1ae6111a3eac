"""Keeping the board true to what happens elsewhere: in other tabs, in an import, at midnight."""

from codebreaker.core.app import opening, screens, storage
from codebreaker.core.app.feature import has_result, kind_of
from codebreaker.core.app.state import GIVE_UP, State
from codebreaker.core.app.step import Step
from codebreaker.core.game.days import has_run_out
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.protocol import Texts
from codebreaker.core.rules.dates import day_after
from codebreaker.core.rules.modes import DAILY
from codebreaker.core.store import keys
from codebreaker.core.store.settings import Settings, parse_home_from, parse_place, parse_settings
from codebreaker.core.store.summaries import parse_summary
from codebreaker.core.words import phrases


def follow(step: Step, changed: Texts) -> None:
    """Catch up with other tabs, before the event itself is handled."""
    take_common(step, changed)
    if not kind_of(step.game).follows_other_tabs:
        return
    name = step.game.slot.text
    if changed.get(keys.SAVES + name) is not None:
        saved = storage.read_save(step, name, changed[keys.SAVES + name])
        if saved is None or _is_behind(saved, step.game):
            storage.save(step, step.game)
        else:
            _adopt(step, saved)
    timed = storage.with_clock(step, step.game, name, changed.get(keys.CLOCKS + name))
    if timed is not step.game:
        step.active = step.active.replace(game=timed, stored_elapsed=timed.elapsed)
    _take_record(step, changed)


def take_common(step: Step, texts: Texts) -> None:
    """The values that belong to no one game."""
    state = step.state
    if keys.SETTINGS in texts:
        settings = storage.parse(step, keys.SETTINGS, texts[keys.SETTINGS], parse_settings)
        state.apply(settings or Settings())
    if keys.PLACE in texts:
        both = storage.parse(
            step, keys.PLACE, texts[keys.PLACE], lambda it: (parse_place(it), parse_home_from(it))
        )
        state.place, state.home_from = both or ("", "")
    if keys.LESSONS in texts:
        state.has_had_lesson = texts[keys.LESSONS] is not None
    if keys.SUMMARY in texts:
        summary = storage.parse(step, keys.SUMMARY, texts[keys.SUMMARY], parse_summary)
        state.summary = summary or NO_GAMES


def after_event(step: Step, old: State) -> None:
    """What follows, after any event, from another game, date or summary."""
    state, game = step.state, step.game
    if game.id != old.game.id or game.slot.kind != old.game.slot.kind:
        name = game.slot.text
        seen = [keys.SETTINGS, keys.PLACE, keys.SUMMARY, keys.SAVES + name, keys.CLOCKS + name]
        step.do({"type": "watch", "seen": seen, "unseen": [keys.RECORDS + game.id]})
        if game.guesses and not game.finished:
            step.later("watch", lambda step: None)  # The next event tells if it has a record.
    if state.screen.question is GIVE_UP and (game.finished or game.id != old.game.id):
        screens.go_back(step)
    is_stale = state.summary is not old.summary or state.today != old.today
    if state.today != old.today and not state.is_on_board:
        step.active = step.active.replace(shared="")
    if is_stale and not state.job and state.screen.state is not None:
        screens.enter(step)
    if game.id and not state.is_opening and state.screen.name != old.screen.name:
        storage.save_place(step)
    if game.id and (state.today, state.screen.name, game.id) != (
        old.today,
        old.screen.name,
        old.game.id,
    ):
        _read_yesterdays(step)
    if has_run_out(game, state.moment) and not has_run_out(old.game, old.moment):
        step.announce(phrases.has_run_out(state.t, game))
    if state.is_opening or game.guesses:
        return
    if state.summary is not old.summary and has_result(game, state.summary):
        opening.open_slot(step, game.slot)
    elif state.today != old.today and game.day == old.today and not game.started:
        opening.open_slot(step, Slot(DAILY.name, state.today))


def _read_yesterdays(step: Step) -> None:
    def on_read(step: Step, saved: Game | None) -> None:
        step.state.yesterdays = saved

    slot = Slot(DAILY.name, day_after(step.state.today, -1))
    storage.fetch_save(step, "yesterday", slot, on_read)


def _take_record(step: Step, texts: Texts) -> None:
    """A game that is in the history is over, whatever its save says, and cannot end twice."""
    key = keys.RECORDS + step.game.id
    game = None if step.game.finished else storage.read_record(step, key, texts.get(key))
    if game and game.slot == step.game.slot:
        storage.save(step, game.cleared())


def _is_behind(theirs: Game, ours: Game) -> bool:
    """Tabs share no lock, so a write made in the same instant as ours can undo a row."""
    if theirs.id != ours.id or theirs.finished or not ours.secret:
        return False
    return bool(ours.finished) or len(theirs.guesses) < len(ours.guesses)


def _adopt(step: Step, theirs: Game) -> None:
    stored, ours = theirs.elapsed, step.game
    if theirs.id == ours.id and theirs.status == "playing":
        theirs = theirs.replace(elapsed=max(stored, ours.elapsed))
    step.active = step.active.with_game(theirs).replace(stored_elapsed=stored)
