"""Where tabs, imports, versions and the time of day cross each other."""

import json

import pytest

from tests.samples import daily_entry, entry
from tests.stand_in.tab import World

CHALLENGE = "play challenge:JRBH-BMQG"
LOST_CHALLENGE = entry(
    id="theirs", kind="challenge", secret="6543", guesses=["1111"], finished="2026-12-26T10:00Z"
)


def test_a_tab_that_has_shown_ones_own_link_still_follows_the_other(world, tab):
    tab.win()
    tab.click("share")
    other = world.open(link="#" + tab.one("share-text")["text"].rpartition("#")[2])
    assert "Your friend" not in other.page
    other.press("mode classic")
    tab.play_on()
    tab.miss()
    other.press("new")
    assert len(tab.reload().all("row")) == 1


@pytest.mark.parametrize("theirs", [{"note": "on the train"}, {"hinted": "no"}, {"duplicate": [1]}])
def test_a_bad_optional_field_is_named(tab, theirs):
    tab.import_games([daily_entry("2026-12-25", **theirs)])
    assert f"Entry 1 has a bad “{next(iter(theirs))}”" in tab.notice


@pytest.mark.parametrize("won_first", [True, False])
def test_an_import_gives_a_challenge_no_second_standing_result(tab, won_first):
    tab.press(CHALLENGE)
    tab.miss()
    for step in (tab.win, lambda: tab.import_games([LOST_CHALLENGE]))[:: 1 if won_first else -1]:
        step()
    seconds = [game["id"] for game in tab.export_games() if game.get("duplicate")]
    assert seconds == ["theirs" if won_first else tab.game.id]


def test_an_imported_result_ends_a_challenge_that_has_no_rows(tab):
    elsewhere = World().open()
    elsewhere.press(CHALLENGE)
    elsewhere.miss()
    tab.press(CHALLENGE)
    tab.import_games([LOST_CHALLENGE])
    tab.import_file(elsewhere.export_file())
    assert tab.reload().one("board")["status"] == "lost"


def test_a_backup_has_the_game_in_progress_with_its_clock_among_many_finished(world, tab):
    tab.miss()
    world.wait(20)
    tab.press("mode hard")
    finished = '{"~":0,"recorded":true}'  # These sort first, and are never read.
    world.disk |= {f"codebreaker:game:challenge:{n}": finished for n in range(500)}
    assert tab.export_file()["stored"]["game:classic"]["elapsed"] == 20_000


def test_rows_that_a_first_release_tab_checks_meanwhile_are_kept(world):
    save = {"id": "a", "mode": "daily", "day": "2026-12-25", "secret": "1123", "version": 1}
    save |= {"draft": "....", "crossed": "", "elapsed": 0, "started": True, "recorded": False}
    for count in (1, 3):
        world.disk["codebreaker:game:daily"] = json.dumps(save | {"guesses": ["1111"] * count})
        assert len(world.open(link="#daily").all("row")) == count
    assert list(world.under("game")) == ["codebreaker:game:daily:2026-12-25"]


def test_a_question_at_the_end_of_a_long_trail_leads_back_to_the_board(tab):
    for day in range(1, 20):
        tab.press("screen calendar", f"calendar.day 2026-12-{day:02}")
    tab.miss()
    tab.click("new-game", "cancel")
    assert tab.screen == "board"


def test_an_imported_go_at_today_outlives_the_history(tab):
    tab.import_games([daily_entry("2026-12-25")])
    tab.click("erase-history", "confirm", "open-calendar")
    assert "Won on the day" in tab.one("day-2026-12-25")["aria-label"]
    tab.click("day-2026-12-25")
    assert tab.one("board")["status"] == "won"


def test_the_daily_button_opens_today_from_a_screen_left_open_overnight(world, tab):
    tab.press("mode daily")
    tab.miss()
    tab.press("screen history")
    world.sleep(86_400)
    tab.press("mode daily")
    assert tab.game.day == "2026-12-26"


def test_a_game_that_is_slow_to_load_can_be_left(world):
    tab = world.open(secret="1234", offline=True)
    tab.held = ["load"]
    tab.follow("#solver")
    tab.press("mode classic")
    tab.guess("1122")
    assert len(tab.all("row")) == 1


def test_a_game_finished_elsewhere_opens_finished(world, tab):
    tab.miss()
    elsewhere = World(disk=world.disk).open()
    elsewhere.win()
    tab.press("mode hard")
    tab.import_file(elsewhere.export_file())
    tab.press("mode classic")
    assert tab.one("board")["status"] == "won"


@pytest.mark.parametrize(
    ("sent", "heading"),
    [
        ("", "A challenge"),
        ("&won=1&seconds=9", "Your friend took 1 guess<"),
        ("&won=4&seconds=70", "Your friend took 4 guesses"),
        ("&lost=10&seconds=70", "Your friend did not break it"),
    ],
)
def test_a_challenge_opens_with_the_result_to_beat(world, sent, heading):
    assert heading in world.open(link="#challenge=JRBH-BMQG" + sent).page
