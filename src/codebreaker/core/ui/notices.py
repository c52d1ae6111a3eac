"""Messages to the player. The live region, not these elements, speaks them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.registry import has_feature
from codebreaker.core.ui.html import NOTHING, html, when
from codebreaker.core.ui.pieces import button, icon, icon_button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def notice(text: str, style: str = "") -> Html:
    if not text:
        return NOTHING
    return html('<p class="notice {s}" data-testid="notice">{text}</p>', s=style, text=text)


def warning(state: State) -> Html:
    """Trouble with storage, which stays until it is dismissed or over."""
    t, trouble = state.t, state.trouble
    if not trouble.problems:
        return NOTHING
    from codebreaker.core.words.problems import describe

    at_risk = trouble.storage != "ok" and state.screen.name != "history" and has_feature("backup")
    return html(
        '<div id="warning" class="warning"{named}>{icon}<p>{text}</p>{export}{dismiss}</div>',
        named=when(not (state.notice or state.row_warning), 'data-testid="notice"'),
        icon=icon("warning"),
        text=describe(t, trouble.problems, trouble.damaged_games),
        export=button("backup.export", t("Export"), "export", "small") if at_risk else NOTHING,
        dismiss=icon_button("dismiss", "close", t("Dismiss"), "dismiss"),
    )
