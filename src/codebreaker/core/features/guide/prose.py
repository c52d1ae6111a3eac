"""Markup for the guide's text, in which `[1122]` draws a code and backticks draw a key."""

from collections.abc import Sequence

from codebreaker.core.html import Html, html
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import peg, small_code, small_row


def rich(t: Translator, text: str) -> list[object]:
    parts = text.replace("[", "`[").replace("]", "`").split("`")
    return [_picture(t, part) if place % 2 else part for place, part in enumerate(parts)]


def _picture(t: Translator, part: str) -> Html:
    if not part.startswith("["):
        return html("<kbd>{key}</kbd>", key=part)
    inner = part[1:]
    return small_code(t, CLASSIC, inner) if inner.isdigit() else peg(inner)


def paragraph(t: Translator, text: str) -> Html:
    return html("<p>{text}</p>", text=rich(t, text))


def topic(t: Translator, title: str, text: str) -> Html:
    return html("<h4>{title}</h4>{text}", title=title, text=paragraph(t, text))


def table(t: Translator, head: Sequence[str], rows: Sequence[Sequence[str]]) -> Html:
    def row(cells: Sequence[str]) -> Html:
        rest = [html("<td>{text}</td>", text=rich(t, cell)) for cell in cells[1:]]
        return html(
            '<tr><th scope="row">{first}</th>{rest}</tr>', first=rich(t, cells[0]), rest=rest
        )

    return html(
        "<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>",
        head=[html('<th scope="col">{text}</th>', text=text) for text in head],
        rows=[row(cells) for cells in rows],
    )


def example(t: Translator, secret: str, guesses: Sequence[tuple[str, str]]) -> Html:
    """A secret, then guesses with the pegs that the rules give them and a remark."""
    lines = [(small_code(t, CLASSIC, secret), t("Suppose this is the secret."))]
    lines += [
        (small_row(t, CLASSIC, (guess, feedback(secret, guess))), note) for guess, note in guesses
    ]
    return html(
        '<div class="example">{lines}</div>',
        lines=[html("{row}<p>{note}</p>", row=row, note=rich(t, note)) for row, note in lines],
    )
