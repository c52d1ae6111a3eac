"""`codebreaker review`: the price of each guess of a game."""

from dataclasses import asdict

from rich.table import Table

from codebreaker.cli import miscounts, output
from codebreaker.cli.exits import CommandError
from codebreaker.cli.language import t
from codebreaker.core.coach.prices.price import Story
from codebreaker.notation.rows import Notation
from codebreaker.solver.games import accuracy_of, priced_game
from codebreaker.solver.inputs import MAX_REVIEWED_ROWS, Row
from codebreaker.solver.prices import Price

_PLACES = 3
_SCALE, _JSON_SCALE = 10**_PLACES, 10**4


def run(rows: list[Row], notation: Notation, as_json: bool) -> None:
    board = notation.board
    if len(rows) > MAX_REVIEWED_ROWS:
        raise CommandError(t("A review takes up to {rows} rows.", rows=MAX_REVIEWED_ROWS))
    miscounts.codes_left(rows, notation)
    for number, (_, (solid, _)) in enumerate(rows[:-1], 1):
        if solid == board.cells:
            raise CommandError(
                t("Row {number} won the game, so it must be the last.", number=number)
            )
    with output.progress_bar(t("Pricing every guess")) as progress:
        story, prices = priced_game(rows, board, progress)
    if as_json:
        output.print_json(_as_json(story, prices, notation))
        return
    console = output.console()
    console.print(output.heading(board), end="\n\n")
    output.print_table(_turns_table(rows, story, prices, notation))
    console.print("", *_story(story), sep="\n")


def _as_json(story: Story, prices: list[Price], notation: Notation) -> dict[str, object]:
    turns = story.rounded_turns(_JSON_SCALE)
    return {
        "turns": [
            asdict(price)
            | {"guess": notation.code(price.guess), "better": notation.code(price.better)}
            | {"cost": cost / _JSON_SCALE, "luck": luck / _JSON_SCALE}
            for price, (cost, luck) in zip(prices, turns, strict=True)
        ],
        "mean": story.mean.rounded(_JSON_SCALE) / _JSON_SCALE,
        "cost": sum(cost for cost, _ in turns) / _JSON_SCALE,
        "luck": sum(luck for _, luck in turns) / _JSON_SCALE,
        "accuracy": accuracy_of(story),
        "ahead": story.still_needed.rounded(_JSON_SCALE) / _JSON_SCALE,
    }


def _turns_table(rows: list[Row], story: Story, prices: list[Price], notation: Notation) -> Table:
    verdicts = {
        "best": t("best"),
        "good": t("good"),
        "fair": t("fair"),
        "weak": t("weak"),
        "wasted": t("wasted"),
    }
    titles = t("row"), t("guess"), t("codes"), t("verdict"), t("cost"), t("luck"), t("better")
    table = output.table(*titles)
    turns = zip(rows, prices, story.rounded_turns(_SCALE), strict=True)
    for number, (row, price, (cost, luck)) in enumerate(turns, 1):
        is_beaten = price.verdict != "best" and price.better != price.guess
        table.add_row(
            str(number),
            notation.row(row),
            t.number(price.remaining),
            verdicts[price.verdict],
            _mark(price.exact) + _figure(cost),
            ("+" if luck > 0 else "") + _figure(luck),
            notation.code(price.better) if is_beaten else "",
        )
    return table


def _story(story: Story) -> list[str]:
    cost, luck = map(sum, zip(*story.rounded_turns(_SCALE), strict=True))
    mean = _mark(story.prices[0].exact) + _figure(story.mean.rounded(_SCALE))
    figures = {"cost": _figure(cost), "luck": _figure(abs(luck)), "count": story.guesses}
    lines = [
        t("Perfect play averages {mean} guesses.", mean=mean),
        t("Your choices cost {cost}, luck gave back {luck}, and you took {count}.", **figures)
        if luck >= 0
        else t("Your choices cost {cost}, bad luck cost {luck}, and you took {count}.", **figures),
    ]
    if (accuracy := accuracy_of(story)) is not None:
        lines.append(t("Accuracy {value}%", value=accuracy))
    if ahead := story.still_needed.rounded(_SCALE):
        lines.append(
            t("The code is not broken: perfect play would need {mean} more.", mean=_figure(ahead))
        )
    if story.prices[-1].is_last:
        lines.append(t("The last guess allowed is judged only by whether it could win."))
    if not story.exact:
        lines.append(t("~ marks an estimate, where too many codes were left to prove a price."))
    return lines


def _mark(is_exact: bool) -> str:
    return "" if is_exact else "~"


def _figure(scaled: int) -> str:
    return t.number(scaled / _SCALE, _PLACES)
