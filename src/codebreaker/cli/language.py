"""The user's language, as the locale gives it, and `t`, which speaks it."""

import locale
import os
import re
import sys

from codebreaker.site.catalogues import catalogues, translators

ENGLISH = "en"


def language() -> str:
    """The first of the locale's languages that we have, and that the output can spell."""
    for name in _locale_names():
        tag = locale.normalize(re.split("[-_.@]", name)[0].lower()).partition("_")[0]
        if tag in catalogues() and _can_print(catalogues()[tag]["name"]):
            return tag
    return ENGLISH


class _Speaker:
    """Like the page's translator: call it with an English literal, for Babel to find."""

    def __init__(self) -> None:
        self._translators = translators()

    def __call__(self, message: str, **values: object) -> str:
        return self._translators[language()](message, **values)

    def plural(self, one: str, many: str, count: int, **values: object) -> str:
        return self._translators[language()].plural(one, many, count, **values)

    def number(self, value: float, places: int = 0) -> str:
        catalogue = catalogues()[language()]
        marks = str.maketrans({",": catalogue["group"], ".": catalogue["point"]})
        return f"{value:,.{places}f}".translate(marks)


t = _Speaker()


def _locale_names() -> list[str]:
    """In the order that gettext follows. LC_ALL=C is how a script asks for no translation."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return []
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        settings.append(locale.getlocale()[0])
    return [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), "")]


def _can_print(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
