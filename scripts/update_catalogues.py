"""Sorts the source's messages into each language's files, and names those left to translate."""

import re
import sys
from collections import defaultdict
from io import BytesIO

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from codebreaker.site import PACKAGE
from codebreaker.site.catalogues import read_catalogue

# A source file belongs to the first topic whose pattern is in its path, or else to `game`.
TOPICS = {
    "cli": "^cli/|^solver/",
    "guide": "guide",
    "clues": "clue",
    "review": "review|hint|prices",
    "puzzles": "puzzle",
    "progress": "progress|retry|mistake",
    "boards": "boards|solver|setter",
}


def messages_by_topic() -> dict[str, list[str | tuple[str, ...]]]:
    """A message that several topics use stands once: in `game`, or else in the first of them."""
    users = defaultdict(set)
    for path, _, message, *_ in extract_from_dir(PACKAGE, keywords={"t": None, "plural": (1, 2)}):
        users[message].add(next((t for t, sign in TOPICS.items() if re.search(sign, path)), "game"))
    sorted_out = defaultdict(list)
    for message, topics in users.items():
        sorted_out[min(topics, key=["game", *TOPICS].index)].append(message)
    return sorted_out


def update(tag: str) -> None:
    folder = PACKAGE / "locale" / tag
    folder.mkdir(exist_ok=True)
    known = {m.id: m.string for path in folder.glob("*.po") for m in read_catalogue(path)}
    for topic, messages in messages_by_topic().items():
        catalogue = Catalog(tag.replace("-", "_"))
        for message in messages:
            catalogue.add(message, known.get(message))
            if not known.get(message) or not all(known[message]):
                print(f"{tag}/{topic}.po lacks {message!r}")
        body = BytesIO()
        write_po(body, catalogue, width=100, omit_header=True, sort_output=True)
        head = (
            f'msgid ""\nmsgstr ""\n"Language: {catalogue.locale}\\n"\n'
            f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
            '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
        )
        (folder / f"{topic}.po").write_bytes(head.encode() + body.getvalue())


if __name__ == "__main__":
    for language in sorted({*sys.argv[1:], *(path.name for path in PACKAGE.glob("locale/*"))}):
        update(language)
