"""The kind is all that `dodger` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Feature

FEATURE = Feature(actions={})
