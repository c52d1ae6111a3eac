"""Cuts the core and its words into chunks, so that no module is shipped twice.

The page's chunk holds what a game of free play needs, and `rest` the other modules that the
page may import at any moment. A feature's holds what it alone needs, and what several need is
in a few shared ones.
"""

import json
from functools import cache

from builder import CORE
from builder.modules import in_import_order, texts_in, with_imports
from codebreaker.catalogues import languages, locale_of, read_messages
from codebreaker.core.app.loading import PAGE, RESULT, RESULT_MODULES
from codebreaker.core.game.kinds import BUILT_IN
from codebreaker.core.protocol import Messages, Words
from codebreaker.core.registry import listings
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.core.ui.html import render

REST = "rest"
_PAGE_ROOTS = ["runtime.py", "bridge.py", "features/__init__.py"]
_SOON_NEEDED = ["app/inputs.py", "store/summaries.py"]  # by a key, and by a returning player
_SHARED = [RESULT, "common", "prices", "clues", "puzzles"]  # each may import those before it


@cache
def _modules_by_part() -> dict[str, set[str]]:
    # Any stored game may have to be read at once, so the page knows every kind.
    kinds = [f"game/{name}.py" for name in BUILT_IN]
    kinds += [f"features/{one.name}/kind.py" for one in listings() if one.has_kind]
    page = with_imports(_PAGE_ROOTS + kinds)
    roots = {one.name: [f"features/{one.name}/feature.py"] for one in listings()}
    parts = {RESULT: RESULT_MODULES} | roots
    return {PAGE: page} | {part: with_imports(paths) - page for part, paths in parts.items()}


@cache
def _chunk_of(path: str) -> str | None:
    users = [part for part, paths in _modules_by_part().items() if path in paths]
    if len(users) < 2 or RESULT in users:
        return users[0] if users else None
    needs = with_imports([path])
    for folder, name in (
        ("coach/puzzles/", "puzzles"),
        ("coach/clues/", "clues"),
        ("coach/", "prices"),
    ):
        if any(one.startswith(folder) for one in needs):
            return name
    return "common"


@cache
def chunks() -> dict[str, list[str]]:
    """Each one's modules, in an order in which to import them."""
    found: dict[str, list[str]] = {name: [] for name in [*_SHARED, *_modules_by_part()]}
    for path in in_import_order():
        if name := _chunk_of(path):
            found[name].append(path)
    first = with_imports(_PAGE_ROOTS + _SOON_NEEDED, only_at_once=True)
    found[REST] = [path for path in found[PAGE] if path not in first]
    found[PAGE] = [path for path in found[PAGE] if path in first]
    return found


def _chunks_for(part: str) -> list[str]:
    """A chunk is imported whole, so it brings all that its other modules need as well."""
    needed = {part}
    for name in reversed(chunks()):
        if name in needed:
            needed |= {_chunk_of(path) or PAGE for path in with_imports(chunks()[name])}
    return [name for name in chunks() if name in needed and name != PAGE]


@cache
def _messages(tag: str) -> Messages:
    return read_messages(tag, sorted(CORE.glob(f"features/*/{tag}.po")))


@cache
def translators() -> dict[str, Translator]:
    """With every message of the page."""
    return {tag: Translator(tag, locale_of(tag), _messages(tag)) for tag in languages()}


@cache
def words() -> dict[str, Words]:
    """By names such as `review.ru`: the translations of the texts in each chunk."""
    found = {}
    for chunk, paths in chunks().items():
        if chunk == REST:  # The core does not know of it, so its words are the page's.
            continue
        used = set().union(*map(texts_in, paths + chunks()[REST] * (chunk == PAGE)))
        for tag in languages():
            messages = {key: text for key, text in _messages(tag).items() if key in used}
            if chunk == "guide":
                messages |= _drawn_guide(translators()[tag])
            if chunk == PAGE and tag != DEFAULT_LANGUAGE:
                found[f"{chunk}.{tag}"] = Words(
                    language=tag, locale=locale_of(tag), messages=messages
                )
            elif messages:
                found[f"{chunk}.{tag}"] = Words(language=tag, messages=messages)
    return found


def _drawn_guide(t: Translator) -> Messages:
    from codebreaker.core.features.guide.text import guide
    from codebreaker.core.features.guide.view import MARKUP

    return {MARKUP: render(guide(t))}


@cache
def description() -> str:
    """The JSON that `bridge.Core` starts from."""
    # The page's words come first, since they make a language's translator.
    names = sorted([*chunks(), *words()], key=lambda name: not name.startswith(PAGE + "."))
    build = {
        "locale": locale_of(DEFAULT_LANGUAGE),
        "languages": {tag: locale_of(tag)["name"] for tag in languages()},
        "chunks": {part: _chunks_for(part) for part in _modules_by_part() if part != PAGE},
        "unloaded": [name for name in names if name not in (PAGE, REST)],
    }
    return json.dumps(build, ensure_ascii=False, separators=(",", ":"))
