"""HTML that is escaped by construction: only a literal template can bring markup in."""

from __future__ import annotations

from typing import LiteralString

NUL_STAND_IN = "\ufdd0"  # No page can hold a NUL, though a game's id may.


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
    return Html(
        template.format(**{name: _markup(values[name], regions) for name in values}), regions
    )


def region(element_id: str, element: Html) -> Html:
    """An element that is redrawn alone. It must keep its tag, and begin with it and its id."""
    marker = f"<!--{element_id}-->"
    return Html(marker, {marker: element})


def render(element: Html) -> str:
    markup = element.markup
    for marker, inner in (element.regions or {}).items():
        markup = markup.replace(marker, render(inner))
    return markup


def render_changes(old: Html, new: Html) -> str:
    """The regions that differ, one after another. Within one, those that stay are left empty."""
    was, now = old.regions or {}, new.regions or {}
    markup, changes = "" if old.markup == new.markup else new.markup, []
    for marker in sorted(now):
        inner = now[marker]
        if marker not in was:
            markup = markup.replace(marker, render(inner))
            continue
        if markup:
            markup = markup.replace(marker, _left_empty(marker, inner.markup[:9]))
        if inner is not was[marker]:
            changes.append(render_changes(was[marker], inner))
    return markup + "".join(changes)


def _left_empty(marker: str, start: str) -> str:
    tag = start[1:].partition(" ")[0]
    return f'<{tag} id="{marker[4:-3]}" data-same></{tag}>'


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
    if isinstance(value, list):
        return "".join([_markup(item, regions) for item in value])
    escaped = str(value).replace("&", "&amp;").replace("<", "&lt;")
    escaped = escaped.replace(">", "&gt;").replace('"', "&quot;")
    return escaped.replace("\0", NUL_STAND_IN).replace("\r", "&#13;")  # or it becomes a line feed
