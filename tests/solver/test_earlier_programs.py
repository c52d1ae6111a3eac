"""The programs that each earlier release's docs showed still give what they showed."""

import doctest

import pytest

from tests.releases import RELEASES, extract


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_the_examples_of_its_docs(release, tmp_path):
    extract(release, tmp_path, "README.md", "docs")
    results = [
        doctest.testfile(str(path), False, encoding="utf-8") for path in tmp_path.rglob("*.md")
    ]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) >= 8
