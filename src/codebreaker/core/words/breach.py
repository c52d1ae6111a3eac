"""Why an answer cannot be the code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.board import feedback
from codebreaker.core.words.pegs import counted

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Row
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


def breach(t: Translator, mode: Mode, number: int, row: Row, answer: str) -> str:
    return t(
        "Row {number} has {actual}. With your answer it would have {supposed}.",
        number=number,
        actual=counted(t, mode, row[1]),
        supposed=counted(t, mode, feedback(answer, row[0])),
    )
