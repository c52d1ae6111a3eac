"""Version 3's rounds, set codes and matches, and its links."""

import json
from pathlib import Path

from tests.stand_in.tab import World

STORED = json.loads((Path(__file__).parent / "v3/friends.json").read_text("utf-8"))
LINKS = STORED["links"]


def test_links():
    tab = World().open(link=LINKS["reply"])
    friend = tab.state.kind.friend(tab.game)
    assert (friend.guesses, friend.seconds, friend.assisted) == (("3344", "3456", "6543"), 9, True)
    secrets = [World().open(link=LINKS[name]).game.secret for name in ("sent back", "set")]
    assert secrets == ["2665", "6152"]


def test_storage():
    tab = World(disk=STORED["storage"]).open()
    assert ("Аня" in tab.page, tab.game.secret, tab.game.guesses) == (True, "2255", ("1122",))
    assert (tab.state.settings.chosen, len(tab.export_games())) == (("theme",), 2)
    tab.follow(LINKS["shared"])
    assert (tab.one("winner")["value"], len(tab.all("friend-row"))) == ("you", 3)
    tab.press("play setter:" + LINKS["set"].partition("=")[2])
    assert tab.one("friend-row")["code"] == "6152"
    tab.press("play " + STORED["guest"])
    assert (tab.game.secret, tab.game.guesses) == ("1346", ("1122",))
    tab.follow("#friends")
    assert (len(tab.all("open-item")), len(tab.all("waiting-item")), tab.notice) == (2, 1, "")
