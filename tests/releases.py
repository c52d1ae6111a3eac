"""Earlier releases, by the version of their stored formats, from the repository's history."""

import io
import shutil
import subprocess
import sys
import tarfile

from builder import ROOT
from builder.node import MODULES, RUNTIME

RELEASES = {1: "3a2f9cd", 2: "a065c8c"}
_VENDORED = {
    "micropython.js": RUNTIME / "micropython.mjs",
    "micropython.wasm": RUNTIME / "micropython.wasm",
    "idiomorph.js": MODULES / "idiomorph/dist/idiomorph.min.js",
    "idiomorph.LICENSE": MODULES / "idiomorph/LICENSE",
    "codebreaker.LICENSE": ROOT / "LICENSE",
}


def extract(release, folder, *paths):
    command = ["git", "archive", RELEASES[release], *paths]
    source = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(source.stdout)) as archive:
        archive.extractall(folder, filter="data")


def site_of(release, folder):
    """Built by the release's own code."""
    extract(release, folder, "src")
    vendor = folder / "src/codebreaker/web/vendor"
    vendor.mkdir()
    for name, source in _VENDORED.items():
        shutil.copyfile(source, vendor / name)
    build = [sys.executable, "-m", "codebreaker", "build", folder / "site"]
    subprocess.run(build, cwd=folder / "src", check=True)
    paths = [path for path in (folder / "site").rglob("*") if path.is_file()]
    return {path.relative_to(folder / "site").as_posix(): path.read_bytes() for path in paths}
