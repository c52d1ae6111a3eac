"""The core as the shell sees it: strings in, strings out."""

from __future__ import annotations

import gc
import json
from typing import TYPE_CHECKING

from codebreaker.core.app.loading import RESULT, is_loaded
from codebreaker.core.app.state import State
from codebreaker.core.app.update import update
from codebreaker.core.compat import module, to_json
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.core.ui.html import NOTHING, render_changes
from codebreaker.core.ui.page import page_attributes, view

if TYPE_CHECKING:
    from codebreaker.core.protocol import Facts


class Core:
    """Holds the state between events. An event that raises leaves it as it was."""

    def __init__(self, build: str) -> None:
        """`build` is JSON: the default `locale`, and the fields of `State` that it names."""
        given = json.loads(build)
        self.state = State(
            t=Translator(DEFAULT_LANGUAGE, given["locale"], {}),
            languages=given["languages"],
            chunks=given["chunks"],
            unloaded=tuple(given["unloaded"]),
        )
        self._drawn = NOTHING

    def update(self, message: str) -> str:
        """Handle the JSON of `[facts, event]`, and return a JSON list of effects."""
        facts: Facts
        facts, event = json.loads(message)
        self.state, effects = update(self.state, facts, event)
        return to_json(effects)

    def redraw(self) -> str:
        """The elements that have changed since the last call, each with its id."""
        page = view(self.state)
        changes, self._drawn = render_changes(self._drawn, page), page
        return changes

    def attributes(self) -> str:
        """The attributes of `<html>`, as JSON."""
        return to_json(page_attributes(self.state))

    def import_module(self, name: str) -> None:
        """Import one module ahead of its use: all of a chunk's at once would be a long task."""
        module(name)

    def tidy(self) -> bool:
        """In idle time, a little of what a key would otherwise wait for. True if there is more."""
        state = self.state
        if state.takes_input and code_sets(state.game.mode.board).warm_up():
            return True
        if state.takes_input and is_loaded(state, RESULT):
            from codebreaker.core.ui.rehearsal import rehearse

            if rehearse(state):
                return True
        gc.collect()
        return False
