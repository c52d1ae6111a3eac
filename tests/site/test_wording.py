"""The catalogues are complete, and the two dark themes agree."""

import re

import pytest
from babel.messages.extract import extract_from_dir

from codebreaker.core.words import phrases
from codebreaker.site import PACKAGE, WEB
from codebreaker.site.catalogues import read_catalogue, translators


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


def test_both_dark_themes_have_the_same_colours():
    by_system, by_choice = re.findall(
        r"color-scheme: dark;(.*?)\}", (WEB / "styles/01-theme.css").read_text("utf-8"), re.S
    )
    assert by_system.split() == by_choice.split()
