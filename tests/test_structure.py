"""Imports point one way, the protocol has one source, and a misspelt name is caught."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from builder import PACKAGE
from codebreaker.core.app import inputs
from codebreaker.core.app.feature import feature
from codebreaker.core.registry import FEATURES
from scripts import write_protocol

# Each layer may import itself and those before it.
LAYERS = ["compat", "protocol", "translator", "registry", "html", "rules", "game", "words", "coach"]
LAYERS += ["store", "app", "ui", "kinds"]
CORE = [f"core.{layer}" for layer in LAYERS]
PURE = ["core.translator", "core.rules", "core.words", "core.coach"]
ALLOWED = {part: CORE[: i + 1] for i, part in enumerate(CORE)} | {
    "core.bridge": CORE,
    "solver": [*PURE, "catalogues", "notation", "solver"],
    "notation": [*PURE, "catalogues", "notation", "solver.inputs"],
    "site": ["site"],
    "cli": [*PURE, "catalogues", "notation", "solver", "site", "cli"],
}
ALLOWED |= {
    f"core.features.{name}": [*CORE, "core.features.shared", f"core.features.{name}"]
    for name in [*FEATURES, "shared"]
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


def test_no_modules_import_each_other_even_for_types():
    paths = {
        ".".join(p.relative_to(PACKAGE).with_suffix("").parts): p for p in PACKAGE.rglob("*.py")
    }
    needs = {name: imported(path.read_text("utf-8")) for name, path in paths.items()}
    needs = {name: some | {one.rpartition(".")[0] for one in some} for name, some in needs.items()}
    assert set(TopologicalSorter(needs).static_order()) >= set(paths)


def test_the_table_lists_every_feature_with_its_kinds_and_addresses():
    folders = {path.parent.name for path in PACKAGE.glob("core/features/*/__init__.py")}
    assert {*FEATURES, "shared"} == folders
    for name, others in FEATURES.items():
        used = {word for kind in feature(name).kinds for word in (kind.name, kind.address)}
        assert used - {name, ""} == set(others)


def test_the_core_imports_plainly_and_its_app_names_no_feature():
    for path in PACKAGE.glob("core/**/*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        nested = [
            n
            for n in ast.walk(tree)
            if isinstance(n, ast.Import | ast.ImportFrom) and n not in tree.body
        ]
        assert nested == [], path
        if path.parent.name == "app":
            texts = {n.value for n in ast.walk(tree) if isinstance(n, ast.Constant)}
            assert not texts & set(FEATURES), path


def test_the_shells_types_are_the_protocols():
    assert write_protocol.TARGET.read_text("utf-8") == write_protocol.declarations()


def test_every_action_that_a_view_names_has_a_handler():
    sources = [path.read_text("utf-8") for path in PACKAGE.rglob("*.py")]
    pattern = r'(?:button\(\s*f?|data-(?:do|change|submit)=)"([a-z][\w.-]*)[ "]'
    names = {name for source in sources for name in re.findall(pattern, source)}
    assert {"check", "symbol", "history.page", "backup.import"} <= names
    for name in names:
        owner, _, action = name.rpartition(".")
        assert action in (feature(owner).actions if owner else inputs.ACTIONS), name


SLIPS = [
    'step.do({"type": "anounce", "text": ""})',
    'step.do({"type": "announce", "txet": ""})',
    'step.request("", {"type": "raed", "keys": []}, lambda step, found: None)',
    'print(event["repaet"])',
    'print(event["type"] == "kye")',
    'print(step.facts["momnet"])',
    "step.game.replace(darft='')",
    "step.game.replace(paused='yes')",
    "step.state.notcie = ''",
    "Feature(actions={'go': lambda step, text: None})",
    "screen_code(history.enter, str, boards.choose)",
    "class Toy(Kind): go_on = 3",
]


@pytest.mark.slow
def test_mypy_finds_a_misspelt_event_effect_field_or_interface(tmp_path):
    head = [
        "from codebreaker.core.app.step import Step",
        "from codebreaker.core.protocol import Key",
        "from codebreaker.core.app.feature import Feature, screen_code",
        "from codebreaker.core.features.boards import screen as boards",
        "from codebreaker.core.features.history import state as history",
        "from codebreaker.core.app.kind import Kind",
        "def slips(step: Step, event: Key) -> None:",
        "    step.game.replace(draft='', paused=True)",
    ]
    file = tmp_path / "slips.py"
    file.write_text("\n".join(head + [f"    {slip}" for slip in SLIPS]))
    command = [sys.executable, "-m", "mypy", file]
    said = subprocess.run(command, capture_output=True, text=True, cwd=PACKAGE.parents[1]).stdout
    faulted = {int(line) for line in re.findall(r"slips\.py:(\d+): error", said)}
    assert faulted == set(range(len(head) + 1, len(head) + len(SLIPS) + 1)), said
