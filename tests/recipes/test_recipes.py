"""The recipes of docs/recipes.md, each followed in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from builder import ROOT
from codebreaker.core.registry import FEATURES
from tests.hosting import hosted

pytestmark = pytest.mark.slow
FOLDER = "src/codebreaker/core/features"


@pytest.fixture
def project(tmp_path):
    for name in ("src", "builder", "scripts", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("LICENSE", "package.json", "package-lock.json", "pyproject.toml", "node_modules"):
        (tmp_path / name).symlink_to(ROOT / name)
    return tmp_path


def run(project, *arguments, **variables):
    variables |= {"PYTHONPATH": str(project / "src")}
    done = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=project,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def site_of(project):
    run(project, "builder")
    with ZipFile(project / "src/codebreaker/site/site.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edit_table(project, old, new):
    table = project / "src/codebreaker/core/registry.py"
    text, count = re.subn(old, new, table.read_text("utf-8"))
    assert count == 1
    table.write_text(text, "utf-8")


def remove(project, name):
    shutil.rmtree(project / FOLDER / name)
    edit_table(project, rf'    "{name}": .*\n', "")


def test_a_toy_kind_and_a_toy_screen(project, visit):
    shutil.copytree(Path(__file__).with_name("toy"), project / FOLDER / "toy")
    edit_table(project, r'(?=    "solver": )', '    "toy": (),\n')
    assert "lacks 'Toy'" in run(project, "scripts.update_catalogues")

    with hosted(site_of(project)) as url:
        player = visit(url=url + "#toy", script="delete Navigator.prototype.serviceWorker")
        player["tap"].dblclick()
        expect(player["tap"]).to_have_text("2")
        player.click("play-toy")
        player.press("1")
        player.reload()
        player.press("Delete")
        player.guess(json.loads(player.stored()["codebreaker:game:toy:classic"])["secret"])
        player.click("new-game")
        player.sees("board", status="playing")
        player.click("open-history")
        expect(player["history-item"]).to_contain_text("Classic · Toy")


def test_a_third_language(project, visit):
    run(project, "scripts.update_catalogues", "pt-BR")
    for path in (project / "src").rglob("*.po"):
        if "pt-BR" in path.parts or path.stem == "pt-BR":
            text = path.read_text("utf-8")
            forms = int(re.search(r"nplurals=(\d)", text)[1])
            quoted = r'((?:"(?:\\.|[^"\\])*"\n)+)'
            plural = rf'(msgid_plural {quoted})(msgstr\[\d\] ""\n)+'
            text = re.sub(
                plural, r"\1" + "".join(rf'msgstr[{n}] "¡"\n\2' for n in range(forms)), text
            )
            text = re.sub(rf'(msgid {quoted})msgstr ""\n(?!")', r'\1msgstr "¡"\n\2', text)
            path.write_text(text, "utf-8")
    run(project, "pytest", "tests/site/test_wording.py", "-k", "pt")
    said = run(project, "codebreaker", "solve", "1122=1,0", LANG="pt_BR.UTF-8", LC_ALL="")
    assert "¡256 codes left" in said

    with hosted(site_of(project)) as url:
        script = "delete Navigator.prototype.serviceWorker"
        player = visit("1234", url=url, locale="pt-BR", script=script)
        expect(player["remaining"]).to_have_text("¡1.296 codes left")
        player.guess("5566")
        player.click("clue")
        expect(player["clue-fact"]).to_contain_text("¡")
        player.click("open-settings")
        expect(player["language-pt-BR"]).to_have_text("Português (brasil)")


def test_the_site_builds_and_plays_with_no_feature_at_all(project, visit):
    for name in FEATURES:
        remove(project, name)
    assert "check" in json.loads(run(project, "tests.recipes.walk"))
    with hosted(site_of(project)) as url:
        player = visit("1234", url=url, script="delete Navigator.prototype.serviceWorker")
        player.guess("1111", "1234")
        player.click("new-game")
        player.sees("board", status="playing")
