"""The field for a friend's code, link or message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui.card import card, muted
from codebreaker.core.ui.html import html

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def challenge_card(state: State, feature: str) -> Html:
    """The text goes to the feature's action `challenge`."""
    t = state.t
    form = html(
        '<form data-submit="{feature}.challenge"><label for="challenge-code">{label}</label>'
        '<div class="buttons"><input id="challenge-code" data-testid="challenge-text" name="text"'
        ' value="{text}" placeholder="XXXX-XXXX" autocomplete="off" autocapitalize="characters"'
        ' spellcheck="false"><button id="open-challenge" data-testid="open-challenge"'
        ' class="button primary">{play}</button></div></form>',
        feature=feature,
        label=t("Challenge code or link"),
        text=state.screen.typed,
        play=t("Open"),
    )
    text = t("Paste a code, a link or a whole message. To send one, share any finished game.")
    return card("challenge", t("From a friend"), [muted(text), form])
