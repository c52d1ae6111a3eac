"""The built site, and the two ways to publish it: to a folder, and from a local server."""

from pathlib import Path
from typing import Literal
from zipfile import ZipFile

Files = dict[str, bytes]

ARCHIVE = Path(__file__).with_name("site.zip")  # `python -m builder` makes it
PAGE = "index.html"
ASSETS = "assets/"


class SiteError(Exception):
    """The site cannot be read, written or served. The command line puts it into words."""

    def __init__(
        self,
        cause: Literal[
            "not built", "port busy", "cannot listen", "not ours", "cannot write", "bad address"
        ],
        **details: object,
    ) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details


def built_files() -> Files:
    """In the order in which to publish them. Raises SiteError."""
    if not ARCHIVE.is_file():
        raise SiteError("not built")
    with ZipFile(ARCHIVE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
