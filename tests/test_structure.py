"""Imports point one way, the protocol has one source, and a misspelt name is caught."""

import ast
import re
import subprocess
import sys

import pytest

from codebreaker.core.app import inputs, loading
from codebreaker.site import PACKAGE
from codebreaker.site.parts import page_sources
from scripts import write_protocol

# Each part may import itself and those before it.
CORE = ["compat", "protocol", "translator", "rules", "game", "words", "coach", "store", "app"]
CORE += ["ui", "features", "bridge", "importer"]
ALLOWED = {f"core.{part}": [f"core.{p}" for p in CORE[: i + 1]] for i, part in enumerate(CORE)} | {
    "solver": ["core.rules", "core.translator", "solver"],
    "site": ["core", "site"],
    "cli": ["cli", "site", "solver", "core.rules", "core.translator"],
}


def imported(source):
    """The full name of all that is imported from within the package, in whatever form."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "A relative import would hide its layer."
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return {name.removeprefix("codebreaker.") for name in names if name.startswith("codebreaker")}


def test_every_form_of_import_is_seen():
    source = "import os, codebreaker.site.guide\nfrom codebreaker.core import ui"
    assert imported(source) == {"site.guide", "core.ui"}


@pytest.mark.parametrize("part", ALLOWED)
def test_a_part_imports_only_what_lies_under_it(part):
    place = PACKAGE / part.replace(".", "/")
    paths = list(place.rglob("*.py")) or [place.with_suffix(".py")]
    names = {name for path in paths for name in imported(path.read_text("utf-8"))}
    if part == "cli":  # which is a program of the library's, and may use its public names
        names -= {"codebreaker", *sys.modules["codebreaker"].__all__}
    assert {name for name in names if not name.startswith(tuple(ALLOWED[part]))} == set()


def test_no_feature_and_no_coach_rides_in_the_page():
    assert [
        path for path in page_sources() if re.match(r"coach/|features/\w+/(?!kind)", path)
    ] == []


def test_the_shells_types_are_the_protocols():
    assert write_protocol.TARGET.read_text("utf-8") == write_protocol.declarations()


def test_every_action_that_a_view_names_has_a_handler():
    sources = [path.read_text("utf-8") for path in PACKAGE.rglob("*.py")]
    pattern = r'(?:button\(\s*f?|data-(?:do|change|submit)=)"([a-z][\w.-]*)[ "]'
    names = {name for source in sources for name in re.findall(pattern, source)}
    assert {"check", "symbol", "history.page", "backup.import"} <= names
    for name in names:
        feature, _, action = name.rpartition(".")
        assert action in (loading.feature(feature).ACTIONS if feature else inputs.ACTIONS), name


SLIPS = [
    'step.do({"type": "anounce", "text": ""})',
    'step.do({"type": "announce", "txet": ""})',
    'step.ask("", {"type": "raed", "keys": []}, lambda step, found: None)',
    'print(event["repaet"])',
    'print(event["type"] == "kye")',
    'print(step.facts["momnet"])',
    "step.game.replace(darft='')",
    "step.game.replace(paused='yes')",
    "step.state.notcie = ''",
]


@pytest.mark.slow
def test_mypy_finds_a_misspelt_event_effect_or_field(tmp_path):
    head = [
        "from codebreaker.core.app.step import Step",
        "from codebreaker.core.protocol import Key",
        "def slips(step: Step, event: Key) -> None:",
        "    step.game.replace(draft='', paused=True)",
    ]
    file = tmp_path / "slips.py"
    file.write_text("\n".join(head + [f"    {slip}" for slip in SLIPS]))
    command = [sys.executable, "-m", "mypy", file]
    said = subprocess.run(command, capture_output=True, text=True, cwd=PACKAGE.parents[1]).stdout
    faulted = {int(line) for line in re.findall(r"slips\.py:(\d+): error", said)}
    assert faulted == set(range(len(head) + 1, len(head) + len(SLIPS) + 1)), said
