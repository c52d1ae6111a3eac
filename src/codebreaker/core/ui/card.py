"""The frame that the parts of a screen share."""

from __future__ import annotations

from codebreaker.core.ui.html import Html, html, region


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
