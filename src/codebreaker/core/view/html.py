"""HTML that is escaped by construction: only a literal template can bring markup in."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import LiteralString


class Html:
    """Markup in which each of `regions` has left a marker. `render` puts them in place."""

    def __init__(self, markup: str, regions: dict[str, Html] | None = None) -> None:
        self.markup = markup
        self.regions = regions


NOTHING = Html("")


def html(template: LiteralString, **values: object) -> Html:
    """Fill a template's `{names}`.

    Html goes in as it is, a list goes in item by item, and all else is escaped. An attribute's
    value must stand in double quotes.
    """
    regions: dict[str, Html] = {}
    for name in values:
        values[name] = _markup(values[name], regions)
    return Html(template.format(**values), regions)


def region(element_id: str, element: Html) -> Html:
    """An element that is redrawn alone when nothing around it has changed."""
    marker = "<!--" + element_id + "-->"
    return Html(marker, {marker: element})


def render(element: Html) -> str:
    markup = element.markup
    for marker, inner in (element.regions or {}).items():
        markup = markup.replace(marker, render(inner))
    return markup


def render_changes(old: Html, new: Html) -> str:
    """The smallest regions that cover every difference, one after another."""
    if old.markup != new.markup:
        return render(new)
    was, now = old.regions or {}, new.regions or {}
    suspects = sorted([marker for marker in now if now[marker] is not was[marker]])
    return "".join([render_changes(was[marker], now[marker]) for marker in suspects])


def when(condition: object, attribute: LiteralString) -> Html:
    """An attribute, or a class name, that is there only if `condition` holds."""
    return Html(" " + attribute) if condition else NOTHING


def aria(condition: object) -> str:
    return "true" if condition else "false"


def _markup(value: object, regions: dict[str, Html]) -> str:
    if isinstance(value, Html):
        if value.regions:
            regions.update(value.regions)
        return value.markup
    if isinstance(value, int):
        return str(value)
    if isinstance(value, list):
        return "".join([_markup(item, regions) for item in value])
    escaped = str(value).replace("&", "&amp;").replace("<", "&lt;")
    return escaped.replace(">", "&gt;").replace('"', "&quot;")
