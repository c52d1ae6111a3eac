"""What version 2.0.0 stores. Never edit its file."""

import json
from pathlib import Path

from tests.stand_in.tab import World

STORAGE = json.loads((Path(__file__).parent / "v4/storage.json").read_text("utf-8"))


def test_everything_opens_whole():
    tab = World("2026-12-29T13:00:00+03:00", STORAGE).open()
    days = [(one.get("guesses"), one.get("status")) for one in tab.all("week-day")[:2]]
    assert (days, tab.value("par")) == ([("2", "won"), ("2", "lost")], 6)
    assert "Solved in" in tab.one("open-daily-puzzle")["text"]
    tab.click("open-friends")
    assert sorted(item["value"] for item in tab.all("reply-item")) == ["1", "3"]
    assert (len(tab.export_games()), tab.world.under("aside")) == (3, {})
