"""The player's settings."""

from __future__ import annotations

from codebreaker.core.compat import Value
from codebreaker.core.store.fields import dump, flag, load, require

THEMES = ("", "light", "dark")
SWITCHES = ("digits", "shortcuts", "row_check")


class Settings(Value):
    language: str = ""  # empty: the browser's
    theme: str = ""  # empty: the system's
    digits: bool = False
    shortcuts: bool = True
    row_check: bool = False


def dump_settings(settings: Settings) -> str:
    return dump({name: getattr(settings, name) for name in ("language", "theme") + SWITCHES})


def parse_settings(text: str) -> Settings:
    fields = load(text)
    language, theme = fields.get("language", ""), fields.get("theme", "")
    require(isinstance(language, str), "language")
    require(theme in THEMES, "theme")
    switches = {name: flag(fields, name, getattr(Settings, name)) for name in SWITCHES}
    return Settings(language=language, theme=theme, **switches)
