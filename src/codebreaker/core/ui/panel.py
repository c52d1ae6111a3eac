"""Any screen but the board, with its heading and its way out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.feature import screen_of
from codebreaker.core.ui import notices
from codebreaker.core.ui.html import html, region
from codebreaker.core.ui.pieces import button, icon_button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def panel(state: State) -> Html:
    t, screen = state.t, state.screen
    if screen.state is not None:
        code = screen_of(screen.name)
        title, content = code.title(t), code.content(state, screen.state)
    elif screen.failed:
        title, content = t("Not loaded"), button("reload", t("Try again"), "try-again", "primary")
    else:
        title, content = t("Loading…"), []
    frame = html(
        '<div id="panel-{name}" class="panel {name}" data-testid="screen" data-name="{name}">'
        '<div class="panel-head"><h2 id="panel-title" tabindex="-1" data-home>{title}</h2>{close}'
        "</div>{content}{notice}</div>",
        name=screen.name,
        title=title,
        close=icon_button("back", "close", t("Close"), "close"),
        content=content,
        notice=notices.notice(state.notice),
    )
    return region("panel-" + screen.name, frame)
