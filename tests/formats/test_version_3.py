"""What commit e24cdfb stored, exported and shared. Never edit its files."""

import json
from pathlib import Path

import pytest

from tests.stand_in.tab import World

FRIENDS, EVERYTHING = (
    json.loads((Path(__file__).parent / f"v3/{name}.json").read_text("utf-8"))
    for name in ("friends", "everything")
)
THAT_DAY = "2026-12-29T12:00:00+03:00"


def codes(tab, test_id):
    return [row["code"] for row in tab.all(test_id)]


def restored(way):
    if way == "storage":
        return World(THAT_DAY, EVERYTHING["storage"]).open()
    tab = World(THAT_DAY).open()
    tab.import_file(EVERYTHING["backup"])
    assert "could not" not in tab.notice
    return tab


@pytest.mark.parametrize("way", ["storage", "backup"])
def test_everything_opens_whole(way):
    tab = restored(way)
    assert (tab.state.settings.theme, tab.state.settings.digits) == ("dark", True)
    by_id = {game["id"]: game for game in EVERYTHING["backup"]["games"]}
    assert ({game["id"]: game for game in tab.export_games()}, len(by_id)) == (by_id, 3)
    for link, guesses in [
        ("#daily=2026-12-28", ["1122", "2234"]),
        ("#daily", ["3344"]),
        ("#dodger", ["1123"]),
        ("#solver=5x8", ["11223"]),
        ("#match", ["1122"]),
        ("#puzzle=3", ["5456", "2611", "5442", "4541"]),
        ("#puzzle=2026-12-29", ["6463", "2433", "3551"]),
        ("#board=5x8", ["11223", "45678"]),
    ]:
        tab.follow(link)
        assert (codes(tab, "row")[: len(guesses)], tab.notice) == (guesses, ""), link
    game = tab.game
    assert (game.draft, game.seconds, game.help.since, len(game.past)) == ("88...", 4, 2, 5)
    assert (game.notes.state(2, "5"), game.notes.state(0, "1")) == ("out", "sure")
    tab.follow("#puzzle=2026-12-28")
    assert (tab.one("board")["status"], tab.game.seconds) == ("won", 3)
    tab.follow("#learn")
    assert [one["name"] for one in tab.all("lesson-item") if one["done"] == "true"] == [
        "first-steps"
    ]
    tab.follow("#friends")
    assert sorted(item["value"] for item in tab.all("reply-item")) == ["2", "3"]
    assert tab.world.under("aside") == {}


def test_a_game_that_was_shared_keeps_its_link():
    tab = restored("storage")
    tab.follow("#board=4x6")
    tab.click("share")
    assert tab.one("share-text")["text"].endswith(EVERYTHING["links"]["shared"])


def test_a_lesson_and_a_retry_go_on():
    tab = restored("storage")
    tab.follow("#lesson=opening")
    assert tab.one("lesson")["step"] == "2"
    tab.press("play retry:1:g-3526")
    assert (tab.one("retry-first")["code"], tab.notice) == ("1122", "")


def test_links():
    links = FRIENDS["links"]
    assert codes(World().open(link=links["reply"]), "friend-row") == ["3344", "3456", "6543"]
    secrets = [World().open(link=links[name]).game.secret for name in ("sent back", "set")]
    assert secrets == ["2665", "6152"]


def test_rounds_set_codes_and_a_match():
    tab, links = World(disk=FRIENDS["storage"]).open(), FRIENDS["links"]
    assert ("Аня" in tab.page, tab.game.secret, tab.game.guesses) == (True, "2255", ("1122",))
    assert (tab.state.settings.chosen, len(tab.export_games())) == (("theme",), 2)
    tab.follow(links["shared"])
    friend = tab.game.details.friend
    assert (tab.one("winner")["value"], friend.seconds, friend.assisted) == ("you", 9, True)
    assert len(tab.all("friend-row")) == 3
    tab.press("play setter:" + links["set"].partition("=")[2])
    assert tab.one("friend-row")["code"] == "6152"
    tab.press("play " + FRIENDS["guest"])
    assert (tab.game.secret, tab.game.guesses) == ("1346", ("1122",))
    tab.follow("#friends")
    assert (len(tab.all("open-item")), len(tab.all("waiting-item")), tab.notice) == (2, 1, "")
