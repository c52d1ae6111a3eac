"""HTML that is escaped by construction: only a literal template can bring markup in."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import LiteralString


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


NOTHING = Html("")


def html(template: LiteralString, **values: object) -> Html:
    """Fill a template's `{names}`.

    Html goes in as it is, a list goes in item by item, and all else is escaped. An attribute's
    value must stand in double quotes.
    """
    for name in values:
        values[name] = _markup(values[name])
    return Html(template.format(**values))


def when(condition: object, attribute: LiteralString) -> Html:
    """An attribute, or a class name, that is there only if `condition` holds."""
    return Html(" " + attribute) if condition else NOTHING


def aria(condition: object) -> str:
    return "true" if condition else "false"


def _markup(value: object) -> str:
    if isinstance(value, Html):
        return value.text
    if isinstance(value, str):
        escaped = value.replace("&", "&amp;").replace("<", "&lt;")
        return escaped.replace(">", "&gt;").replace('"', "&quot;")
    if isinstance(value, list):
        return "".join([_markup(item) for item in value])
    return str(value) if isinstance(value, int) else _markup(str(value))
