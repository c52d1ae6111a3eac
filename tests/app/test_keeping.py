"""Damaged, full and newer storage, and several tabs."""

import json
import re

import pytest

from codebreaker.core.store.fields import Format
from tests.coach import worker
from tests.stand_in.tab import World

SAVE = "codebreaker:game:classic"


@pytest.fixture(scope="module")
def full_disk():
    """Every kind of stored value."""
    tab = World().open()
    tab.press("settings.set theme=dark", "mode hard")
    tab.win()
    tab.press("mode classic")
    tab.win()
    tab.play_on()
    tab.miss()
    tab.world.wait(2)
    return tab.world.disk


def with_guess(text, guess):
    return re.sub(r'\["[1-8]+"\]', f'["{guess}"]', text)


@pytest.mark.parametrize("damage", ["{", "null", "", "[]", '{"version":1,"slot":4,"theme":4}'])
def test_any_damaged_value_is_reported_kept_and_costs_only_itself(full_disk, damage):
    for key in full_disk:
        world = World(disk=full_disk | {key: damage}, seed=1)
        tab = world.open()
        if key == "codebreaker:game:hard":
            tab.press("mode hard")
        assert "could not be read" in tab.notice, key
        assert list(world.under("aside").values()) == [damage]
        untouched = set(full_disk) - {key, "codebreaker:summary", "codebreaker:place"}
        assert all(world.disk[other] == full_disk[other] for other in untouched)
        tab.win()
        assert tab.state.summary.played == 3 - (":record:" in key)


@pytest.mark.parametrize("guess", ["123", "1239"])
def test_a_row_that_breaks_the_rules_is_damage(full_disk, guess):
    for key in (SAVE, *World(disk=full_disk).under("record")):
        tab = World(disk=full_disk | {key: with_guess(full_disk[key], guess)}).open()
        assert "could not be read" in tab.notice


def test_newer_data_is_reported_and_never_touched(full_disk):
    newer = {key: json.dumps(json.loads(text) | {"version": 99}) for key, text in full_disk.items()}
    world = World(disk=newer)
    tab = world.open()
    assert "newer version" in tab.notice
    tab.miss()
    tab.press("mode hard", "settings.set theme=light", "mode classic")
    tab.win()
    assert len(tab.all("row")) == 2
    assert newer.items() <= world.disk.items()


def test_full_storage_keeps_the_win_in_reach(world, tab):
    tab.win()
    tab.play_on()
    before, world.writes_left = dict(world.disk), 0
    tab.win()
    assert tab.value("score") == 1300
    assert "Storage is full" in tab.notice
    assert tab.all("export")
    assert len(tab.export_games()) == 2
    assert world.disk == before
    world.writes_left = None
    tab.play_on()
    assert not tab.notice
    assert tab.reload().state.summary.played == 2


@pytest.mark.parametrize("writes", range(5))
def test_a_finish_cut_off_after_any_write_leaves_a_consistent_history(world, tab, writes):
    tab.type("1234")
    world.writes_left = writes
    tab.key("Enter")
    tab.kill()
    world.writes_left = None
    tab = world.open()
    finished = int(writes > 0)
    assert (len(tab.all("row")), len(world.under("record"))) == (finished, finished)
    assert tab.state.summary.played == finished


def test_closing_an_older_tab_takes_no_rows(world, tab):
    tab.type("1")
    older = world.open()
    tab.guess("122")
    world.sleep(1)
    older.set_visible(False)
    assert len(tab.reload().all("row")) == 1


def test_tabs_follow_each_other(world, tab):
    other = world.open()
    tab.guess("1122")
    other.guess("3344")
    tab.press("settings.set theme=dark")
    other.send("tick")
    assert [row["code"] for row in tab.all("row")] == ["1122", "3344"]
    assert other.state.settings.theme == "dark"


def test_a_stale_write_from_another_tab_is_undone(world, tab):
    tab.type("1")
    stale = world.disk[SAVE]
    tab.guess("122")
    world.disk[SAVE] = stale
    tab.send("tick")
    assert len(world.open().all("row")) == 1


def test_wins_in_two_tabs_are_both_kept(world, tab):
    other = world.open()
    other.press("mode hard")
    tab.win()
    other.win()
    assert [item["mode"] for item in tab.listed("history-item")] == ["classic", "hard"]
    assert tab.on_screen("settings", "played") == 2


def test_waiting_writes_go_in_as_soon_as_there_is_room(world, tab):
    world.writes_left = 0
    tab.win()
    world.writes_left = None
    assert tab.reload().state.summary.played == 1


def test_a_game_whose_record_alone_was_written_cannot_end_again(world, tab):
    tab.guess("1122")
    world.writes_left = 0
    tab.press("new", "give-up")
    world.writes_left = 1
    tab.send("tick")
    tab.kill()
    world.writes_left = None
    assert not json.loads(world.disk[SAVE]).get("finished")
    assert world.open().one("board")["status"] == "lost"


def test_a_challenge_given_up_in_one_tab_cannot_be_won_in_another(world, tab):
    tab.press("play challenge:JRBH-BMQG")
    tab.guess("1111")
    other = world.open()
    other.set_visible(False)
    tab.press("new", "give-up", "new")
    records = world.under("record")
    other.set_visible(True)
    other.type("6543")
    other.press("check")
    assert (other.one("board")["status"], world.under("record")) == ("lost", records)


def test_a_hint_that_reaches_a_hidden_tab_takes_no_rows(world, tab):
    tab.guess("1122")
    tab.held = ["search"]
    tab.press("hint.ask")
    (asked,) = [effect for effect in tab.effects if effect.get("channel") == "search"]
    tab.set_visible(False)
    world.open().guess("3344", "5566")
    found = worker.ask(asked["request"]["question"])
    tab.send("reply", ticket=asked["ticket"], answer={"found": found})
    assert not tab.all("hint-guess")
    assert len(world.open().all("row")) == 3


@pytest.mark.parametrize("unknown", [{"mode": "zen"}, {"kind": "race"}])
def test_a_mode_or_kind_that_this_release_lacks_is_newer_and_not_damaged(full_disk, unknown):
    save = json.dumps(json.loads(full_disk[SAVE]) | unknown)
    world = World(disk=full_disk | {SAVE: save})
    tab = world.open()
    tab.miss()
    assert "newer version" in tab.notice
    assert (world.disk[SAVE], world.under("aside")) == (save, {})


def test_a_format_is_migrated_along_its_whole_chain():
    chain = Format(lambda old: {"b": old["a"] + 1}, lambda old: {"c": old["b"] * 2})
    assert chain.load('{"version":1,"a":1}') == chain.load('{"version":2,"b":2}') == {"c": 4}
    assert chain.dump({}) == '{"version":3}'


def test_full_storage_offers_an_export_even_with_no_history(world, tab):
    world.writes_left = 0
    tab.guess("1122")
    tab.click("export")
    assert json.loads(tab.download)["stored"]["game:classic"]["guesses"] == ["1122"]
