"""Undo and redo: the earlier and later states of the unfinished row and the notes.

Each is kept as text, such as `34.. 6,,5,, ,,,,`, since every key saves all of them again.
"""

from codebreaker.core.game.game import EMPTY, Game
from codebreaker.core.game.notes import Notes

MOST_STEPS = 100


def edited(game: Game, draft: str, notes: Notes) -> Game:
    """The game after one more step; the very same game, if the step changes nothing."""
    new, before = game.with_draft(draft).replace(notes=notes), _text(game)
    if _text(new) == before:
        return game
    return new.replace(past=game.past[1 - MOST_STEPS :] + (before,), future=())


def undone(game: Game) -> Game:
    earlier = _restored(game, game.past[-1])
    return earlier.replace(past=game.past[:-1], future=game.future + (_text(game),))


def redone(game: Game) -> Game:
    later = _restored(game, game.future[-1])
    return later.replace(past=game.past + (_text(game),), future=game.future[:-1])


def filled_last(game: Game) -> int:
    """The cell, of those that are filled, that got its symbol last; else the rightmost; or -1."""
    filled = [cell for cell, symbol in enumerate(game.draft) if symbol != EMPTY]
    for step in reversed(game.past):
        changed = [cell for cell in filled if step[cell : cell + 1] != game.draft[cell]]
        if changed:
            return changed[-1]
    return filled[-1] if filled else -1


def _text(game: Game) -> str:
    return " ".join([game.draft, ",".join(game.notes.out), ",".join(game.notes.sure)])


def _restored(game: Game, text: str) -> Game:
    """A stored step that makes no sense changes nothing."""
    board, (draft, out, sure) = game.mode.board, (text.split(" ") + ["", ""])[:3]
    marks = [tuple(some.split(",")) if some else () for some in (out, sure)]
    fits = len(draft) == board.cells and all(len(m) in (0, board.cells + 1) for m in marks)
    if not fits or draft.strip(board.digits + EMPTY) or (out + sure).strip(board.digits + ","):
        return game
    return game.replace(draft=draft, notes=Notes(out=marks[0], sure=marks[1]))
