"""Storage that commit 3a2f9cd's own site wrote in Chromium, and all that it showed of it."""

import json
from pathlib import Path

PLAYED = json.loads((Path(__file__).parents[1] / "formats/v1/played.json").read_text("utf-8"))
HISTORY = [1188, 1200, 990, 1091, 1193, 0, 3160, 1195, 985, 1159]


def test_all_of_it_shows(start):
    player = start(stored=PLAYED)
    player.reads("symbol-6", "вычеркнут")
    player.press("1")  # Shortcuts are off.
    for control, row, draft, seconds in [
        ("mode-classic", "1122", "34..", 7),
        ("mode-daily", "1122", "1...", 6),
        ("open-boards resume-2026-12-11", "4314", "....", 3),
        ("open-boards resume-HLFP-JPFZ", "11234", "88...", 4),
        ("mode-hard resume", "12345", "67...", 9),
    ]:
        player.click(*control.split())
        player.sees("row", code=row)
        player.sees("draft", code=draft)
        player.sees("clock", value=seconds)
    player.follow("#challenge=JRBH-BMQG")
    player.sees("score", value=1188)
    player.click("open-calendar")
    player.reads("day-2026-12-23", "в тот же день")
    player.click("day-2026-12-10")
    player.sees("score", value=1200)
    player.click("open-home")
    player.sees("streak", value=3)
    assert player.listed("history-item", "score") == sorted(map(str, HISTORY))
    assert player.listed("best-item", "score") == ["1159", "3160", "985"]
    player.counts("notice", 0)
    settings = player.export_file()["stored"]["settings"]
    assert settings.items() >= json.loads(PLAYED["codebreaker:settings"]).items()
