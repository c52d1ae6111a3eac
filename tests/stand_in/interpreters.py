"""Replays a tab's events on the page's runtime, against the source on CPython."""

import json
from functools import cache
from pathlib import Path

from builder.bytecode import compiled_chunk
from builder.chunks import chunks, description
from builder.modules import sources
from codebreaker.core.bridge import Core
from tests.node import run_script


def _comparable(value):
    """JSON within JSON is opened too, since the interpreters order keys differently."""
    if isinstance(value, str) and value.startswith(("{", "[")) and value.endswith(("}", "]")):
        return _comparable(json.loads(value))
    if isinstance(value, dict):
        if '\n  "' in str(value.get("text"))[:6]:  # a backup's values, which are JSON in braces
            value = value | {"text": "{" + value["text"].lstrip(",") + "}"}
        return {key: _comparable(item) for key, item in value.items() if key != "digest"}
    return list(map(_comparable, value)) if isinstance(value, list) else value


@cache
def _bytecode():
    return {
        name: compiled_chunk({path: sources()[path] for path in paths}).hex()
        for name, paths in chunks().items()
    }


def assert_micropython_agrees(tab):
    given = {"build": description(), "chunks": _bytecode(), "messages": tab.messages}
    replayed = run_script(Path(__file__).with_name("replay.js"), given)
    core = Core(description())
    for message, (effects, page) in zip(tab.messages, replayed, strict=True):
        expected = core.update(message)
        drawn = core.redraw()
        assert page == drawn, (message, page, drawn)
        assert _comparable(effects) == _comparable(expected), (message, effects, expected)
