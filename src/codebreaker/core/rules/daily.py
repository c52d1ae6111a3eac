"""The code of the day. This rule never changes: players compare results across versions."""

from hashlib import sha256

from codebreaker.core.rules.modes import DAILY


def daily_code(day: str) -> str:
    digest = sha256(("codebreaker/daily/" + day).encode()).digest()
    return DAILY.board.code_at(int.from_bytes(digest[:8], "big") % DAILY.board.size)
