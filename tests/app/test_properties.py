"""Random play never raises and never loses a game, and no text breaks a reader."""

import contextlib
import json
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from codebreaker.core.app.storage import restored
from codebreaker.core.features.backup.file import ENTRY_FIELDS
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.games import FIELDS, FIELDS_ADDED, parse_clock, parse_record, parse_save
from codebreaker.core.store.settings import parse_place, parse_settings
from codebreaker.core.store.summaries import parse_summary
from tests.samples import daily_entry, entry
from tests.stand_in.player import KEYS, offered_actions
from tests.stand_in.tab import World, is_well_formed

TABS = st.integers(0, 1)


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.world = World("2026-12-25T23:58:00+03:00")
        self.tabs = [self.world.open(), self.world.open()]
        self.kept = {}  # scores by id, of every finished game that has reached the disk

    @rule(which=TABS, keys=st.lists(st.sampled_from(KEYS), max_size=8))
    def press_keys(self, which, keys):
        for key in keys:
            self.tabs[which].key(key)

    @rule(which=TABS, choice=st.integers(0, 999))
    def press_a_control(self, which, choice):
        actions = [a for a in offered_actions(self.tabs[which]) if a != "settings.erase-for-good"]
        self.tabs[which].press(actions[choice % len(actions)])

    @rule(which=TABS, mode=st.sampled_from(["classic", "hard", "daily"]), wins=st.booleans())
    def guess(self, which, mode, wins):
        tab = self.tabs[which]
        tab.press("mode " + mode)
        tab.win() if wins else tab.miss()

    @rule(seconds=st.sampled_from([1, 3, 130, 86400]), jump=st.sampled_from([0, 0, -86400, 3600]))
    def pass_time(self, seconds, jump):
        self.world.sleep(seconds)
        self.world.wall += timedelta(seconds=jump)
        self.world.wait(1)

    @rule(which=TABS, gently=st.booleans())
    def reopen(self, which, gently):
        if gently:
            self.tabs[which].set_visible(False)
        self.tabs[which].kill()
        self.tabs[which] = self.world.open()

    @rule(writes=st.sampled_from([None, None, 0, 1, 2, 3, 6, 7, 8]))
    def limit_storage(self, writes):
        self.world.writes_left = writes

    @invariant()
    def finished_games_stay_as_they_were(self):
        games = [parse_record(*item)[1] for item in self.world.under("record").items()]
        for text in self.world.under("game").values():
            games.append(restored(parse_save(text)))
        finished = {(game.id, game.score) for game in games if game.finished}
        assert finished >= set(self.kept.items())
        self.kept = dict(finished)
        assert len(self.kept) == len(finished)

    @invariant()
    def pages_draw(self):
        for tab in self.tabs:
            assert len(tab.all("screen")) == 1
            assert len(tab.all("board")) == (tab.screen == "board") or tab.game.slot.kind != "own"
            assert is_well_formed(tab.page)
            assert "could not be read" not in tab.notice

    def teardown(self):
        self.world.writes_left = None
        tab = self.world.open()
        assert tab.state.summary.played == len(self.world.under("record"))


TestPlayers = pytest.mark.slow(Players.TestCase)
TestPlayers.settings = settings(max_examples=40, stateful_step_count=40)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("1239.aя<-:T", max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


def _sound_disk():
    tab = World().open()
    tab.press("settings.set digits", "mode daily")
    tab.win()
    tab.press("mode classic")
    tab.miss()
    tab.world.wait(1)
    return tab.world.disk


DISK = _sound_disk()


@pytest.mark.slow
@settings(max_examples=400)
@given(st.sampled_from(sorted(DISK)), st.integers(0, 99), JSON)
def test_the_page_plays_whatever_one_stored_field_holds(key, choice, value):
    fields = json.loads(DISK[key])
    fields[sorted(fields)[choice % len(fields)]] = value
    tab = World(disk=DISK | {key: json.dumps(fields)}).open()
    tab.press("mode daily", "screen home", "screen history", "history.choose daily")
    assert tab.value("stats-played") <= 1
    tab.press("mode hard", *["symbol 1"] * 5, "check")
    assert len(tab.all("row")) == 1


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(DISK.values())),
    st.integers(0, 400),
    st.integers(0, 9),
    st.text(max_size=3),
)
def test_readers_raise_only_their_own_errors(sound, start, cut, pasted):
    text = sound[:start] + pasted + sound[start + cut :]
    readers = [parse_clock, parse_place, parse_settings, parse_summary]
    readers += [parse_save, lambda t: parse_record("codebreaker:record:a", t)]
    for read in readers:
        with contextlib.suppress(UnreadableError, NewerError):
            read(text)


def test_each_field_of_a_record_is_checked():
    (key,) = [key for key in DISK if ":record:" in key]
    names, sound = FIELDS + FIELDS_ADDED, json.loads(DISK[key])
    assert parse_record(key, DISK[key])[1].won
    for place, name in enumerate(names):
        values = [*sound["game"], *[None] * len(names)]
        values[0] = "custom" if name == "board" else values[0]
        values[place] = [[]]
        with pytest.raises(UnreadableError, match=name):
            restored(parse_record(key, json.dumps(sound | {"game": values}))[1])


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(ENTRY_FIELDS), JSON, JSON)
def test_a_bad_backup_entry_costs_only_itself(field, value, junk):
    tab = World().open()
    tab.import_games([junk, daily_entry("2026-12-01") | {field: value}, entry(id="the good one")])
    assert "the good one" in [game["id"] for game in tab.export_games()]
    assert tab.on_screen("settings", "played") == len(tab.listed("history-item"))
