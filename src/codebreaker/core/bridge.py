"""The core as the shell sees it: strings in, strings out."""

from __future__ import annotations

import gc
import json
import sys
from typing import TYPE_CHECKING

from codebreaker.core.app.state import State
from codebreaker.core.app.update import update
from codebreaker.core.game.game import EMPTY
from codebreaker.core.rules.codesets import remaining
from codebreaker.core.rules.modes import MODES
from codebreaker.core.view.html import NOTHING, render_changes
from codebreaker.core.view.page import page_attributes, view
from codebreaker.core.wording.translator import Translator

if TYPE_CHECKING:
    from collections.abc import Iterator


class Core:
    """Holds the state between events. An event that raises leaves it as it was."""

    def __init__(self, catalogues: str, modules: str = "") -> None:
        languages = json.loads(catalogues)
        self.state = State(languages={tag: Translator(tag, languages[tag]) for tag in languages})
        self._drawn = NOTHING
        self._warming = self._warm(modules.split())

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

    def tidy(self) -> None:
        """Between keys: draw a full row as if it were checked, so that Enter finds it cached."""
        state = self.state
        if state.takes_input and EMPTY not in state.game.draft:
            view(state.replace(game=state.game.checked(state.today)))
        gc.collect()

    def warm_up(self) -> bool:
        """Do a little of the work that a first use would wait for. False once it is all done."""
        return next(self._warming, False)

    def _warm(self, modules: list[str]) -> Iterator[bool]:
        for module in modules:
            if module not in sys.modules:
                __import__(module)
                yield True
        for mode in MODES:
            for symbol in mode.board.digits:
                remaining(mode.board, ((symbol * mode.board.cells, (1, 0)),))
                yield True
        view(self.state.replace(panel="history", statistics_mode=self.state.game.mode.name))
