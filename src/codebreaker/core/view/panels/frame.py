"""The open panel, with its heading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.view import notices
from codebreaker.core.view.html import NOTHING, html, region
from codebreaker.core.view.panels import history, more, review, settings
from codebreaker.core.view.pieces import icon_button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html


def panel(state: State) -> Html:
    t = state.t
    if state.panel == "guide":
        return notices.notice(state)
    title, content = {
        "history": (t("History"), history.content),
        "more": (t("More games"), more.content),
        "review": (t("Review"), review.content),
        "settings": (t("Settings"), settings.content),
    }[state.panel]
    frame = html(
        '<div id="panel-{name}" class="panel {name}"><div class="panel-head">'
        '<h2 id="panel-title" tabindex="-1" data-home>{title}</h2>{close}</div>'
        "{content}{notice}</div>",
        name=state.panel,
        title=title,
        close=icon_button("back", "close", t("Close"), "close"),
        content=content(state),
        # That panel shows its notice by the field that it is about.
        notice=NOTHING if state.panel == "more" else notices.notice(state),
    )
    return region("panel-" + state.panel, frame)
