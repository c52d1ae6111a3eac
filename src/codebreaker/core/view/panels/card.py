"""The frame that the parts of a panel share."""

from __future__ import annotations

from codebreaker.core.view.html import Html, html


def card(name: str, title: str, content: object) -> Html:
    return html(
        '<section id="{name}" class="card {name}" aria-labelledby="{name}-title">'
        '<h3 id="{name}-title" tabindex="-1">{title}</h3>{content}</section>',
        name=name,
        title=title,
        content=content,
    )


def muted(text: str) -> Html:
    return html('<p class="muted">{text}</p>', text=text)


def choices(label: str, buttons: list[Html]) -> Html:
    return html(
        '<div class="choices" role="group" aria-label="{label}">{buttons}</div>',
        label=label,
        buttons=buttons,
    )
