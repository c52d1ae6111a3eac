"""The whole page: the bar, any warning, and the game or another screen."""

from codebreaker.core.app.feature import kind_of, screen_of
from codebreaker.core.app.state import State
from codebreaker.core.compat import remember
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.registry import HOME
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, icon, icon_button, notice, tool_button
from codebreaker.core.words import phrases
from codebreaker.core.words.problems import describe


def view(state: State) -> Html:
    return kind_of(state.game).draw(state) if state.is_on_board else _panel(state)


def page_attributes(state: State) -> dict[str, str]:
    """What the stylesheet and the prerendered parts need to know. Empty ones are removed."""
    settings = state.settings
    return {
        "lang": state.t.language,
        "data-theme": settings.theme,
        "data-digits": "on" if settings.digits else "",
        "data-shortcuts": "" if settings.shortcuts else "off",
        "data-panel": "" if state.is_on_board else state.screen.name,
        "data-waiting": "",
    }


def whole_page(state: State, top: Html, content: Html) -> Html:
    return html(
        '<div id="app" translate="no">{top}<main id="main">{warning}{content}</main></div>',
        top=top,
        warning=[warning(state), file_text(state.t) if state.shows_file else NOTHING],
        content=content,
    )


def bar(t: Translator, middle: Html, end: object) -> Html:
    element = html(
        '<header id="bar" class="bar"><h1 class="unseen">Codebreaker</h1><div>{home}</div>{middle}'
        '<div class="end">{end}</div></header>',
        home=_home_button(t),
        middle=middle,
        end=end,
    )
    return region("bar", element)


@remember(2)
def _home_button(t: Translator) -> Html:
    label = html("{icon}<span>{name}</span>", icon=icon("previous"), name=t("Home"))
    return button("screen " + HOME, label, "open-home", "quiet back")


def _home_bar(t: Translator) -> Html:
    element = html(
        '<header id="bar" class="bar"><h1 id="panel-title" tabindex="-1" data-home>'
        '<svg class="logo" aria-hidden="true"><use href="#logo"/></svg>Codebreaker</h1>'
        '<div class="end">{buttons}</div></header>',
        buttons=[
            tool_button("screen history", "history", t("Stats"), "open-history"),
            tool_button("screen settings", "settings", t("Settings"), "open-settings"),
        ],
    )
    return region("bar", element)


def _panel(state: State) -> Html:
    """A screen that was reached from anywhere but Home has a way back there too."""
    t, screen, trail = state.t, state.screen, state.trail
    code = screen_of(screen.name)
    assert code
    panel = html(
        '<div id="panel-{name}" class="panel {name}" data-testid="screen" data-name="{name}">'
        "{content}{notice}</div>",
        name=screen.name,
        content=[] if screen.state is None else code.content(state, screen.state),
        notice=notice(state.notice),
    )
    title = html('<h2 id="panel-title" tabindex="-1" data-home>{title}</h2>', title=code.title(t))
    behind = [one.name for one in trail if one.name != screen.name][-1:]
    close = NOTHING if behind == [HOME] else icon_button("back", "close", t("Close"), "close")
    top = _home_bar(t) if screen.name == HOME else bar(t, title, close)
    return whole_page(state, top, region("panel-" + screen.name, panel))


def file_text(t: Translator) -> Html:
    element = html(
        '<section id="file" class="card file"><label for="file-text">{text}</label>{close}'
        '<textarea id="file-text" data-testid="file-text" readonly></textarea></section>',
        text=t(
            "This browser cannot save a file. Select all of this text, copy it, and keep it as a "
            "text file: Import reads that."
        ),
        close=icon_button("close-file", "close", t("Close"), "close-file"),
    )
    return region("file", element)


def warning(state: State) -> Html:
    """Trouble with storage, which stays until it is dismissed or over."""
    t, trouble = state.t, state.trouble
    if not trouble.problems:
        return NOTHING
    at_risk = trouble.storage != "ok" and state.screen.name != "settings"
    return html(
        '<div id="warning" class="warning"{named}>{icon}<p>{text}</p>{export}{dismiss}</div>',
        named=when(
            not (state.notice or phrases.row_warning(t, state.game)), 'data-testid="notice"'
        ),
        icon=icon("warning"),
        text=describe(t, trouble.problems, trouble.damaged_games),
        export=button("backup.export", t("Export"), "export", "small") if at_risk else NOTHING,
        dismiss=icon_button("dismiss", "close", t("Dismiss"), "dismiss"),
    )
