"""Builds the static site from the core and `web/`, and serves it. This runs on CPython only."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"


class SiteError(Exception):
    """The site cannot be built, written or served. The message is for the user."""
