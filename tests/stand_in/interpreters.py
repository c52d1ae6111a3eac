"""Replays a tab's events on the page's runtime, against the source on CPython."""

import json
from functools import cache
from pathlib import Path

from builder.bytecode import IMAGES, compiled_image, sources
from builder.words import locales
from tests.node import run_script
from tests.stand_in.shell import catalogue_texts, new_core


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
def _images():
    return [compiled_image(sources(image)).hex() for image in IMAGES]


def assert_micropython_agrees(tab, has_features=True):
    images = _images() if has_features else _images()[:1]
    given = {"locales": locales(), "images": images, "catalogues": catalogue_texts()}
    replayed = run_script(Path(__file__).with_name("replay.js"), given | {"messages": tab.messages})
    core = new_core()
    for message, (effects, page) in zip(tab.messages, replayed, strict=True):
        expected = core.update(message)
        drawn = core.redraw()
        assert page == drawn, (message, page, drawn)
        assert _comparable(effects) == _comparable(expected), (message, effects, expected)
