"""The user's language, as the locale gives it, and `t`, which speaks it."""

import locale
import os
import re
import sys

from codebreaker.catalogues import languages, locale_of, translator_for
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator


def language() -> str:
    """The first of the locale's languages that we have, and that the output can spell."""
    known = {tag.lower(): tag for tag in languages()}
    for name in _locale_names():
        whole = re.split("[.@]", name)[0].lower().replace("_", "-")
        bare = locale.normalize(whole.partition("-")[0]).partition("_")[0]
        tag = known.get(whole) or known.get(bare)  # pt-BR is not taken for pt
        if tag and _can_print(locale_of(tag)["name"]):
            return tag
    return DEFAULT_LANGUAGE


def translator() -> Translator:
    return translator_for(language())


class _Speaker:
    """Like the page's translator: call it with an English literal, for Babel to find."""

    def __call__(self, message: str, **values: object) -> str:
        return translator()(message, **values)

    def plural(self, one: str, many: str, count: int, **values: object) -> str:
        return translator().plural(one, many, count, **values)

    def number(self, value: float, places: int = 0) -> str:
        signs = locale_of(language())
        marks = str.maketrans({",": signs["group"], ".": signs["point"]})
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
