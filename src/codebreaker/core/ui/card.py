"""The frame that the parts of a screen share."""

from __future__ import annotations

from codebreaker.core.ui.html import Html, aria, html, region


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
