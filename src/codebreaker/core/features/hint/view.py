"""A hint, under the rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.hint.actions import Offer, reason
from codebreaker.core.ui.html import html
from codebreaker.core.ui.pieces import button, small_code

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def advice(state: State) -> Html:
    offer = state.active.advice
    assert isinstance(offer, Offer)
    t, hint = state.t, offer.hint
    return html(
        '<div class="advice" data-testid="hint-guess" data-code="{guess}">{use}'
        "<p>{reason}</p></div>",
        guess=hint.guess,
        use=button(
            "hint.use", [small_code(t, state.game.mode, hint.guess), t("Use")], "use-hint", "small"
        ),
        reason=reason(t, state.game, hint),
    )
