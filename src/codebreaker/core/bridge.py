"""The core as the shell sees it: strings in, strings out."""

from __future__ import annotations

import json

from codebreaker.core.app.state import State
from codebreaker.core.app.update import update
from codebreaker.core.view.html import NOTHING, render_changes
from codebreaker.core.view.page import page_attributes, view
from codebreaker.core.wording.translator import Translator


class Core:
    """Holds the state between events. An event that raises leaves it as it was."""

    def __init__(self, catalogues: str) -> None:
        languages = json.loads(catalogues)
        self.state = State(languages={tag: Translator(tag, languages[tag]) for tag in languages})
        self._drawn = NOTHING

    def update(self, event: str) -> str:
        """Handle a JSON event, and return a JSON list of effects."""
        self.state, effects = update(self.state, json.loads(event))
        return json.dumps(effects)

    def redraw(self) -> str:
        """The elements that have changed since the last call, each with its id."""
        page = view(self.state)
        changes, self._drawn = render_changes(self._drawn, page), page
        return changes

    def attributes(self) -> str:
        """The attributes of `<html>`, as JSON."""
        return json.dumps(page_attributes(self.state))
