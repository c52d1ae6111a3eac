"""What to tell the player about a file that they brought."""

from codebreaker.core.features.backup.file import MAX_GAMES, MAX_MEGABYTES
from codebreaker.core.translator import Translator
from codebreaker.core.words.problems import limits


def refusal(t: Translator, fault: str) -> str:
    causes = {
        "size": t("The file is too large: the limit is {size} MB.", size=MAX_MEGABYTES),
        "count": t("The file has too many games: the limit is {most}.", most=t.number(MAX_GAMES)),
        "unreadable": t("The browser could not open the file."),
        "empty": t("The file is empty."),
        "format": t("This file is not a Codebreaker backup."),
        "encoding": t(
            "This file is not a Codebreaker backup, or is one in the wrong encoding. "
            "A backup must be saved as UTF-8."
        ),
        "json": t("The file is cut off or damaged: it is not valid JSON. Export or copy it again."),
        "newer": t("This backup comes from a newer version. Reload to update, then try again."),
        "version": t("The backup has no valid version number."),
        "games": t("The backup has no list of games."),
    }
    return causes[fault] + " " + t("Nothing was changed.")


def merged(t: Translator, added: int, known: int, has_other_news: bool) -> list[str]:
    if known and not added and not has_other_news:
        return [t("Nothing new: these games are already here.")]
    report = [t.plural("Imported {n} game.", "Imported {n} games.", added)]
    if known:
        report.append(t("Already here: {count}.", count=t.number(known)))
    return report


def ran_out_of_room(t: Translator, added: int) -> str:
    return t.plural(
        "Storage is full: the import stopped after {n} game.",
        "Storage is full: the import stopped after {n} games.",
        added,
    )


def skipped(t: Translator, count: int, position: int, field: str) -> str:
    text = t.plural("Skipped {n} damaged game.", "Skipped {n} damaged games.", count)
    if field == "json":
        return text + " " + t("Entry {position} is not a game.", position=position)
    if field == "limits":
        said = t("Entry {position} is on a board that cannot be played.", position=position)
        return " ".join([text, said, limits(t)])
    name = {
        "id": t("id"),
        "mode": t("mode"),
        "board": t("board"),
        "day": t("day"),
        "kind": t("kind"),
        "secret": t("secret"),
        "guesses": t("guesses"),
        "seconds": t("seconds"),
        "assisted": t("assisted"),
        "finished": t("finished"),
    }.get(field, field)
    return text + " " + t("Entry {position} has a bad “{field}”.", position=position, field=name)


def the_rest(t: Translator, games: int, held: int, unreadable: int) -> list[str]:
    """What became of the games in progress, and of values that could not be read."""
    counted = [
        (games, t("Games in progress brought over: {count}.", count=games)),
        (held, t("Left in the file, since another game is in progress here: {count}.", count=held)),
        (unreadable, t("Other values that could not be read: {count}.", count=unreadable)),
    ]
    return [text for n, text in counted if n]
