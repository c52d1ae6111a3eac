"""Cuts the core and its words into what rides in the page, and the parts that come on demand."""

import ast
import json
import re
from functools import cache
from typing import Any

from codebreaker.core.app.loading import PAGE
from codebreaker.core.features.guide.text import guide
from codebreaker.core.features.guide.view import MARKUP
from codebreaker.core.translator import DEFAULT_LANGUAGE
from codebreaker.core.ui.html import render
from codebreaker.site.bundle import Sources, stripped_sources, with_imports
from codebreaker.site.catalogues import Catalogue, catalogues, translators

_KINDS = r"game/(free_play|daily|challenge|replay).py|features/\w+/kind.py"
# What a player is likely to want first is fetched first.
_SOONEST = ["share", "hint", "history", "review", "clue", "settings", "calendar"]


@cache
def page_sources() -> Sources:
    kinds = [path for path in stripped_sources() if re.match(_KINDS, path)]
    return with_imports(["importer.py", "bridge.py", *kinds])


@cache
def page_bundle() -> dict[str, Any]:
    build = {
        "catalogue": _words(DEFAULT_LANGUAGE, {}),
        "languages": {tag: catalogue["name"] for tag, catalogue in catalogues().items()},
        "parts": list(parts()),
    }
    return {"sources": page_sources(), "build": json.dumps(build, ensure_ascii=False)}


@cache
def parts() -> dict[str, dict[str, Any]]:
    """By name: each feature's modules, and its words in each language that has any."""
    found: dict[str, dict[str, Any]] = {}
    for tag in catalogues():
        if tag != DEFAULT_LANGUAGE:
            found[f"{PAGE}.{tag}"] = {"catalogue": _words(tag, page_sources())}
    for name, sources in _features().items():
        found[name] = {"sources": sources}
        for tag, t in translators().items():
            messages = _words(tag, sources)["messages"]
            if name == "guide":
                messages[MARKUP] = render(guide(t))
            if messages:
                found[f"{name}.{tag}"] = {"catalogue": {"messages": messages}}
    return found


def _features() -> dict[str, Sources]:
    """A feature is the modules in its folder."""
    roots: dict[str, list[str]] = {}
    for path in stripped_sources():
        if path.startswith("features/"):
            roots.setdefault(path.split("/")[1], []).append(path)
    order = [name for name in _SOONEST if name in roots] + sorted(set(roots) - set(_SOONEST))
    return {
        name: {p: text for p, text in with_imports(roots[name]).items() if p not in page_sources()}
        for name in order
    }


def _words(tag: str, sources: Sources) -> Catalogue:
    """A language's catalogue, with only those messages that the sources can ask for."""
    used = {text for source in sources.values() for text in _constants(source)}
    whole = catalogues()[tag]
    return whole | {
        "messages": {key: text for key, text in whole["messages"].items() if key in used}
    }


@cache
def _constants(source: str) -> set[object]:
    return {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
