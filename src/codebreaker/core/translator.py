"""One language's words, numbers and dates, from a catalogue that the build compiled."""

import json
from typing import Any

from codebreaker.core.compat import rounded
from codebreaker.core.protocol import Locale, Messages

DEFAULT_LANGUAGE = "en"


class Translator:
    """Call it with an English literal: Babel finds messages by the names `t` and `plural`."""

    def __init__(self, language: str, locale: Locale, messages: Messages | None = None) -> None:
        self.language = language
        self.locale = locale
        self._messages: dict[str, Any] = dict(messages or {})
        self._catalogues: list[str] = []

    def add_catalogue(self, catalogue: str) -> None:
        """More messages, as JSON. It is long, so it is read only once a message is lacking."""
        self._catalogues.append(catalogue)

    def _translation(self, message: str) -> Any:
        while self._catalogues and message not in self._messages:
            self._messages.update(json.loads(self._catalogues.pop(0)))
        return self._messages.get(message)

    def __call__(self, message: str, **values: object) -> str:
        text: str = self._translation(message) or message
        return text.format(**values) if values else text

    def plural(self, one: str, many: str, count: int, **values: object) -> str:
        """The form that suits `count`, which fills `{n}`."""
        forms: list[str] | None = self._translation(one)
        # Past 100, every gettext plural rule depends on the last two digits alone.
        form = int(self.locale["plurals"][count if count < 100 else 100 + count % 100])
        text = forms[form] if forms else one if count == 1 else many
        return text.format(n=self.number(count), **values)

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self.locale["group"])

    def ratio(self, numerator: int, denominator: int) -> str:
        """A quotient, to one decimal place where that matters."""
        whole, tenths = divmod(rounded(numerator * 10, denominator), 10)
        if whole >= 100 or not tenths:
            return self.number(rounded(numerator, denominator))
        return str(whole) + self.locale["point"] + str(tenths)

    def day(self, day: str, with_year: bool = True) -> str:
        t = self
        month = self.locale["shortMonths"][int(day[5:7]) - 1]
        text = t("{day} {month}", day=int(day[8:10]), month=month)
        return t("{date} {year}", date=text, year=day[:4]) if with_year else text

    def month(self, month: str) -> str:
        t = self
        return t("{date} {year}", date=self.locale["months"][int(month[5:]) - 1], year=month[:4])


def duration(seconds: int) -> str:
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
