"""Symbols, pegs, icons, buttons and cards. The drawings are in `web/sprite.svg`."""

from codebreaker.core.compat import remember
from codebreaker.core.html import NOTHING, Html, aria, html, region
from codebreaker.core.registry import is_offered
from codebreaker.core.rules.board import Feedback, Row
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases
from codebreaker.core.words.pegs import counted

FIRST_LESSON = "first-steps"


@remember(24)
def symbol(digit: str, as_digits: bool) -> Html:
    if as_digits:
        return html(
            '<svg class="symbol numeral s{d}" viewBox="0 0 40 40" aria-hidden="true">'
            '<text x="20" y="32">{d}</text></svg>',
            d=digit,
        )
    return html(
        '<svg class="symbol s{d}" viewBox="0 0 40 40" aria-hidden="true"><use href="#s{d}"/></svg>',
        d=digit,
    )


@remember(40)
def icon(name: str) -> Html:
    return html('<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>', name=name)


@remember(64)
def pegs(feedback: Feedback, cells: int) -> Html:
    """In a cluster, and the solid ones first, so that no peg seems to belong to a cell."""
    solid, hollow = feedback
    kinds = ["solid"] * solid + ["hollow"] * hollow + ["none"] * (cells - solid - hollow)
    return html('<span class="pegs of-{n}">{pegs}</span>', n=cells, pegs=list(map(peg, kinds)))


@remember(4)
def peg(kind: str) -> Html:
    return html('<span class="peg {kind}"></span>', kind=kind)


def small_code(t: Translator, mode: Mode, code: str) -> Html:
    """A code within a sentence or a list."""
    return html(
        '<span class="small-code" role="img" aria-label="{name}">{symbols}</span>',
        name=phrases.spoken_code(t, mode, code),
        symbols=[symbol(digit, mode.as_digits) for digit in code],
    )


def small_pegs(t: Translator, mode: Mode, feedback: Feedback) -> Html:
    return html(
        '<span class="small-pegs" role="img" aria-label="{name}">{pegs}</span>',
        name=counted(t, mode, feedback),
        pegs=pegs(feedback, mode.board.cells),
    )


def small_row(t: Translator, mode: Mode, row: Row) -> Html:
    parts = [small_code(t, mode, row[0]), small_pegs(t, mode, row[1])]
    return html('<span class="small-row">{parts}</span>', parts=parts)


def button(
    action: str, label: object, name: str, style: str = "", attributes: Html = NOTHING
) -> Html:
    """`name` is both the id, which keeps the focus across redraws, and the test id."""
    if not is_offered(action):
        return NOTHING
    return html(
        '<button type="button" id="{name}" data-testid="{name}" class="button {style}"'
        ' data-do="{action}"{attributes}>{label}</button>',
        name=name,
        style=style,
        action=action,
        attributes=attributes,
        label=label,
    )


def icon_button(
    action: str, picture: str, label: str, name: str, attributes: Html = NOTHING
) -> Html:
    named = html(' aria-label="{label}" title="{label}"{more}', label=label, more=attributes)
    return button(action, icon(picture), name, "quiet square", named)


@remember(4)
def lesson_link(about: str, label: str, style: str = "link") -> Html:
    """To the lesson of that name, or to the one that teaches that technique or habit."""
    if not is_offered("learn.open"):
        return NOTHING
    return html(
        ' <button type="button" class="{style}" data-testid="lesson-link"'
        ' data-do="learn.open {about}">{label}</button>',
        style=style,
        about=about,
        label=label,
    )


def button_row(buttons: list[Html]) -> Html:
    return html('<div class="buttons">{buttons}</div>', buttons=buttons)


def pressed(condition: object) -> Html:
    return html(' aria-pressed="{state}"', state=aria(condition))


def tags(labels: list[str], style: str = "") -> list[Html]:
    return [html('<span class="tag {s}">{label}</span> ', s=style, label=label) for label in labels]


def question(text: str, decline: str, action: str, accept: str, way_out: str = "back") -> Html:
    """Asks before something that cannot be undone. The safe answer is last, under the finger."""
    return html(
        '<div class="question" role="alertdialog" aria-labelledby="question">'
        '<p id="question">{text}</p>{accept}{decline}</div>',
        text=text,
        decline=button(way_out, decline, "cancel", "primary"),
        accept=button(action, accept, "confirm", "danger"),
    )


def stressed(text: str, part: str) -> Html:
    """A phrase with one part in bold, wherever its language has put that part."""
    before, part, after = text.partition(part)
    return html("{before}<b>{part}</b>{after}", before=before, part=part, after=after)


def card(name: str, title: str, content: object) -> Html:
    section = html(
        '<section id="{name}" class="card {name}" aria-labelledby="{name}-title">'
        '<h3 id="{name}-title" tabindex="-1">{title}</h3>{content}</section>',
        name=name,
        title=title,
        content=content,
    )
    return region(name, section)


def muted(text: str) -> Html:
    return html('<p class="muted">{text}</p>', text=text)


def choices(label: str, buttons: list[Html]) -> Html:
    return html(
        '<div class="choices" role="group" aria-label="{label}">{buttons}</div>',
        label=label,
        buttons=buttons,
    )


def switch(name: str, action: str, is_on: bool, label: str, explanation: str) -> Html:
    return html(
        '<button type="button" id="{name}" data-testid="{name}" class="switch" role="switch"'
        ' aria-checked="{on}" data-do="{action}"><span><b>{label}</b> <small>{explanation}</small>'
        '</span><span class="track"></span></button>',
        name=name,
        action=action,
        on=aria(is_on),
        label=label,
        explanation=explanation,
    )


def notice(text: str, style: str = "") -> Html:
    if not text:
        return NOTHING
    return html('<p class="notice {s}" data-testid="notice">{text}</p>', s=style, text=text)


def entry(action: str, test_id: str, picture: str, name: str, purpose: object) -> Html:
    """A large button, on a screen that lists places to go."""
    label = html(
        "{picture}<span><b>{name}</b> <small>{purpose}</small></span>{arrow}",
        picture=icon(picture),
        name=name,
        purpose=purpose,
        arrow=icon("next"),
    )
    return button(action, label, test_id, "entry")


def tool_button(
    action: str, picture: str, label: str, name: str = "", attributes: Html = NOTHING
) -> Html:
    """An icon over its word."""
    content = html("{icon}<span>{label}</span>", icon=icon(picture), label=label)
    return button(action, content, name or picture, "quiet tool", attributes)


def tile(action: str, test_id: str, picture: object, name: str, purpose: object) -> Html:
    """Half the width of an `entry`."""
    label = html(
        '<span class="small-code">{picture}</span><b>{name}</b> <small>{purpose}</small>',
        picture=picture,
        name=name,
        purpose=purpose,
    )
    return button(action, label, test_id, "tile")
