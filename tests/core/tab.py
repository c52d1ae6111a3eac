"""A stand-in for the shell and the browser, so that the core's tests are plain function calls."""

import json
import random
from datetime import datetime, timedelta
from functools import cache
from html.parser import HTMLParser

import codebreaker
from codebreaker.core.bridge import Core
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.modes import CLASSIC, HARD
from codebreaker.core.store import keys
from codebreaker.core.view.html import render
from codebreaker.core.view.page import view
from codebreaker.site.catalogues import catalogues

CATALOGUES = json.dumps(catalogues())


class World:
    """What all tabs share: the disk, the clocks and chance."""

    def __init__(self, moment="2026-12-25T10:00:00+03:00", disk=None, seed=0):
        self.disk = dict(disk or {})
        self.writes_left = None  # None: writes never fail
        self.wall = datetime.fromisoformat(moment)
        self.monotonic = 0
        self.chance = random.Random(seed)
        self.tabs = []

    def open(self, **options):
        return Tab(self, **options)

    def wait(self, seconds):
        for _ in range(seconds):
            self.sleep(1)
            for tab in self.tabs:
                if tab.visible:
                    tab.send("tick")

    def sleep(self, seconds):
        self.monotonic += seconds * 1000
        self.wall += timedelta(seconds=seconds)

    def under(self, kind):
        return {
            key: text for key, text in self.disk.items() if key.startswith(f"codebreaker:{kind}:")
        }


class Tab:
    def __init__(self, world, languages=("en",), link="", secret=None):
        self.world, self.core = world, Core(CATALOGUES)
        self.next_secret = secret
        self.visible = True
        self.waiting, self.stand_ins, self.watched = {}, {}, {}
        self.events, self.effects, self.queue, self.batches = [], [], [], []
        self.file_items, self.download = [], ""
        world.tabs.append(self)
        self.send("start", languages=languages, address="http://host/", link=link)

    # What a player does

    def key(self, key, code="", **details):
        facts = {"repeat": False, "modified": False, "composing": False, "focus": "page"}
        effects = self.send("key", key=key, code=code, target="", **facts | details)
        return {"type": "cancel-key"} in effects

    def type(self, digits):
        for digit in digits:
            self.key(digit)

    def guess(self, *guesses):
        for guess in guesses:
            self.type(guess)
            self.key("Enter")

    def win(self):
        self.key("Delete")
        self.guess(self.game.secret)

    def miss(self):
        self.key("Delete")
        self.guess(str(int(self.game.secret[0]) % 6 + 1) + self.game.secret[1:])

    def press(self, *actions, repeat=False):
        for action in actions:
            self.send("press", action=action, repeat=repeat)

    def import_games(self, entries):
        self.file_items = entries
        self.send("file", size=1000)

    def export_games(self):
        self.press("export")
        return json.loads(self.download)["games"]

    def set_visible(self, visible):
        self.visible = visible
        self.send("return" if visible else "tick")

    def kill(self):
        self.world.tabs.remove(self)

    def reload(self):
        self.set_visible(False)
        self.kill()
        return self.world.open()

    # What a player sees

    @property
    def state(self):
        return self.core.state

    @property
    def game(self):
        return self.core.state.game

    @property
    def page(self):
        return render(view(self.state))

    def all(self, test_id):
        return [found for found in _elements(self.page) if found["testid"] == test_id]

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

    # The shell's part

    def send(self, kind, **details):
        start = len(self.effects)
        self.queue.append({"type": kind, **details})
        while self.queue or self.batches:
            event = self._circumstances() | (self.queue or self.batches).pop(0)
            self.events.append(json.dumps(event, ensure_ascii=False))
            for effect in json.loads(self.core.update(self.events[-1])):
                self.effects.append(effect)
                getattr(self, "_" + effect["type"].replace("-", "_"), lambda **_: None)(**effect)
            if event["storage"] != self._status():
                self.queue.append({"type": "tick"})
        return self.effects[start:]

    def _circumstances(self):
        world = self.world
        self._flush()
        changed = {k: self._get(k) for k, seen in self.watched.items() if self._get(k) != seen}
        self.watched |= changed
        chance = world.chance.getrandbits(80)
        if self.next_secret:
            chance = (CLASSIC if len(self.next_secret) == 4 else HARD).board.index_of(
                self.next_secret
            )
        since_midnight = world.wall - world.wall.replace(hour=0, minute=0, second=0)
        return {
            "now": world.monotonic,
            "moment": world.wall.isoformat(timespec="milliseconds"),
            "toMidnight": 86400 - since_midnight.seconds,
            "random": f"{world.chance.getrandbits(48):012x}{chance:020x}",
            "visible": self.visible,
            "storage": self._status(),
            "changed": changed,
        }

    def _status(self):
        return "full" if self.waiting else "ok"

    def _get(self, key):
        return (self.world.disk | self.waiting | self.stand_ins).get(key)

    def _snapshot(self, prefix):
        stored = (self.world.disk | self.waiting).items()
        items = [(key, text) for key, text in stored if key.startswith(prefix) and text is not None]
        items.sort(key=lambda item: item[1], reverse=True)
        return items, sum(_checksum(text) for _, text in items)

    def _reply(self, reply, **details):
        self.queue.append({"type": reply, **details})

    def _send(self, reply, **_):
        self._reply(reply)

    _later = _send

    def _read(self, reply, note, **effect):
        self._reply(reply, note=note, found={key: self._get(key) for key in effect["keys"]})

    def _watch(self, seen, unseen, **_):
        known = {key: self.watched.get(key, self._get(key)) for key in seen}
        self.watched = known | dict.fromkeys(unseen)

    def _write(self, key, text, **_):
        if key in self.watched:
            self.watched[key] = text
        if key in self.stand_ins:
            self.stand_ins[key] = text
            return
        self.waiting.pop(key, None)
        self.waiting[key] = text
        self._flush()

    def _flush(self):
        for name in list(self.waiting):
            if self._put(name, self.waiting[name]):
                del self.waiting[name]
            elif name != keys.SUMMARY:
                break

    def _put(self, key, text):
        world = self.world
        if text is None:
            world.disk.pop(key, None)
        elif world.writes_left == 0:
            return False
        else:
            world.writes_left = world.writes_left and world.writes_left - 1
            world.disk[key] = text
        for tab in world.tabs:
            if tab is not self:
                tab.waiting.pop(key, None)
        return True

    def _move(self, key, to, **_):
        self._write(to, self._get(key))
        self._write(key, None)

    def _leave_alone(self, key, **_):
        self.stand_ins[key] = None
        if key in self.watched:
            self.watched[key] = None

    def _erase(self, prefix, reply, **_):
        for key, _text in self._snapshot(prefix)[0]:
            self.waiting.pop(key, None)
            self._put(key, None)
        self._reply(reply)

    def _add(self, items, reply, **_):
        added, full = [], False
        for index, (key, text) in enumerate(items):
            if self._get(key) is None:
                if full := not self._put(key, text):
                    break
                added.append(index)
        self._reply(
            reply, added=added, full=full, checksum=sum(_checksum(items[i][1]) for i in added)
        )

    def _scan(self, prefix, skip, take, reply, **_):
        items, checksum = self._snapshot(prefix)
        self._reply(reply, items=items[skip : skip + take], count=len(items), checksum=checksum)

    def _feed(self, job, size, prefix=None, **_):
        items, checksum = self._snapshot(prefix) if prefix else (self.file_items, 0)
        self.batches = [
            {
                "type": "batch",
                "job": job,
                "items": items[start : start + size],
                "checksum": checksum,
            }
            | {"done": min(len(items), start + size), "total": len(items)}
            for start in range(0, len(items) or 1, size)
        ]

    def _stop_feed(self, **_):
        self.batches = []

    def _read_file(self, reply, **_):
        envelope = {"format": "codebreaker-backup", "version": 1}
        self._reply(reply, start="{", envelope=envelope, length=len(self.file_items))

    def _begin_download(self, text, **_):
        self.download = text

    def _extend_download(self, text, **_):
        self.download += text

    _end_download = _extend_download

    def _search(self, cells, symbols, codes, played, **_):
        game = self.state.review.game if self.state.searching == "review" else self.game
        turn = len(self.state.review.turns) if self.state.searching == "review" else None
        rows, board = game.rows[:turn], codebreaker.Board(cells, symbols)
        count = int.from_bytes(bytes.fromhex(codes), "little").bit_count()
        assert count == code_sets(game.mode.board).count(game.candidates_before(len(rows)))
        best = _best_guess(rows, board)
        index, total = game.mode.board.index_of(best.guess), round(best.expected * count)
        rated = codebreaker.rate(game.mode.board.code_at(played), rows, board=board)
        found = {"index": index, "codes": count, "total": total}
        self._reply("found", best=found | {"played": round(rated.expected * count)})


@cache
def _best_guess(rows, board):
    return codebreaker.best_guess(rows, board=board)


def _checksum(text):
    return sum(map(ord, text)) + 1


def _elements(markup):
    """Every element with a test id: its data attributes, without the prefix, and its text."""
    found, open_elements = [], []

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            element = {name.removeprefix("data-"): value for name, value in attributes}
            if tag != "input":
                open_elements.append(element)
            if "testid" in element:
                found.append(element)
                element["text"] = ""

        def handle_endtag(self, tag):
            open_elements.pop()

        def handle_data(self, data):
            for element in open_elements:
                if "testid" in element:
                    element["text"] += data

    Parser().feed(markup)
    assert not open_elements
    return found
