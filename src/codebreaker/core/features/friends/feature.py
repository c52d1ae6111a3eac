"""What `friends` adds to the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.app.challenge_field import open_challenge
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.compat import Value
from codebreaker.core.ui.challenge_field import challenge_card
from codebreaker.core.ui.entries import entries

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def _content(state: State, _: Value) -> list[Html]:
    return entries(state.t, "friends") + [challenge_card(state, "friends")]


FEATURE = Feature(
    actions={"challenge": Action(run=open_challenge)},
    screen=screen_code(Value, screens.enter_plain, lambda t: t("Friends"), _content),
)
