"""The player's settings."""

from __future__ import annotations

from codebreaker.core.compat import Value
from codebreaker.core.store.fields import Format, flag, require, text_of

SETTINGS = Format()
THEMES = ("", "light", "dark")
SWITCHES = ("digits", "shortcuts", "row_check", "clock", "vibration", "explain", "sound")


class Settings(Value):
    language: str = ""  # empty: the browser's
    theme: str = ""  # empty: the system's
    digits: bool = False
    shortcuts: bool = True
    row_check: bool = False
    clock: bool = True
    vibration: bool = True
    sound: bool = False
    explain: bool = False  # put pegs into words, as for a newcomer


def dump_settings(settings: Settings) -> str:
    names = ("language", "theme") + SWITCHES
    return SETTINGS.dump({name: getattr(settings, name) for name in names})


def parse_settings(text: str) -> Settings:
    fields = SETTINGS.load(text)
    theme = text_of(fields, "theme")
    require(theme in THEMES, "theme")
    switches = {name: flag(fields, name, getattr(Settings, name)) for name in SWITCHES}
    return Settings(language=text_of(fields, "language"), theme=theme, **switches)
