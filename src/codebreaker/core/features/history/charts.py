"""Small SVG charts. Widths are percentages, so their text keeps its size on any screen."""

from codebreaker.core.html import Html, html, when

_TOP, _BASE = 20, 100  # pixels; the labels go under the base
_GUTTER = 28  # percent, in which the levels' names stand clear of the line
_FEWEST_PLACES = 10  # so that a few columns stay thin


def column_chart(description: str, columns: list[tuple[str, str, int]]) -> Html:
    """Columns of (label, caption, height). `description` says the same in words."""
    tallest, count = max([height for _, _, height in columns] + [1]), len(columns)
    marks = []
    for index, (label, caption, height) in enumerate(columns):
        pixels = max(2, (_BASE - _TOP) * height // tallest)
        marks.append(
            html(
                '<rect class="bar{empty}" x="{left}" y="{top}" width="{width}" height="{pixels}"'
                ' rx="3"/><text class="value" x="{middle}" y="{above}">{caption}</text>'
                '<text x="{middle}" y="116">{label}</text>',
                empty=when(not height, "empty"),
                left=_percent(6 * index + 1, 6 * count),
                width=_percent(4, 6 * count),
                middle=_percent(2 * index + 1, 2 * count),
                top=_BASE - pixels,
                pixels=pixels,
                above=_BASE - pixels - 6,
                caption=caption,
                label=label,
            )
        )
    return _chart(description, marks)


def line_chart(description: str, values: list[int], levels: list[tuple[int, str]]) -> Html:
    """Values in order, on a scale from zero, with a named line across at each of the levels."""
    highest, count = max(values + [level for level, _ in levels] + [1]), len(values)

    def height(value: int) -> int:
        return 112 - (112 - _TOP) * value // highest

    def across(index: int) -> str:
        return _percent(2 * count * _GUTTER + (2 * index + 1) * (100 - _GUTTER), 200 * count)

    points = [(across(index), height(value)) for index, value in enumerate(values)]
    marks = [html('<line class="rule" x2="100%" y1="112" y2="112"/>')]
    for level, label in levels:
        marks.append(
            html(
                '<line class="rule level" x1="{gutter}%" x2="100%" y1="{y}" y2="{y}"/>'
                '<text class="start" y="{beside}">{label}</text>',
                gutter=_GUTTER,
                y=height(level),
                beside=height(level) + 4,
                label=label,
            )
        )
    for (x1, y1), (x2, y2) in zip(points, points[1:]):
        marks.append(html('<line x1="{a}" y1="{b}" x2="{c}" y2="{d}"/>', a=x1, b=y1, c=x2, d=y2))
    marks += [html('<circle cx="{x}" cy="{y}" r="3"/>', x=x, y=y) for x, y in points]
    return _chart(description, marks)


def run_chart(
    description: str,
    values: list[int],
    places: int,
    spans: list[tuple[int, int, str]],
    ends: tuple[str, str],
) -> Html:
    """Thin columns in the last of some places, under spans of (places, level, caption).

    A span is a line across its columns, and its caption stands clear above them all.
    """
    highest = max(values + [1])
    margin, whole = max(0, _FEWEST_PLACES - places), 2 * max(places, _FEWEST_PLACES)

    def across(place: int) -> str:
        return _percent(margin + 2 * place, whole)

    def height(value: int) -> int:
        return _BASE - (_BASE - _TOP) * value // highest

    marks = [
        html(
            '<line class="rule" x2="100%" y1="{y}" y2="{y}"/><text class="start" y="116">{first}'
            '</text><text class="end" x="100%" y="116">{last}</text>',
            y=_BASE,
            first=ends[0],
            last=ends[1],
        )
    ]
    for place, value in enumerate(values, places - len(values)):
        top = min(height(value), _BASE - 2)
        marks.append(
            html(
                '<rect class="faint" x="{x}" y="{top}" width="{width}" height="{pixels}" rx="2"/>',
                x=_percent(4 * (margin + 2 * place) + 1, 4 * whole),
                top=top,
                width=_percent(6, 4 * whole),
                pixels=_BASE - top,
            )
        )
    start = places - sum(length for length, _, _ in spans)
    for length, level, caption in spans:
        marks.append(
            html(
                '<line class="span" x1="{left}" x2="{right}" y1="{y}" y2="{y}"/>'
                '<text class="value" x="{middle}" y="13">{caption}</text>',
                left=across(start),
                right=across(start + length),
                y=height(level),
                middle=_percent(margin + 2 * start + length, whole),
                caption=caption,
            )
        )
        start += length
    return _chart(description, marks)


def _chart(description: str, marks: list[Html]) -> Html:
    return html(
        '<svg class="chart" role="img" aria-label="{description}">{marks}</svg>',
        description=description,
        marks=marks,
    )


def _percent(part: int, whole: int) -> str:
    units, tenths = divmod(1000 * part // whole, 10)
    return f"{units}.{tenths}%"
