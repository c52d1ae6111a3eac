"""The core as the shell sees it: strings in, strings out."""

import json

from codebreaker.core.app.state import State
from codebreaker.core.app.update import update
from codebreaker.core.compat import to_json
from codebreaker.core.html import NOTHING, render_changes
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator
from codebreaker.core.ui.page import page_attributes, view


class Core:
    """Holds the state between events. An event that raises leaves it as it was."""

    def __init__(self, locales: str) -> None:
        """`locales` is JSON: each language's `Locale`, by its tag."""
        known = {tag: Translator(tag, locale) for tag, locale in json.loads(locales).items()}
        self.state = State(t=known[DEFAULT_LANGUAGE], translators=known)
        self._drawn = NOTHING

    def add_catalogue(self, language: str, catalogue: str) -> None:
        """`catalogue` is the JSON of some of a language's `Messages`."""
        self.state.translators[language].add_catalogue(catalogue)

    def update(self, message: str) -> str:
        """Handle the JSON of `[facts, event]`, and return a JSON list of effects."""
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
