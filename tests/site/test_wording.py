"""The catalogues are complete, and the guide's figures are the engine's."""

import re

import pytest
from babel.messages.extract import extract_from_dir

import codebreaker
from codebreaker.core.rules.modes import CLASSIC, HARD
from codebreaker.core.view.html import render
from codebreaker.core.wording import phrases
from codebreaker.site import PACKAGE, WEB
from codebreaker.site.catalogues import read_catalogue, translators
from codebreaker.site.guide import guide
from tests.samples import all_codes

GUIDE = re.sub("<[^>]+>", " ", render(guide(translators()["en"])))


def marks(text):
    return set(re.findall(r"\{\w+\}|\[\w+\]|`\w+`", text))


@pytest.mark.parametrize("folder", sorted(PACKAGE.glob("locale/*")), ids=lambda path: path.name)
def test_every_message_is_translated_with_its_placeholders(folder):
    found = extract_from_dir(PACKAGE, keywords={"t": None, "plural": (1, 2)})
    messages = [m for path in folder.glob("*.po") for m in read_catalogue(path) if m.id]
    assert {message.id for message in messages} == {item[2] for item in found}
    for message in messages:
        source = message.id[1] if message.pluralizable else message.id
        for form in message.string if message.pluralizable else [message.string]:
            assert form, source
            assert (marks(form), message.fuzzy) == (marks(source), False)


def test_russian_plurals():
    counts = [1, 2, 5, 11, 21, 112, 1001, 32768]
    endings = [phrases.codes_left(translators()["ru"], n).rpartition(" ")[2] for n in counts]
    assert endings == ["код", "кода", "кодов", "кодов", "код", "кодов", "код", "кодов"]


def test_the_guides_openings():
    assert codebreaker.best_guess().guess == "1123"
    for opening, most in [("1122", 256), ("1234", 312), ("1111", 625)]:
        assert codebreaker.rate(opening).worst == most
        assert f" {most} " in GUIDE
    for opening, most in [("11234", 7051), ("12345", 7070), ("11111", 16807)]:
        assert codebreaker.rate(opening, board=codebreaker.HARD).worst == most
        assert f" {most:,} " in GUIDE


def test_the_guides_prices():
    for mode in (CLASSIC, HARD):
        assert mode.score(4, 100) == mode.score(5, 0)
    assert CLASSIC.score(4, CLASSIC.time_limit) == CLASSIC.score(7, 0)
    assert (CLASSIC.rank(CLASSIC.score(4, 70)), CLASSIC.score(4, 70)) == ("pro", 930)
    for words in ("worth 100 seconds", "just three guesses", "guess 4 in 70 seconds", "930 a Pro"):
        assert words in GUIDE


def test_the_guides_deductions():
    assert min(HARD.board.symbols - len(set(code)) for code in all_codes(5, 8)) == 3
    for secret in all_codes(4, 6):
        if max(map(secret.count, secret)) < 3:
            earned = sum(codebreaker.pegs(secret, "1122") + codebreaker.pegs(secret, "3344"))
            assert 4 - earned == secret.count("5") + secret.count("6")
    assert not set("".join(codebreaker.codes_left([("1122", (0, 0))]))) & set("12")
    three = ["1112", "1113", "1114"]
    assert {codebreaker.pegs(a, b) for a in three for b in three if a != b} == {(3, 0)}


def test_the_guides_game_lengths():
    assert codebreaker.strategy(method="minimax").worst == 5
    assert f"average is {5625 / CLASSIC.board.size:.2f}" in GUIDE  # Koyama and Lai's optimum
    hard = codebreaker.strategy(board=codebreaker.HARD)
    assert f"averages {hard.mean:.1f}, and never needs more than seven" in GUIDE
    assert (hard.total, hard.worst) == (180_287, 7)


def test_both_dark_themes_have_the_same_colours():
    by_system, by_choice = re.findall(
        r"color-scheme: dark;(.*?)\}", (WEB / "styles/01-theme.css").read_text("utf-8"), re.S
    )
    assert by_system.split() == by_choice.split()
