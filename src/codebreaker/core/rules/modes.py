"""The boards that the page plays, each with its guesses, time and score."""

from hashlib import sha256

from codebreaker.core.compat import Value, remember
from codebreaker.core.rules.board import MAX_CODES, Board, count_codes, parse_shape

POINTS_PER_GUESS = 100
EXPERT_SCORE = 650
PRO_SCORE = 930
PAR = 5  # the guesses that always suffice under Classic rules
CELLS = range(3, 7)
SYMBOLS = range(4, 11)
CUSTOM = "custom"


class Mode(Value):
    name: str  # classic, hard, daily, dodger or custom
    key: str  # unique: the name, or a custom board's
    board: Board
    guesses: int
    time_limit: int
    multiplier: int = 1
    has_ranks: bool = False
    as_digits: bool = False  # drawn as digits, with bulls and cows for pegs
    any_guess: bool = False  # a house rule: a guess may repeat a symbol, though the secret cannot

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mode) and (self.key, self.as_digits) == (
            other.key,
            other.as_digits,
        )

    def __hash__(self) -> int:
        return self.board.size

    def guess_points(self, guesses_used: int) -> int:
        return POINTS_PER_GUESS * (self.guesses - guesses_used + 1)

    def time_bonus(self, seconds: int) -> int:
        return max(0, self.time_limit - seconds)

    def score(self, guesses_used: int, seconds: int) -> int:
        """The score of a win."""
        return self.multiplier * (self.guess_points(guesses_used) + self.time_bonus(seconds))

    def rank(self, score: int) -> str | None:
        if not self.has_ranks or score < EXPERT_SCORE:
            return None
        return "pro" if score >= PRO_SCORE else "expert"


def _mode(name: str, board: Board) -> Mode:
    step = (board.size > 1296) + (board.size > 32_768)
    return Mode(
        name=name,
        key=board.name if name == CUSTOM else name,
        board=board,
        guesses=10 + 2 * step,
        time_limit=300 + 300 * step,
        as_digits=board.name == "4x10-unique",
    )


CLASSIC = _mode("classic", Board(4, 6)).replace(has_ranks=True)
HARD = _mode("hard", Board(5, 8)).replace(multiplier=2)
DAILY = CLASSIC.replace(name="daily", key="daily")
MODES = (CLASSIC, HARD, DAILY)
DODGER = CLASSIC.replace(name="dodger", key="dodger", has_ranks=False)


def is_playable(cells: int, symbols: int, repeats: bool) -> bool:
    in_range = cells in CELLS and symbols in SYMBOLS
    return in_range and 0 < count_codes(cells, symbols, repeats) <= MAX_CODES


@remember(16)
def mode_for(key: str) -> Mode | None:
    """The mode with that key or that board's name; None if the page cannot play it."""
    shape = parse_shape(key)
    board = Board(*shape) if shape and is_playable(*shape) else None
    for mode in MODES + (DODGER,):
        if key == mode.key or mode.board == board:
            return mode
    return _mode(CUSTOM, board) if board else None


def daily_code(day: str) -> str:
    """This rule never changes: players compare their results across releases."""
    digest = sha256(("codebreaker/daily/" + day).encode()).digest()
    return DAILY.board.code_at(int.from_bytes(digest[:8], "big") % DAILY.board.size)
