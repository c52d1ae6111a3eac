"""Compiles `locale/*/*.po`, with Babel's calendar and number data, for `Translator`."""

import gettext
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, numbers
from babel.messages import Catalog
from babel.messages.pofile import read_po

from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.site import PACKAGE

Catalogue = dict[str, Any]


@cache
def catalogues() -> dict[str, Catalogue]:
    """Every language by its tag, the default first."""
    found = {DEFAULT_LANGUAGE: _compile(DEFAULT_LANGUAGE, [Catalog(DEFAULT_LANGUAGE)])}
    for folder in sorted((PACKAGE / "locale").iterdir()):
        if paths := sorted(folder.glob("*.po")):
            found[folder.name] = _compile(folder.name, list(map(read_catalogue, paths)))
    return found


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name.replace("-", "_"))


def translators() -> dict[str, Translator]:
    return {tag: Translator(tag, catalogue) for tag, catalogue in catalogues().items()}


def _compile(tag: str, topics: list[Catalog]) -> Catalogue:
    locale = Locale.parse(tag, sep="-")
    form_for = gettext.c2py(topics[0].plural_expr)
    return {
        "name": str(locale.get_display_name()).capitalize(),
        "plurals": "".join(str(form_for(count)) for count in range(200)),
        "group": numbers.get_group_symbol(locale),
        "point": numbers.get_decimal_symbol(locale),
        "months": [locale.months["stand-alone"]["wide"][n].capitalize() for n in range(1, 13)],
        "short_months": [locale.months["format"]["abbreviated"][n] for n in range(1, 13)],
        "weekdays": [locale.days["stand-alone"]["abbreviated"][n].capitalize() for n in range(7)],
        "messages": {
            message.id[0] if message.pluralizable else message.id: message.string
            for catalog in topics
            for message in catalog
            if message.id and message.string and all(message.string) and not message.fuzzy
        },
    }
