"""The rest of the guide: the coach, other ways to play, the game's past, and questions."""

from codebreaker.core.features.guide.prose import paragraph, topic
from codebreaker.core.html import Html
from codebreaker.core.rules.modes import EXPERT_SCORE, PRO_SCORE
from codebreaker.core.translator import Translator


def coaching(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("Review"),
            t(
                "The accuracy grades your choices from 0 to 100, with no luck or speed in it, and "
                "one takeaway names a habit to change. Each guess gets a price: the "
                "points that it loses on average against perfect play, where a whole guess is "
                "worth 100, or 200 in Hard. Best costs nothing, Good up to 0.2 of a guess, Fair "
                "up to 0.45, and Weak more. Wasted could tell you nothing. Each game in Stats "
                "opens its review."
            ),
        ),
        topic(
            t,
            t("Retry and Stats"),
            t(
                "Retry, in the review, takes you back to a costly guess: play another, and see "
                "its price. Stats shows whether your choices are getting better, "
                "luck apart, and which habit to work on."
            ),
        ),
        topic(
            t,
            t("Notes"),
            t(
                "The grid has a square for each symbol in each cell, and a column for the whole "
                "code. A tap takes a square from open to out, to sure, and back. Notes are your "
                "own: they block no symbol, and never make a game assisted."
            ),
        ),
        topic(
            t,
            t("Hint and the row check"),
            t(
                "Hint asks a question about your rows, or names a wrong note. It can then tell you "
                "the answer, or show a guess to play. The row check, in Settings, shows which "
                "earlier rows your row contradicts. Either makes the game assisted: it keeps its "
                "points, but earns no rank or record. Today’s daily has neither."
            ),
        ),
    ]


def other_ways(t: Translator) -> list[Html]:
    return [
        topic(
            t,
            t("Other boards"),
            t(
                "More games, on Home, leads to Easy, No repeats, Bulls "
                "and Cows, Giant, and any board of 3 to 6 cells and 4 to 10 symbols, up to "
                "262,144 codes. Each keeps its own game and best score. In Bulls and Cows, a bull "
                "is a solid peg and a cow a hollow one."
            ),
        ),
        topic(
            t,
            t("Puzzles"),
            t(
                "The rows are given, and exactly one code fits: find it. There is no clock, and "
                "the five levels follow how you do. Your own recent mistakes come up among them "
                "too."
            ),
        ),
        topic(
            t,
            t("Two on one device"),
            t(
                "In a match, under Friends, you take turns to set a code and to break one, and the "
                "fewer guesses in all win. Or set a single code, and hand the phone over. Neither "
                "enters your statistics."
            ),
        ),
        topic(
            t,
            t("The dodging code"),
            t(
                "In More games is a code that is never drawn: each guess gets the pegs that leave "
                "the most codes. Luck cannot help, but five good guesses always suffice."
            ),
        ),
        topic(
            t,
            t("A solver for a real board"),
            t(
                "The solver, in More games, advises each guess in a game on a real board: you "
                "only tap the pegs that it got. If no code fits, it names the rows that may have "
                "been miscounted."
            ),
        ),
        topic(
            t,
            t("The daily code"),
            t(
                "Everyone gets the same code on the same date, and one go at it. Place your first "
                "symbol on that date and win by 04:00 the next morning, day after day, to build a "
                "streak. Par is five guesses. Home adds up your week against it, with a loss as "
                "11. The calendar opens any day. Dailies stay out of best scores, since their code "
                "is easy to pass on."
            ),
        ),
        topic(
            t,
            t("Challenges"),
            t(
                "Share a finished game, or set a code in Friends, and its link opens the same "
                "secret. Afterwards both boards stand side by side. A broken code beats an "
                "unbroken one, and no help beats help; then the fewer guesses win, and then the "
                "shorter time. A challenge has one result, and stays out of best scores."
            ),
        ),
    ]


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
