"""Messages to the player. The live region, not these elements, speaks them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.view.html import NOTHING, html, when
from codebreaker.core.view.pieces import button, icon, icon_button
from codebreaker.core.wording import problems

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html


def notice(state: State) -> Html:
    """The answer to the last input."""
    if not state.notice:
        return NOTHING
    return html('<p class="notice" data-testid="notice">{text}</p>', text=state.notice)


def warning(state: State) -> Html:
    """Trouble with storage, which stays until it is dismissed or over."""
    t = state.t
    if not state.problems:
        return NOTHING
    at_risk = state.storage != "ok" and state.summary.played and state.panel != "history"
    return html(
        '<div id="warning" class="warning"{named}>{icon}<p>{text}</p>{export}{dismiss}</div>',
        named=when(not state.notice, 'data-testid="notice"'),
        icon=icon("warning"),
        text=problems.describe(t, state.problems, state.damaged_games),
        export=button("export", t("Export"), "export", "small") if at_risk else NOTHING,
        dismiss=icon_button("dismiss", "close", t("Dismiss"), "dismiss"),
    )
