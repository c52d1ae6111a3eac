"""The guide's tips and strategy. The prices are the page's own: a test asks its worker for each."""

from codebreaker.core.features.guide.prose import example, paragraph, table, topic
from codebreaker.core.html import Html
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.modes import CLASSIC, HARD, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases

OPENINGS = {
    CLASSIC: {"1123": 0, "1234": 4, "1122": 6, "1111": 53},
    HARD: {"11223": 0, "11234": 1, "12345": 9, "11111": 117},
}


def tips(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("Test a guess before you spend it"),
            t(
                "Pretend that your row is the secret. Would every earlier row have got the pegs "
                "that it did? If not, this row cannot win."
            ),
        ),
        topic(
            t,
            t("Swap two symbols"),
            t(
                "Copy a row, swap two of its symbols and watch the solid pegs. Fewer means that "
                "one of the two was in place; more means that one of them is now. This is easy "
                "to read but slow, and usually costs points, so keep it for when you know the "
                "symbols."
            ),
        ),
        example(
            t,
            "1536",
            [
                ("1234", t("Two are in place.")),
                ("2134", t("One fewer, so it was the circle or the triangle.")),
            ],
        ),
        topic(
            t,
            t("Put absent symbols to work"),
            t(
                "A Hard code lacks at least three of the eight symbols. Once you know one of "
                "them, fill the cells that you are not testing with it: it never earns a peg."
            ),
        ),
    ]


def strategy(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("Thinking pays"),
            t(
                "In both modes a guess is worth 100 seconds. Classic’s whole time bonus equals "
                "just three guesses, so a minute of thought that saves a guess is a bargain."
            ),
        ),
        topic(
            t,
            t("Simple advice has a price"),
            t(
                "Nobody plays perfectly without a computer. The advice here is easy to follow, "
                "and costs a few points: its prices are the ones that the review will show you."
            ),
        ),
        topic(
            t,
            t("Open well"),
            t(
                "A good opening leaves few codes even at its worst. The best one, which the coach "
                "plays, is the one that wins soonest on average."
            ),
        ),
        _openings(t, CLASSIC),
        _openings(t, HARD),
        topic(
            t,
            t("Add up the pegs"),
            t(
                "When guesses share no symbol, their pegs add up. Play [1122], then [3344]: four "
                "less all those pegs is how many cells hold [5] or [6], unless some symbol occurs "
                "three times or more. That second guess costs 3 points after no pegs, 14 after "
                "one, and 20 to 31 after two. A row with no pegs at all removes its symbols from "
                "every cell."
            ),
        ),
        paragraph(
            t,
            t(
                "In Hard, if the opening earns two pegs or fewer, make your second guess of the "
                "symbols that you have not used, and you will have surveyed all eight. After "
                "[11234], playing [55678] costs about 12 to 34 points."
            ),
        ),
        topic(
            t,
            t("Watch the counter"),
            t(
                "While it is high, a guess that cannot win may split the codes better than one "
                "that can. When it is low, play codes that can win. With two left, play either. "
                "With three, play one that the other two would answer differently, if there is "
                "one: [1112], [1113] and [1114] have none."
            ),
        ),
        paragraph(
            t,
            t(
                "With two or three codes left, that is perfect play. With more it can have a "
                "price, above all when the codes are much alike: add [1115] to those three, and "
                "playing any of the four costs 25 points."
            ),
        ),
    ]


def _openings(t: Translator, mode: Mode) -> Html:
    sets, sign = code_sets(mode.board), "≈\u00a0" if mode is HARD else ""
    rows = [
        [f"[{guess}]", t.number(max(sets.class_sizes(sets.everything, guess))), f"{sign}{points}"]
        for points, guess in sorted([(points, guess) for guess, points in OPENINGS[mode].items()])
    ]
    return table(t, [phrases.mode_name(t, mode), t("Leaves at most"), t("Price in points")], rows)
