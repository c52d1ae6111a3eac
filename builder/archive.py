"""Keeps the package's archive of the site up to date with the source."""

import hashlib
import os
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder import CORE, PACKAGE, ROOT, WEB
from codebreaker.site import ARCHIVE

_FOLDERS = (ROOT / "builder", CORE, WEB, PACKAGE / "locale")
_FILES = (
    ROOT / "LICENSE",
    ROOT / "package-lock.json",
    PACKAGE / "catalogues.py",
    PACKAGE / "solver/openings.json",
)


def refresh() -> None:
    """Builds again if any source has changed. The archive's comment is their digest."""
    digest = _digest_of_sources()
    if ARCHIVE.is_file():
        with ZipFile(ARCHIVE) as archive:
            if archive.comment == digest:
                return
    from builder.assemble import assemble

    files, draft = assemble(), ARCHIVE.with_suffix(f".{os.getpid()}.part")
    with ZipFile(draft, "w") as archive:
        archive.comment = digest
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    draft.replace(ARCHIVE)


def _digest_of_sources() -> bytes:
    digest = hashlib.sha256()
    for path in sorted([*_FILES, *(path for folder in _FOLDERS for path in folder.rglob("*"))]):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest().encode()
