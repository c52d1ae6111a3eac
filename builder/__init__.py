"""Builds the site from `core/` and `web/`. The wheel carries the result, and not this package."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src/codebreaker"
CORE = PACKAGE / "core"
WEB = PACKAGE / "web"
