"""Text in any script, in any field or address, is taken or gets a notice on the page's runtime."""

import ast
import importlib
import random

import pytest

from builder import CORE, PACKAGE
from codebreaker.core.registry import FEATURES
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.rules.modes import CLASSIC
from tests.samples import entry
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

# Cyrillic and Latin-1 have every byte that can end a character. Then come longer characters.
LETTERS = [*map(chr, range(0x410, 0x450)), *map(chr, range(0xA1, 0x100)), *"ёİαשم中ー—…’٣😀🟢𝟙"]
CODE = challenge_code(CLASSIC.board, "1234")
ADDRESSES = [
    *["", "daily=", "daily=2026-12-", "board=", "board=4x", "lesson=", "puzzle=3", "challenge="],
    *["puzzle=4x6-1122.", f"challenge={CODE}&rows=", f"challenge={CODE}&won=5&seconds="],
    *[name + sign for name in FEATURES for sign in ("", "=")][::3],
    "review=",
]


def words(seed, count):
    choose = random.Random(seed)
    signs = [*LETTERS, *"«»л" * 8, *"1x-.=&#%:" * 4]
    return [
        "".join(choose.choices(signs, k=choose.randrange(5))) + choose.choice(LETTERS)
        for _ in range(count)
    ]


def test_strip_is_given_ascii_alone():
    """MicroPython compares bytes there, and would leave half of some other letter."""
    given = {}
    for path in CORE.rglob("*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "").endswith("strip"):
                names = vars(importlib.import_module(name))
                for part in [part for argument in call.args for part in ast.walk(argument)]:
                    value = names.get(part.id) if isinstance(part, ast.Name) else None
                    given[getattr(part, "value", str(value))] = name
    texts = {text: name for text, name in given.items() if isinstance(text, str)}
    assert "0123456789" in texts
    assert {text: name for text, name in texts.items() if not text.isascii()} == {}


@pytest.mark.slow
def test_an_address_or_a_paste_that_names_nothing_gets_a_notice():
    tab = World().open(link="#финал")
    assert tab.notice
    for word in ["финал", "daily=л", *("я" + letter for letter in LETTERS[:64])]:
        tab.follow("#" + word)
        assert tab.notice, word
    tab.follow("#friends")
    for text in ["смотри #финал", "«привет»", "«#привет»"]:
        tab.press("friends.challenge " + text)
        assert tab.notice, text
    assert_micropython_agrees(tab)


@pytest.mark.slow
def test_seeded_text_after_every_address_and_in_the_field_for_links():
    tab = World().open()
    for address in ADDRESSES:
        for word in words(address, 4):
            tab.follow(f"#{address}{word}")
        tab.follow("#friends")
        for word in words(address + "pasted", 2):
            tab.press(f"friends.challenge {word} #{address}{word}")
    assert_micropython_agrees(tab)


@pytest.mark.slow
def test_seeded_text_in_names_keys_and_a_backups_fields():
    tab = World().open(link="#match")
    for number, word in enumerate(words("names", 20)):
        tab.press(f"match.name {number % 2} {word * (number + 1)}")
    tab.follow("#board=4x6")
    for letter in LETTERS[::4]:
        tab.key(letter)
    tab.follow("#history")
    for field in ["id", "mode", "board", "day", "kind", "secret", "note", "finished", "guesses"]:
        games = [entry(id=word) | {field: word} for word in words(field, 4)]
        tab.import_games([*games, *(entry(guesses=[word]) for word in words(field, 1))])
    for word in words("id", 4):
        tab.follow("#review=" + word)
        assert tab.screen == "review"
    assert_micropython_agrees(tab)
