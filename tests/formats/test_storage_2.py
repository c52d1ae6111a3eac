"""What players stored with version 2 of the formats must open for ever. Never edit the fixtures."""

import json
from pathlib import Path

import pytest

from tests.stand_in.tab import World

STORAGE, BACKUP = (
    json.loads((Path(__file__).parent / "v2" / name).read_text("utf-8"))
    for name in ("whole-storage.json", "whole-backup.json")
)


@pytest.mark.parametrize("way", ["storage", "backup"])
def test_games_settings_and_history(way):
    tab = World(disk=STORAGE if way == "storage" else {}).open()
    if way == "backup":
        tab.import_file(BACKUP)
    tab.press("mode classic")
    game, settings = tab.game, tab.state.settings
    assert (game.guesses, game.draft, game.seconds) == (("1122",), "3...", 4)
    assert (game.notes.absent, game.notes.out[1:], len(game.help.clues)) == (
        "6",
        ("", "5", "", ""),
        1,
    )
    assert (settings.clock, settings.vibration, settings.theme) == (False, False, "dark")
    tab.press("play daily:2026-12-23")
    assert (tab.game.guesses, tab.game.late) == (("1111",), True)
    tab.press("play challenge:JRBH-BMQG")
    assert "Your friend 4 guesses · 1:10" in tab.one("screen")["text"]
    shown = [(item["mode"], item["board"], item["score"]) for item in tab.listed("history-item")]
    assert shown == [
        ("daily", "4x6", "1300"),
        ("classic", "4x6", "1200"),
        ("hard", "5x8", "3400"),
        ("custom", "4x10-unique", "1800"),
    ]
    assert [item["score"] for item in tab.listed("best-item")] == ["1800"]
    assert (tab.on_screen("home", "streak"), tab.notice) == (1, "")
    assert [game.get("hinted") for game in tab.export_games()] == [None, None, None, [1]]
