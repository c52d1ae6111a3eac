"""A stand-in for the shell and the browser. `tests/scenarios` holds it to the real ones."""

import contextlib
import json
import zlib
from functools import cache
from urllib.parse import unquote

from builder.words import catalogues, locales, translators
from codebreaker.core.bridge import Core
from tests.coach import worker

LONGEST_VALUE = 250_000
BATCH = 20


@cache
def catalogue_texts():
    return [
        (tag, json.dumps(messages, ensure_ascii=False))
        for tag in list(translators())[1:]
        for messages in catalogues(tag).values()
    ]


def new_core():
    core = Core(locales())
    for tag, text in catalogue_texts():
        core.add_catalogue(tag, text)
    return core


class Shell:
    """Each effect and request of the protocol is the method of its name."""

    def __init__(self, world):
        self.world, self.core = world, new_core()
        self.visible = True
        self.waiting, self.stand_ins, self.watched, self.caches = {}, {}, {}, set()
        self.messages, self.effects = [], []
        self.now, self.later = [], []  # events for this task, and for later ones
        self.until_seen = []  # events that wait for a hidden tab to come back
        self.held = ()  # the types of request that are left unanswered
        self.offline, self.share_outcome = False, "shared"
        self.file, self.download, self.scroll = {}, "", 0
        self.entries, self.at = [{"link": "", "entry": ""}], 0

    def send(self, kind, **details):
        start = len(self.effects)
        if "link" in details:
            with contextlib.suppress(UnicodeError):
                details["link"] = unquote(details["link"], errors="strict")
        details |= {name: details[name][:4000] for name in {"link", "action"} & set(details)}
        self.now.append({"type": kind, **details})
        if self.visible:
            self.later, self.until_seen = self.later + self.until_seen, []
        while self.now or self.later:
            facts, event = self._facts(), (self.now or self.later).pop(0)
            event.pop("channel", None)
            self.messages.append(json.dumps([facts, event], ensure_ascii=False))
            for effect in json.loads(self.core.update(self.messages[-1])):
                self.effects.append(effect)
                self._call(effect)
            if facts["storage"] != self._status():
                self.now.append({"type": "tick"})
        return self.effects[start:]

    def _call(self, message):
        fields = dict(message)
        return getattr(self, "_" + fields.pop("type").replace("-", "_"))(**fields)

    def _facts(self):
        world = self.world
        self._flush()
        changed = {k: self._get(k) for k, seen in self.watched.items() if self._get(k) != seen}
        self.watched |= changed
        since_midnight = world.wall - world.wall.replace(hour=0, minute=0, second=0)
        return {
            "now": world.monotonic,
            "moment": world.wall.isoformat(timespec="milliseconds"),
            "toMidnight": 86400 - since_midnight.seconds,
            "random": f"{world.chance.getrandbits(128):032x}",
            "visible": self.visible,
            "isWide": world.is_wide,
            "storage": self._status(),
            "changed": changed,
        }

    # Storage

    def _status(self):
        return "full" if self.waiting else "ok"

    def _whole(self, key):
        return next(
            (d[key] for d in (self.stand_ins, self.waiting, self.world.disk) if key in d), None
        )

    def _get(self, key):
        text = self._whole(key)
        return "too long" if text and len(text) > LONGEST_VALUE else text

    def _snapshot(self, prefix, containing=()):
        found = [(k, self._get(k)) for k in self.world.disk | self.waiting if k.startswith(prefix)]
        items = [(k, t) for k, t in found if t is not None and all(s in t for s in containing)]
        items.sort(key=lambda item: item[1], reverse=True)
        return items, sum(map(_checksum, items))

    def _flush(self):
        for name in list(self.waiting):
            if self._put(name, self.waiting[name]):
                del self.waiting[name]
            elif name not in self.caches:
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

    # Effects

    def _ask(self, channel, ticket, request):
        self._stop(channel)
        is_grading = request["type"] == "later" and self.core.state.active.thinking == "grade"
        if request["type"] not in self.held and not (
            is_grading and channel == "search" and not self.world.grades
        ):
            queue = self.now if request["type"] in ("read", "add", "scan") else self.later
            queue = self.until_seen if request.get("idle") and not self.visible else queue
            for answer in self._call(request):
                queue.append(
                    {"type": "reply", "channel": channel, "ticket": ticket, "answer": answer}
                )

    def _stop(self, channel):
        self.later = [event for event in self.later if event.get("channel") != channel]

    def _watch(self, seen, unseen):
        known = {key: self.watched.get(key, self._get(key)) for key in seen}
        self.watched = known | dict.fromkeys(unseen)

    def _write(self, key, text, **more):
        if more.get("isCache"):
            self.caches.add(key)
        if key in self.watched:
            self.watched[key] = text
        if key in self.stand_ins:
            self.stand_ins[key] = text
            return
        self.waiting.pop(key, None)
        self.waiting[key] = text
        self._flush()

    def _move(self, key, to):
        self._write(to, self._whole(key))
        self._write(key, None)

    def _leave_alone(self, key):
        self.stand_ins[key] = None
        if key in self.watched:
            self.watched[key] = None

    def _download(self, text, first, name):
        self.download = text if first else self.download + text

    def _download_stored(self, prefix, name):
        self.download = json.dumps({key: self._whole(key) for key, _ in self._snapshot(prefix)[0]})

    def _navigate(self, back, push, link, entry):
        assert back <= self.at, "This would leave the site."
        self.at += push - back
        self.entries[self.at : None if push else self.at + 1] = [{"link": link, "entry": entry}]

    def _scroll(self, to):
        self.scroll = to

    def _unseen(self, **_):
        """An effect that tests find in `effects`."""

    _focus = _announce = _vibrate = _sound = _wake = _ready = _persist = _unseen
    _cancel_key = _release_focus = _more_to_come = _unseen

    # Requests, each of which gives its answers

    def _later(self, idle):
        return [None]

    def _read(self, keys):
        return [{key: self._get(key) for key in keys}]

    def _add(self, items, **more):
        result = {"added": [], "taken": [], "checksum": 0, "full": False}
        for index, (key, text) in enumerate(items):
            if self._get(key) is not None:
                result["taken"].append((index, self._get(key)))
                continue
            if more["mayWait"]:
                self._write(key, text)
            elif not self._put(key, text):
                return [result | {"full": True}]
            result["added"].append(index)
            result["checksum"] += _checksum((key, text))
        return [result]

    def _scan(self, prefix, containing, skip, take):
        items, checksum = self._snapshot(prefix, containing)
        return [{"items": items[skip : skip + take], "count": len(items), "checksum": checksum}]

    def _feed(self, prefix, containing):
        return _batches(*self._snapshot(prefix, containing))

    def _feed_file(self, part):
        stored = self.file.get("stored", {}).items()
        values = [(name, json.dumps(one, separators=(",", ":"))) for name, one in stored]
        return _batches(self.file["games"] if part == "items" else values, 0)

    def _erase(self, prefix):
        for key, _ in self._snapshot(prefix)[0]:
            self.waiting.pop(key, None)
            self._put(key, None)
        return [None]

    def _read_file(self, envelope, values, items, fields):
        outer = {name: self.file.get(name) for name in envelope}
        length = len(self.file[items])
        return [{"start": "{", "envelope": outer, "garbled": False, "length": length}]

    def _share(self, text):
        return [self.share_outcome]

    def _search(self, question):
        return [{"found": None if self.offline else worker.ask(question)}]


def _batches(items, checksum):
    facts = {"total": len(items), "checksum": checksum}
    return [
        {"items": items[start : start + BATCH], "done": min(len(items), start + BATCH)} | facts
        for start in range(0, len(items) or 1, BATCH)
    ]


def _checksum(item):
    return zlib.crc32("".join(item).encode(errors="replace"))
