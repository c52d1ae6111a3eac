"""Storage keys. Saves and clocks go by `Slot.text`, and records by the game's id."""

PREFIX = "codebreaker:"
SETTINGS = PREFIX + "settings"
LAST_SLOT = PREFIX + "place"
LAST_BOARD = LAST_SLOT + ":own"  # the last one played, of those with no button of their own
SUMMARY = PREFIX + "summary"
PRICE_CACHE = PREFIX + "progress"
SAVES = PREFIX + "game:"
CLOCKS = PREFIX + "clock:"
RECORDS = PREFIX + "record:"
ASIDE = PREFIX + "aside:"
