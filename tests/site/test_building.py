"""What the build does to the core."""

import re
from collections import Counter

import pytest

from builder import CORE, archive
from builder.chunks import chunks
from builder.modules import sources
from builder.node import RUNTIME


def test_every_line_keeps_its_number_and_no_typing_is_left():
    for path, source in sources().items():
        original = (CORE / path).read_text("utf-8").splitlines()
        for before, after in zip(original, source.splitlines(), strict=True):
            assert before == after or re.search("import|TYPE_CHECKING", before), path
        assert not re.search(r"^from (typing|codebreaker)|TYPE_CHECKING:", source, re.M), path


def test_no_module_is_shipped_twice_or_left_out():
    shipped = Counter(path for paths in chunks().values() for path in paths)
    assert set(shipped.values()) == {1}
    left_out = [path for path in sources() if path not in shipped and "guide/text" not in path]
    assert left_out == ["protocol.py"]


def test_no_coach_and_no_feature_but_for_its_kind_is_in_the_pages_chunk():
    assert [
        path
        for path in chunks()["page"] + chunks()["rest"]
        if re.match(r"coach/|features/\w+/(?!kind)", path)
    ] == []


def test_the_site_is_built_again_only_when_a_source_has_changed(tmp_path, monkeypatch):
    builds, source = [], tmp_path / "source"
    monkeypatch.setattr("builder.assemble.assemble", lambda: builds.append(1) or {"a": b""})
    for name, value in {"ARCHIVE": tmp_path / "site.zip", "ROOT": tmp_path}.items():
        monkeypatch.setattr(archive, name, value)
    monkeypatch.setattr(archive, "_FOLDERS", ())
    monkeypatch.setattr(archive, "_FILES", [source])
    for text, count in [("one", 1), ("one", 1), ("two", 2)]:
        source.write_text(text)
        archive.refresh()
        assert len(builds) == count


@pytest.mark.parametrize("check", [rb"\.get\(\w+\)==\w", rb'"writeI53ToI64"', rb'"jstoi_s"'])
def test_the_runtime_ships_without_its_debugging_checks(site_files, check):
    assert re.search(check, (RUNTIME / "micropython.mjs").read_bytes())
    shell = next(content for name, content in site_files.items() if name.endswith("/shell.js"))
    assert not re.search(check, shell)


def test_no_has_selector_matches_every_element(site_files):
    """Chromium would then style the whole board again at each key."""
    styles = "".join(text.decode() for name, text in site_files.items() if name.endswith(".css"))
    arguments = re.findall(r":has\(([^)]*)", styles)
    assert arguments
    assert [one for one in arguments if re.search(r"\*|:not\(|(^|[>+~ ]):", one)] == []
