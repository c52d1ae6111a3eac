"""The player's settings, and the place where they left off."""

from codebreaker.core.compat import Value
from codebreaker.core.store.fields import Fields, Format, flag, list_of, require, text_of

SETTINGS = Format()
THEMES = ("", "light", "dark")
SWITCHES = ("digits", "shortcuts", "row_check", "clock", "vibration", "explain", "sound")
_NAMES = ("language", "theme") + SWITCHES


class Settings(Value):
    language: str = ""  # empty: the browser's
    theme: str = ""  # empty: the system's
    digits: bool = False
    shortcuts: bool = True
    row_check: bool = False
    clock: bool = True
    vibration: bool = True
    sound: bool = False
    explain: bool = False  # put pegs into words. Until it is chosen, a newcomer gets them
    chosen: tuple[str, ...] = ()  # those set in this browser, which an import leaves alone


def dump_settings(settings: Settings) -> str:
    fields = {name: getattr(settings, name) for name in _NAMES}
    return SETTINGS.dump(dict(fields, chosen=settings.chosen) if settings.chosen else fields)


def parse_settings(text: str) -> Settings:
    fields = SETTINGS.load(text)
    theme = text_of(fields, "theme")
    require(theme in THEMES, "theme")
    switches = {name: flag(fields, name, getattr(Settings, name)) for name in SWITCHES}
    chosen = list_of(fields, "chosen", lambda name: isinstance(name, str))
    return Settings(language=text_of(fields, "language"), theme=theme, chosen=chosen, **switches)


def merge_settings(theirs: str, ours: str | None) -> str | None:
    """None if a backup's text changes nothing."""
    before = parse_settings(ours) if ours else Settings()
    kept = {name: getattr(before, name) for name in _NAMES if name in before.chosen}
    merged = dump_settings(parse_settings(theirs).replace(chosen=before.chosen, **kept))
    return None if ours and merged == dump_settings(before) else merged


def _name_dailies_by_date(fields: Fields) -> Fields:
    return {"slot": text_of(fields, "slot").replace("past:", "daily:")}


PLACE = Format(_name_dailies_by_date)


def dump_place(slot: str, home_from: str = "") -> str:
    return PLACE.dump({"slot": slot, "home_from": home_from} if home_from else {"slot": slot})


def parse_home_from(text: str) -> str:
    """The first date on which a visit opens on Home, if the place has one."""
    return text_of(PLACE.load(text), "home_from")


def parse_place(text: str) -> str:
    """A slot's text, which may name no game."""
    slot = text_of(PLACE.load(text), "slot")
    require(slot, "slot")
    return slot
