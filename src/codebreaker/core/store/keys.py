"""Storage keys. A slot is a place for one saved game: `hard`, `past:2026-12-24`, `challenge:…`."""

from __future__ import annotations

PREFIX = "codebreaker:"
SETTINGS = PREFIX + "settings"
PLACE = PREFIX + "place"
SUMMARY = PREFIX + "summary"
SAVES = PREFIX + "game:"
CLOCKS = PREFIX + "clock:"
RECORDS = PREFIX + "record:"
ASIDE = PREFIX + "aside:"
