"""Writes the site to a folder, touching only files that a build wrote."""

import os
import re
from pathlib import Path

from codebreaker.site import ASSETS, PAGE, Files, SiteError

FILE_LIST = ".codebreaker-files"


def write_site(files: Files, folder: Path) -> None:
    """Raises SiteError, before any change, if someone else's file is in the way."""
    try:
        earlier = _read_file_list(folder)
        for name, content in files.items():
            path = folder / name
            if name not in earlier and path.exists() and path.read_bytes() != content:
                raise SiteError("not ours", path=path)
        last_assets = _assets_named(folder / PAGE)
        folder.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a build cut off half-way can be run again.
        _write_file_list(folder, earlier | set(files))
        for name, content in files.items():
            _replace(folder / name, content)
        # A page that was fetched a moment ago has yet to fetch its assets, so they stay a while.
        kept = set(files) | {name for name in earlier if name.startswith(tuple(last_assets))}
        for name in earlier - kept:
            _remove(folder, name)
        _write_file_list(folder, kept)
    except OSError as error:
        raise SiteError("cannot write", path=folder, reason=error.strerror) from error


def _assets_named(page: Path) -> set[str]:
    text = page.read_text("utf-8", "replace") if page.is_file() else ""
    return set(re.findall(rf"{ASSETS}\w+/", text))


def _replace(path: Path, content: bytes) -> None:
    """In one step, so that a host never serves half of it."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read_file_list(folder: Path) -> set[str]:
    listed = folder / FILE_LIST
    names = listed.read_text("utf-8", "replace").splitlines() if listed.is_file() else []
    inside = folder.resolve()
    return {name for name in names if inside in (folder / name).resolve().parents}


def _write_file_list(folder: Path, names: set[str]) -> None:
    (folder / FILE_LIST).write_text("".join(name + "\n" for name in sorted(names)), "utf-8")


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
            (folder / parent).rmdir()
