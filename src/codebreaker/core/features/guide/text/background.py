"""Where the game comes from, and common questions."""

from codebreaker.core.features.guide.text.prose import paragraph, topic
from codebreaker.core.rules.modes import EXPERT_SCORE, PRO_SCORE
from codebreaker.core.translator import Translator
from codebreaker.core.ui.html import Html


def about(t: Translator) -> list[Html]:
    return [
        paragraph(
            t,
            t(
                "First came Bulls and Cows, played with digits on paper. The board game with pegs "
                "dates from the 1970s, and in 1977 Donald Knuth showed that five guesses always "
                "suffice for four cells and six symbols."
            ),
        ),
        paragraph(
            t,
            t(
                "Here shapes and hatching take the place of colours, so anyone can tell the "
                "symbols apart. There is no account and no server: your browser works out the "
                "daily code from the date, and keeps your games."
            ),
        ),
    ]


def questions(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("What do the pegs mean?"),
            t(
                "[solid] A symbol is right and in its cell. [hollow] A symbol is in the secret, "
                "but in another cell. Each symbol of the secret earns one peg at most."
            ),
        ),
        topic(
            t,
            t("Can symbols repeat?"),
            t(
                "Yes: even [6666] can be the secret. Only boards without repeats, such as "
                "Bulls and Cows, forbid it."
            ),
        ),
        topic(
            t,
            t("How do the score and the ranks work?"),
            t(
                "A win earns 100 points, 100 more for each guess that you did not need, and one "
                "for each second of bonus time left. Hard doubles it all, and a loss scores "
                "nothing. Under Classic rules, {expert} points make you an Expert and {pro} a "
                "Pro: that is a win on guess 4 in 70 seconds. Hard has no ranks.",
                expert=EXPERT_SCORE,
                pro=PRO_SCORE,
            ),
        ),
        topic(
            t,
            t("How many guesses does perfect play need?"),
            t(
                "In Classic, five are always enough, and the lowest possible average is 4.34, "
                "which the hints reach. For Hard no optimum is known to us: the coach’s estimate "
                "is 5.5."
            ),
        ),
    ]
