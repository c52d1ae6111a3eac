"""Sorts the source's messages into each language's files, and names those left to translate."""

import sys
from collections import defaultdict
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from builder import CORE, PACKAGE, ROOT
from codebreaker.catalogues import LOCALES, languages, read_catalogue

Message = str | tuple[str, ...]


def _file_for(source: Path, tag: str) -> Path:
    if source.is_relative_to(CORE / "features") and source.parent != CORE / "features":
        return CORE / "features" / source.relative_to(CORE).parts[1] / f"{tag}.po"
    if any(source.is_relative_to(PACKAGE / part) for part in ("cli", "notation")):
        return LOCALES / tag / "cli.po"
    return LOCALES / tag / ("coach.po" if source.is_relative_to(CORE / "coach") else "game.po")


def messages_by_file(tag: str) -> dict[Path, list[Message]]:
    """A message stands once. If several features say it, that is in their `shared` folder."""
    homes = defaultdict(set)
    for folder in (PACKAGE, ROOT / "builder"):
        for path, _, message, *_ in extract_from_dir(
            folder, keywords={"t": None, "plural": (1, 2)}
        ):
            homes[message].add(_file_for(folder / path, tag))
    found = defaultdict(list)
    for message, files in homes.items():
        names = {path.name for path in files}
        if len(files) > 1 and names & {"game.po", "cli.po"}:
            files = {LOCALES / tag / "game.po"}
        elif len(files) > 1 and "coach.po" in names:  # which the library reads too
            files = {LOCALES / tag / "coach.po"}
        home = files.pop() if len(files) == 1 else CORE / "features/shared" / f"{tag}.po"
        found[home].append(message)
    return found


def files_of(tag: str) -> list[Path]:
    return [
        *LOCALES.glob(f"{tag}/*.po"),
        *CORE.glob(f"features/*/{tag}.po"),
        *CORE.glob("features/*/tmp.po"),
    ]


def update(tag: str, new: dict[Message, Message] | None = None) -> None:
    """`new` gives translations to add."""
    known = {m.id: m.string for path in files_of(tag) for m in read_catalogue(path, tag)}
    known |= new or {}
    wanted = messages_by_file(tag)
    for path, messages in wanted.items():
        catalogue = Catalog(tag.replace("-", "_"))
        for message in messages:
            catalogue.add(message, known.get(message))
            if not known.get(message) or not all(known[message]):
                print(f"{path.relative_to(PACKAGE)} lacks {message!r}")
        body = BytesIO()
        write_po(body, catalogue, width=100, omit_header=True, sort_output=True)
        head = (
            f'msgid ""\nmsgstr ""\n"Language: {catalogue.locale}\\n"\n'
            f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
            '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
        )
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(head.encode() + body.getvalue())
    for path in set(files_of(tag)) - set(wanted):
        path.unlink()


if __name__ == "__main__":
    for language in sorted({*sys.argv[1:], *languages()[1:]}):
        update(language)
