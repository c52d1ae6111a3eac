"""`codebreaker review`: the price of each guess of a game."""

from dataclasses import asdict
from fractions import Fraction

from rich.table import Table

from codebreaker.cli import miscounts, output
from codebreaker.cli.exits import CommandError
from codebreaker.cli.language import t
from codebreaker.cli.notation import Notation
from codebreaker.solver.games import Turn, review
from codebreaker.solver.inputs import Row

_PLACES, _JSON_PLACES = 3, 4


def run(texts: list[str], notation: Notation, as_json: bool) -> None:
    board, rows = notation.board, [notation.parse_row(text) for text in texts]
    miscounts.codes_left(rows, notation)
    for number, (_, (solid, _)) in enumerate(rows[:-1], 1):
        if solid == board.cells:
            raise CommandError(
                t("Row {number} won the game, so it must be the last.", number=number)
            )
    with output.progress_bar(t("Pricing every guess")) as progress:
        turns = review(rows, board, progress)
    turns = [turn.rounded(_JSON_PLACES if as_json else _PLACES) for turn in turns]
    if as_json:
        output.print_json(_as_json(turns, notation))
        return
    console = output.console()
    console.print(output.heading(board), end="\n\n")
    output.print_table(_turns_table(rows, turns, notation))
    console.print("", *_story(turns), sep="\n")


def _as_json(turns: list[Turn], notation: Notation) -> dict[str, object]:
    return {
        "turns": [
            asdict(turn.price)
            | {"guess": notation.code(turn.price.guess), "better": notation.code(turn.price.better)}
            | {"cost": float(turn.cost), "luck": float(turn.luck)}
            for turn in turns
        ],
        "mean": float(turns[0].mean),
        "cost": float(sum(turn.cost for turn in turns)),
        "luck": float(sum(turn.luck for turn in turns)),
        "ahead": float(turns[-1].mean_after),
    }


def _turns_table(rows: list[Row], turns: list[Turn], notation: Notation) -> Table:
    verdicts = {
        "best": t("best"),
        "good": t("good"),
        "fair": t("fair"),
        "weak": t("weak"),
        "wasted": t("wasted"),
    }
    titles = t("row"), t("guess"), t("codes"), t("verdict"), t("cost"), t("luck"), t("better")
    table = output.table(*titles)
    for number, (row, turn) in enumerate(zip(rows, turns, strict=True), 1):
        price = turn.price
        is_beaten = price.verdict != "best" and price.better != price.guess
        table.add_row(
            str(number),
            notation.row(row),
            t.number(price.remaining),
            verdicts[price.verdict],
            _mark(turn) + _figure(turn.cost),
            ("+" if turn.luck > 0 else "") + _figure(turn.luck),
            notation.code(price.better) if is_beaten else "",
        )
    return table


def _story(turns: list[Turn]) -> list[str]:
    cost = sum((turn.cost for turn in turns), Fraction())
    luck = sum((turn.luck for turn in turns), Fraction())
    figures = {"cost": _figure(cost), "luck": _figure(abs(luck)), "count": len(turns)}
    lines = [
        t("Perfect play averages {mean} guesses.", mean=_mark(turns[0]) + _figure(turns[0].mean)),
        t("Your choices cost {cost}, luck gave back {luck}, and you took {count}.", **figures)
        if luck >= 0
        else t("Your choices cost {cost}, bad luck cost {luck}, and you took {count}.", **figures),
    ]
    if ahead := turns[-1].mean_after:
        lines.append(
            t("The code is not broken: perfect play would need {mean} more.", mean=_figure(ahead))
        )
    if any(turn.is_last for turn in turns):
        lines.append(t("The last guess allowed is judged only by whether it could win."))
    if not all(turn.price.exact for turn in turns):
        lines.append(t("~ marks an estimate, where too many codes were left to prove a price."))
    return lines


def _mark(turn: Turn) -> str:
    return "" if turn.price.exact else "~"


def _figure(value: Fraction) -> str:
    return t.number(float(value), _PLACES)
