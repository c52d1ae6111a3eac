"""What to tell the player about data that cannot be read or kept."""

from codebreaker.core.translator import Translator


def describe(t: Translator, problems: tuple[str, ...], damaged_games: int) -> str:
    sentences = {
        "blocked": t("This browser blocks storage: nothing will be kept once the page closes."),
        "full": t("Storage is full, so new games are not being kept. Export them to be safe."),
        "newer": t(
            "Some data comes from a newer version. It is untouched, but what you change in its "
            "place is not kept. Reload to update."
        ),
        "board": t("A stored game is on a board past this version’s limits, and is left untouched.")
        + " "
        + limits(t),
        "game": t("A saved game could not be read, and was set aside."),
        "clock": t("A game’s clock could not be read, and was set aside."),
        "place": t("The note of where you left off could not be read."),
        "settings": t("Your settings could not be read, so the defaults apply."),
        "summary": t("The statistics could not be read, and are rebuilt from the history."),
        "record": t.plural(
            "{n} game in the history could not be read, and was set aside.",
            "{n} games in the history could not be read, and were set aside.",
            damaged_games,
        ),
    }
    other = t("A stored value could not be read, and was set aside.")
    return " ".join([sentences.get(problem, other) for problem in problems])


def limits(t: Translator) -> str:
    return t("The game plays 3 to 6 cells of 4 to 10 symbols, and at most 262,144 codes.")


def no_such_game(t: Translator, cause: str) -> str:
    """The cause is that of a NoSuchGameError."""
    if cause == "board":
        return t("That board cannot be played.") + " " + limits(t)
    if cause == "length":
        return t("That is too long: a code, link or message may have up to 2,000 characters.")
    if cause == "row":
        return t(
            "That puzzle cannot be read. Each row is a code of its board, a dot, and its solid "
            "and hollow pegs: 4x6-1122.10"
        )
    if cause == "rows":
        return t("That puzzle has too many rows: at most one fewer than its board has guesses.")
    if cause == "answer":
        return t("That is no puzzle: one of its rows is the answer.")
    if cause == "future":
        return t("That day is yet to come, so this is today’s.")
    if cause == "result":
        return t("Your friend’s result in this link is damaged. Ask for the link again.")
    if cause == "challenge":
        return t("This challenge link is damaged. Ask for it again.")
    return t("This address names nothing in the game.")
