"""The catalogues are complete, and the two dark themes agree."""

import re

import pytest

from builder import WEB
from builder.words import translators
from codebreaker.catalogues import languages, read_catalogue
from codebreaker.core.words import phrases
from scripts.update_catalogues import files_of, messages_by_file


def marks(text):
    return set(re.findall(r"\{\w+\}|\[\w+\]|`\w+`", text))


@pytest.mark.parametrize("tag", languages()[1:])
def test_every_message_is_translated_with_its_placeholders(tag):
    found = {path: [m for m in read_catalogue(path, tag) if m.id] for path in files_of(tag)}
    assert {path: {message.id for message in some} for path, some in found.items()} == {
        path: set(some) for path, some in messages_by_file(tag).items()
    }
    for message in [message for some in found.values() for message in some]:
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
        r"color-scheme: dark;(.*?)\}", (WEB / "styles/1-theme.css").read_text("utf-8"), re.S
    )
    assert by_system.split() == by_choice.split()
