"""Finished lessons, the puzzles of the day, and a dodging game with notes and steps to undo."""

import json
from pathlib import Path

from tests.stand_in.tab import World

DISK = json.loads((Path(__file__).parent / "v2/course-and-days.json").read_text("utf-8"))


def test_finished_lessons():
    items = World(disk=DISK).open(link="#learn").all("lesson-item")
    assert [item["name"] for item in items if item["done"] == "true"] == ["first-steps", "opening"]


def test_a_days_result_keeps_its_rows_whatever_the_maker_now_makes():
    tab = World(disk=DISK).open(link="#puzzle=2026-12-24")
    assert (tab.game.secret, tab.game.won, tab.game.seconds) == ("042", True, 74)


def test_a_dodging_game():
    tab = World(disk=DISK).open(link="#dodger")
    assert (tab.game.rows, tab.game.notes.state(2, "4")) == ((("1122", (0, 0)),), "sure")
    tab.key("z")
    assert (tab.game.draft, tab.game.notes.is_empty) == ("....", True)
