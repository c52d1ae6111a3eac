"""The lessons, in order. A new one is a new entry here."""

from collections.abc import Callable

from codebreaker.core.compat import Value
from codebreaker.core.features.learn.deducing import Deduce
from codebreaker.core.features.learn.guessing import Corner, Fit, Mix, Split, TinyPuzzle
from codebreaker.core.features.learn.pegs import Count, Earn
from codebreaker.core.features.learn.task import Task
from codebreaker.core.translator import Translator

# How much help a step gives: the answer itself; a tip and outlines; outlines; none.
SHOWN, GUIDED, OUTLINED, ALONE = 3, 2, 1, 0


class Lesson(Value):
    name: str
    title: Callable[[Translator], str]
    idea: Callable[[Translator], str]
    teaches: tuple[str, ...] = ()  # techniques and habits, which link to it
    steps: tuple[tuple[Task, int], ...]
    leads_to: str = ""  # a game to play next, as a slot


def _practice(*tasks: Task) -> tuple[tuple[Task, int], ...]:
    """Each task is shown and then guided. Then the help goes."""
    introduced = [(task, aid) for task in tasks for aid in (SHOWN, GUIDED)]
    return tuple(introduced + [(tasks[0], OUTLINED), (tasks[-1], ALONE)])


LESSONS = (
    Lesson(
        name="first-steps",
        title=lambda t: t("First steps"),
        idea=lambda t: t("Pegs say how close your row is to the secret."),
        steps=(
            (Earn((1, 0)), GUIDED),
            (Earn((0, 1)), GUIDED),
            (Count(repeats=True), SHOWN),
            (Count(repeats=False), ALONE),
            (Count(repeats=True), ALONE),
            (TinyPuzzle(), GUIDED),
        ),
        leads_to="3x4",
    ),
    Lesson(
        name="opening",
        title=lambda t: t("A good opening"),
        idea=lambda t: t(
            "Mix your symbols, with none more than twice. A mixed row can get many different "
            "answers, so each tells you more."
        ),
        teaches=("unmixed",),
        steps=((Mix(4), SHOWN), (Mix(4), GUIDED), (Mix(3), OUTLINED), (Mix(3), ALONE)),
    ),
    Lesson(
        name="plain-rows",
        title=lambda t: t("Rows that speak plainly"),
        idea=lambda t: t(
            "Some rows say a lot at a glance: one with no pegs, one with every peg, one of a "
            "single symbol."
        ),
        teaches=("no-pegs", "all-pegs", "one-symbol"),
        steps=_practice(Deduce("no-pegs", 1), Deduce("all-pegs", 1), Deduce("one-symbol", 1)),
    ),
    Lesson(
        name="only-hollow",
        title=lambda t: t("Only hollow"),
        idea=lambda t: t(
            "With no solid peg, every symbol of the row is in the wrong cell, whether or not it "
            "is in the code."
        ),
        teaches=("no-solid",),
        steps=_practice(Deduce("no-solid", 2)),
    ),
    Lesson(
        name="test-your-guess",
        title=lambda t: t("Test your guess"),
        idea=lambda t: t(
            "Before you check a guess, pretend that it is the secret. If some row would get other"
            " pegs, it cannot win."
        ),
        teaches=("ruled-out", "wasted", "last-guess"),
        steps=(
            (Fit(15, 40), SHOWN),
            (Fit(20, 60), GUIDED),
            (Fit(10, 30), OUTLINED),
            (Fit(4, 12), ALONE),
        ),
    ),
    Lesson(
        name="who-scores",
        title=lambda t: t("Who earned the pegs?"),
        idea=lambda t: t(
            "Every peg comes from somewhere. Once most of a row is ruled out, the rest must have "
            "earned them."
        ),
        teaches=("solid-left", "pegs-left"),
        steps=_practice(Deduce("pegs-left", 2), Deduce("solid-left", 2)),
    ),
    Lesson(
        name="used-up",
        title=lambda t: t("Pegs used up"),
        idea=lambda t: t(
            "When what you know explains all of a row’s pegs, the rest of that row missed."
        ),
        teaches=("pegs-spent", "solid-spent"),
        steps=_practice(Deduce("pegs-spent", 3), Deduce("solid-spent", 4)),
    ),
    Lesson(
        name="what-is-left",
        title=lambda t: t("What is left"),
        idea=lambda t: t(
            "Read your notes as well as the rows. A cell may have one symbol left, or a symbol "
            "one cell."
        ),
        teaches=("last-symbol", "elimination"),
        steps=_practice(Deduce("last-symbol", 3), Deduce("elimination", 3)),
    ),
    Lesson(
        name="add-up",
        title=lambda t: t("Add up"),
        idea=lambda t: t(
            "Rows with no symbol in common count different cells of the code, so their pegs add up."
        ),
        teaches=("add-up",),
        steps=_practice(Deduce("add-up", 2)),
    ),
    Lesson(
        name="compare",
        title=lambda t: t("Compare two rows"),
        idea=lambda t: t(
            "When two rows are nearly alike, only what changed can have changed the pegs."
        ),
        teaches=("changed-cells", "changed-symbols"),
        steps=_practice(Deduce("changed-cells", 2), Deduce("changed-symbols", 2)),
    ),
    Lesson(
        name="what-if",
        title=lambda t: t("What if"),
        idea=lambda t: t(
            "Stuck? Suppose something, and check it against a row. If the pegs come out wrong, "
            "the opposite is true."
        ),
        teaches=("suppose",),
        steps=_practice(Deduce("suppose", 2)),
    ),
    Lesson(
        name="follow-through",
        title=lambda t: t("Follow it through"),
        idea=lambda t: t(
            "A supposition may need two rows to fail, or may leave so few codes that you can try "
            "each."
        ),
        teaches=("chain", "cases"),
        steps=_practice(Deduce("chain", 2), Deduce("cases", 3)),
    ),
    Lesson(
        name="splitting",
        title=lambda t: t("Split the codes"),
        idea=lambda t: t(
            "A guess is a question. A good one gets different answers from the codes left."
        ),
        teaches=("poor-split", "small-step"),
        steps=(
            (Split(5, 2), SHOWN),
            (Split(4, 1), GUIDED),
            (Split(5, 2), OUTLINED),
            (Split(6, 2), ALONE),
        ),
    ),
    Lesson(
        name="ending",
        title=lambda t: t("The last two or three"),
        idea=lambda t: t(
            "With two codes left, play one. With three, play the one that tells the other two "
            "apart."
        ),
        teaches=("two-left", "sure-win"),
        steps=_practice(Fit(2, 2), Split(3, 1)),
    ),
    Lesson(
        name="dodger",
        title=lambda t: t("Dodging code"),
        idea=lambda t: t(
            "This code gives the pegs that leave the most codes, so luck cannot help. Five "
            "guesses are still enough."
        ),
        steps=((Corner(4), SHOWN), (Corner(3), GUIDED), (Corner(2), OUTLINED), (Corner(0), ALONE)),
        leads_to="dodger",
    ),
)


def lesson_about(name: str) -> Lesson | None:
    """By its own name, or by that of something that it teaches."""
    return next((one for one in LESSONS if name == one.name or name in one.teaches), None)
