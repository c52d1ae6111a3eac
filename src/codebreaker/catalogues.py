"""Reads each language's `.po` files, and Babel's calendar and number data, for `Translator`."""

import gettext
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import babel
from babel import numbers
from babel.messages import Catalog
from babel.messages.pofile import read_po

from codebreaker.core.protocol import Locale, Messages
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator

LOCALES = Path(__file__).with_name("locale")


@cache
def languages() -> list[str]:
    """Their tags, the default first."""
    return [DEFAULT_LANGUAGE, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")})]


def read_catalogue(path: Path, tag: str) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=tag.replace("-", "_"))


def read_messages(tag: str, paths: Iterable[Path]) -> Messages:
    """The finished translations in those files."""
    return {
        message.id if isinstance(message.id, str) else message.id[0]: (
            message.string if isinstance(message.string, str) else list(message.string)
        )
        for path in paths
        for message in read_catalogue(path, tag)
        if message.id and message.string and all(message.string) and not message.fuzzy
    }


@cache
def locale_of(tag: str) -> Locale:
    locale = babel.Locale.parse(tag, sep="-")
    form_for = gettext.c2py(Catalog(locale).plural_expr)
    return {
        "name": str(locale.get_display_name()).capitalize(),
        "plurals": "".join(str(form_for(count)) for count in range(200)),
        "group": numbers.get_group_symbol(locale),
        "point": numbers.get_decimal_symbol(locale),
        "months": [locale.months["stand-alone"]["wide"][n].capitalize() for n in range(1, 13)],
        "shortMonths": [locale.months["format"]["abbreviated"][n] for n in range(1, 13)],
        "weekdays": [locale.days["stand-alone"]["abbreviated"][n].capitalize() for n in range(7)],
        "longWeekdays": [locale.days["stand-alone"]["wide"][n].capitalize() for n in range(7)],
    }


@cache
def translator_for(tag: str) -> Translator:
    """With the messages that belong to no one feature of the page."""
    return Translator(tag, locale_of(tag), read_messages(tag, sorted(LOCALES.glob(f"{tag}/*.po"))))
