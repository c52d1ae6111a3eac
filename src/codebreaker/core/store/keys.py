"""Storage keys. Saves and clocks go by `Slot.text`, and records by the game's id."""

PREFIX = "codebreaker:"
SETTINGS = PREFIX + "settings"
PLACE = PREFIX + "place"  # with `:` and a kind, the board last used for that kind
SUMMARY = PREFIX + "summary"
LESSONS = PREFIX + "lessons"
SAVES = PREFIX + "game:"
CLOCKS = PREFIX + "clock:"
RECORDS = PREFIX + "record:"
ASIDE = PREFIX + "aside:"
