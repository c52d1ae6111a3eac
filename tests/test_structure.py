"""Imports point one way."""

import ast

import pytest

from codebreaker.site import PACKAGE

# Each part may import itself and those before it.
CORE = ["compat", "rules", "coach", "game", "store", "wording", "app", "view", "bridge", "importer"]
ALLOWED = {f"core.{part}": [f"core.{p}" for p in CORE[: i + 1]] for i, part in enumerate(CORE)} | {
    "solver": ["core.rules", "solver"],
    "site": ["core", "site"],
    "cli": ["cli", "site", "solver"],
}


@pytest.mark.parametrize("part", ALLOWED)
def test_a_part_imports_only_what_lies_under_it(part):
    place = PACKAGE / part.replace(".", "/")
    paths = list(place.rglob("*.py")) or [place.with_suffix(".py")]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = {name.removeprefix("codebreaker.") for name in modules if "codebreaker." in name}
    assert {name for name in ours if not name.startswith(tuple(ALLOWED[part]))} == set()
