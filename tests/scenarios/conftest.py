"""Each scenario is played twice: in Chromium, and on the stand-in that the core's tests use."""

import json
from datetime import datetime

import pytest

from tests.samples import backup_of
from tests.stand_in.tab import World

NOON = "2026-12-25T12:00:00+03:00"


class StandIn:
    """The methods of `tests.browser.player.Player` that scenarios use."""

    def __init__(self, tab):
        self.tab = tab

    def type(self, keys):
        self.press(*["Enter" if key == "\n" else key for key in keys])

    def press(self, *keys):
        for key in keys:
            self.tab.key(key)

    def hold(self, key):
        for repeat in (False, True, True, True):
            self.tab.key(key, repeat=repeat)

    def guess(self, *guesses):
        self.tab.guess(*guesses)

    def click(self, *test_ids):
        self.tab.click(*test_ids)

    def to_board(self):
        self.tab.to_board()

    def listed(self, test_id, name):
        return sorted(found[name] for found in self.tab.listed(test_id))

    def tap_row(self, number):
        self.tab.press(f"copy {number}")

    def flip(self, switch):
        (found,) = self.tab.having("id", f"set-{switch}")
        self.tab.press(found["do"])

    def enter_challenge(self, text):
        self.tab.press("friends.challenge " + text.replace("\n", " "))

    def import_games(self, entries):
        self.import_file(backup_of(entries))

    def import_file(self, backup):
        if not self.tab.all("import"):
            self.click("open-settings")
        self.tab.import_file(json.loads(json.dumps(backup)))

    def export_file(self):
        return self.tab.export_file()

    def back(self):
        self.tab.go(-1)

    def forward(self):
        self.tab.go(1)

    def follow(self, link):
        self.tab.follow(link)

    def reload(self):
        self.tab = self.tab.reload()

    def another_tab(self):
        return StandIn(self.tab.world.open())

    def wait(self, seconds):
        self.tab.world.sleep(seconds)
        self.tab.send("tick")

    def set_time(self, moment):
        self.tab.world.wall = datetime.fromisoformat(moment)
        self.tab.send("return")

    def text(self, test_id):
        return self.tab.one(test_id)["text"]

    def values(self, test_id, name):
        return [found[name] for found in self.tab.all(test_id)]

    def sees(self, test_id, **data):
        self.tab.send("tick")
        assert {name: self.tab.all(test_id)[-1].get(name) for name in data} == {
            name: str(value) for name, value in data.items()
        }

    def reads(self, test_id, words):
        self.tab.send("tick")
        found = self.tab.all(test_id)[0]
        assert words in found.get("aria-label", found["text"])

    def counts(self, test_id, count):
        self.tab.send("tick")
        assert len(self.tab.all(test_id)) == count

    def is_told(self, words):
        assert self.tab.all("notice")
        assert words in self.tab.notice


@pytest.fixture(params=["stand-in", pytest.param("chromium", marks=pytest.mark.slow)])
def start(request):
    """Opens the game in a new profile."""

    def open_game(secret="", at=NOON, link="", stored=None):
        if request.param == "stand-in":
            return StandIn(World(at, stored).open(secret=secret, link=link))
        url = request.getfixturevalue("address") + link
        return request.getfixturevalue("visit")(secret, stored, at, url=url, paused=True)

    return open_game
