"""A clue in words: what was known, the step, and what follows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.words.reasons import STEPS
from codebreaker.core.coach.clues.words.statements import statement, statements
from codebreaker.core.coach.clues.words.terms import Terms

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.finder import ClueResult
    from codebreaker.core.coach.clues.outlook import Outlook
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


def result_sentence(t: Translator, result: ClueResult, game: Game) -> str:
    if result.clue:
        return clue_sentence(t, result.clue, game.mode.as_digits)
    if result.outlook and (result.outlook.codes < 2 or game.guesses_left > 1):
        return outlook_sentence(t, result.outlook, game.mode.as_digits)
    return t(
        "Nothing more can be ruled in or out. This is your last guess: play a code that fits "
        "every row."
    )


def clue_sentence(t: Translator, clue: Clue, as_digits: bool) -> str:
    terms, board = Terms(t, as_digits), clue.board
    parts = []
    if clue.premises:
        parts.append(t("Known so far: {facts}.", facts=statements(terms, board, clue.premises)))
    parts.append(STEPS[clue.kind](terms, clue))
    parts.append(t("So {fact}.", fact=statement(terms, board, clue.conclusion)))
    if clue.fact is not clue.conclusion:
        parts.append(t("Only {symbol} is left there.", symbol=terms.symbol(clue.fact.symbols)))
    return " ".join(parts)


def outlook_sentence(t: Translator, outlook: Outlook, as_digits: bool) -> str:
    terms = Terms(t, as_digits)
    if not outlook.codes:
        return t("No code fits all of these rows.")
    if outlook.codes == 1:
        return t("Only one code is left: what you know settles every cell.")
    if outlook.cell is None:
        return t(
            "Nothing more can be ruled in or out yet. "
            "Let your next guess find out whether {symbol} is in the code.",
            symbol=terms.symbol(outlook.symbol),
        )
    return t(
        "Nothing more can be ruled in or out yet. "
        "Let your next guess find out what is {in_cell}: {symbols}.",
        in_cell=terms.in_cells([outlook.cell]),
        symbols=terms.any_symbol(outlook.options),
    )
