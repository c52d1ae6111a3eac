"""Tabs on the stand-in shell, so that the core's tests are plain function calls."""

import json
import random
import re
from datetime import datetime, timedelta
from functools import lru_cache
from html import unescape

from codebreaker.core.html import render
from codebreaker.core.ui.page import view
from tests.samples import HINTS, backup_of, saved_game, way_to
from tests.stand_in.shell import Shell

_TAG = re.compile(r"<(\w+)[^<>]*>")


@lru_cache(1)
def _page_of(state):
    """Each event makes a new state, and a test may look at one many times."""
    return render(view(state))


class World:
    """What all tabs share: the disk, the clocks and chance."""

    def __init__(self, moment="2026-12-25T10:00:00+03:00", disk=None, seed=0):
        self.disk = dict(disk or {})
        self.writes_left = None  # None: writes never fail
        self.wall = datetime.fromisoformat(moment)
        self.monotonic = 0
        self.chance = random.Random(seed)
        self.tabs = []
        self.is_wide = False
        self.grades = False  # Pricing every finished game would slow all the other tests.

    def open(self, secret=None, board=None, **options):
        if secret:
            self.disk |= saved_game(secret, board)
        return Tab(self, **options)

    def wait(self, seconds):
        for _ in range(seconds):
            self.sleep(1)
            for tab in self.tabs:
                if tab.visible:
                    tab.send("tick")

    def sleep(self, seconds):
        self.monotonic += round(seconds * 1000)
        self.wall += timedelta(seconds=seconds)

    def under(self, kind):
        return {k: text for k, text in self.disk.items() if k.startswith(f"codebreaker:{kind}:")}


class Tab(Shell):
    def __init__(self, world, language="en", link="", offline=False, history=None):
        super().__init__(world)
        self.language, self.offline = language, offline
        self.entries, self.at = history or ([{"link": link, "entry": ""}], 0)
        world.tabs.append(self)
        facts = {
            "language": language,
            "address": "http://host/",
            "savesFiles": True,
            "vibrates": True,
        }
        self.send("start", **facts, **self.entries[self.at])

    # What a player does

    def key(self, key, code="", **details):
        facts = dict.fromkeys(
            ["repeat", "modified", "command", "shift", "composing", "early"], False
        )
        effects = self.send("key", key=key, code=code, **facts | {"focus": "page"} | details)
        return {"type": "cancel-key"} in effects

    def type(self, digits):
        for digit in digits:
            self.key(digit)

    def guess(self, *guesses):
        for guess in guesses:
            self.type(guess)
            self.key("Enter")

    def play_on(self):
        """A new code, once the result has been seen."""
        self.world.sleep(1)
        self.key("Enter")

    def win(self):
        self.key("Delete")
        self.guess(self.game.secret)

    def miss(self):
        board = self.game.mode.board
        index = board.index_of(self.game.secret) if self.game.secret else 0
        self.key("Delete")
        self.guess(board.code_at((index + board.size // board.symbols) % board.size))

    def press(self, *actions, **details):
        for action in actions:
            facts = {"target": "", "isDoubleTap": False, "scroll": self.scroll, "early": False}
            self.send("press", action=action, **facts | details)

    def click(self, *test_ids):
        for test_id in test_ids:
            if way_to(test_id) and not self.all(test_id):
                self.click(way_to(test_id))
                if test_id == "clue" and any(map(self.all, HINTS)):
                    continue  # Hint itself has brought it.
            control = self.all(test_id)[0]
            control = control if "do" in control else control.button
            assert "disabled" not in control, test_id
            self.press(control["do"], target=control.get("id", ""))

    def to_board(self):
        while self.screen != "board":
            self.key("Escape")

    def listed(self, test_id):
        """What Stats lists under all of its choices."""
        self.follow("#history")
        found = []
        for choice in re.findall(r'data-do="(history.choose [^"]*)"', self.page):
            self.press(choice)
            found += self.all(test_id)
        return found

    def on_screen(self, name, test_id):
        self.follow("#" + name)
        return self.value(test_id)

    def go(self, by):
        """Back, or Forward."""
        assert 0 <= self.at + by < len(self.entries), "This would leave the site."
        self.at += by
        self.send("arrive", **self.entries[self.at])

    def follow(self, link):
        self.entries[self.at + 1 :] = [{"link": link, "entry": ""}]
        self.go(1)

    def import_file(self, backup):
        self.file = backup
        self.press("backup.import 1000")

    def import_games(self, entries):
        self.import_file(backup_of(entries))

    def export_file(self):
        self.press("backup.export")
        return json.loads(self.download)

    def export_games(self):
        return self.export_file()["games"]

    def set_visible(self, visible):
        self.visible = visible
        self.send("return" if visible else "tick")

    def kill(self):
        self.world.tabs.remove(self)

    def reload(self):
        self.set_visible(False)
        self.kill()
        return self.world.open(language=self.language, history=(self.entries, self.at))

    # What a player sees

    @property
    def state(self):
        return self.core.state

    @property
    def game(self):
        return self.core.state.game

    @property
    def page(self):
        return _page_of(self.state)

    @property
    def screen(self):
        return self.one("screen")["name"]

    def all(self, test_id):
        return self.having("data-testid", test_id)

    def having(self, name, value):
        page = self.page
        # Trying the pattern at every tag would take half the time of some tests.
        found = re.finditer(re.escape(f' {name}="{value}"'), page)
        return [Element(_TAG.match(page, page.rfind("<", 0, one.start()))) for one in found]

    def one(self, test_id):
        (found,) = self.all(test_id)
        return found

    def value(self, test_id):
        return int(self.one(test_id)["value"])

    @property
    def notice(self):
        return " ".join(found["text"] for found in self.all("notice"))

    @property
    def announced(self):
        return [effect["text"] for effect in self.effects if effect["type"] == "announce"]


class Element(dict):
    """A tag's attributes, less any `data-`, and under `text` all the text within it."""

    def __init__(self, tag):
        pairs = re.finditer(r' (?:data-)?([\w-]+)(?:="([^"]*)")?', tag[0])
        super().__init__({pair[1]: pair[2] and unescape(pair[2]) for pair in pairs})
        self._tag = tag

    @property
    def button(self):
        """The one that it stands in."""
        page = self._tag.string
        return Element(_TAG.match(page, page.rfind("<button", 0, self._tag.start())))

    def __missing__(self, name):
        tag, depth = self._tag, 1
        if name != "text":
            raise KeyError(name)
        for other in re.compile(rf"<(/?){tag[1]}\b").finditer(tag.string, tag.end()):
            depth += -1 if other[1] else 1
            if not depth:
                return unescape(re.sub("<[^>]*>", "", tag.string[tag.end() : other.start()]))
        raise AssertionError(f"{tag[0]} is never closed.")


def is_well_formed(markup):
    unclosed = []
    for closes, name, is_whole in re.findall(r"<(/?)(\w+)[^>]*?(/?)>", markup):
        if closes and unclosed.pop() != name:
            return False
        unclosed += [] if closes or is_whole or name == "input" else [name]
    return not unclosed
