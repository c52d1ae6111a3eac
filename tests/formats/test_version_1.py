"""What players stored with format version 1 must open for ever. Never edit the fixtures."""

import json
from pathlib import Path

from codebreaker.core.rules.modes import CLASSIC, HARD
from tests.stand_in.tab import World

STORAGE, BACKUP = (
    json.loads((Path(__file__).parent / "v1" / name).read_text("utf-8"))
    for name in ("storage.json", "backup.json")
)


def test_stored_games_settings_and_history():
    tab = World(disk=STORAGE).open()
    game, settings = tab.game, tab.state.settings
    assert (game.secret, game.guesses, game.draft) == ("87654", ("11234",), "55...")
    assert (game.notes.absent, game.seconds) == ("1", 7)
    assert (settings.language, settings.theme, settings.digits) == ("ru", "dark", True)
    for action, row in [
        ("play daily:2026-12-02", "3344"),
        ("play challenge:HLFP-JPFZ", "11234"),
        ("mode daily", "1123"),
        ("mode classic", "1234"),
    ]:
        tab.press(action)
        assert tab.all("row")[-1]["code"] == row
    scores = sorted(item["score"] for item in tab.listed("history-item"))
    assert scores == ["0", "1159", "1191", "1300"]
    assert [item["score"] for item in tab.listed("best-item")] == ["1159"]
    assert (tab.on_screen("home", "streak"), tab.notice) == (1, "")


def test_a_backup():
    tab = World().open()
    tab.import_games(BACKUP["games"])
    assert sorted(tab.export_games(), key=str) == sorted(BACKUP["games"], key=str)


def test_challenge_codes():
    codes = ["MSLW-TZKL", "JRBH-BMQG", "HLFP-JPFZ", "XGDX-WTDX"]
    games = [World().open(link="#challenge=" + code).game for code in codes]
    assert [(game.mode, game.secret) for game in games] == [
        (CLASSIC, "1111"),
        (CLASSIC, "6543"),
        (HARD, "88123"),
        (HARD, "88888"),
    ]
