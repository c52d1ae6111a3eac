"""More games: the unfinished ones, the other boards, and what else there is to play."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.feature import has_result, kind_of
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step, Then
from codebreaker.core.compat import Value
from codebreaker.core.features.shared import chooser
from codebreaker.core.features.shared.chooser import size
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, playable_mode
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.rules.modes import mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.games import UNRECORDED
from codebreaker.core.store.settings import parse_place
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, card, entry, icon, symbol, tile
from codebreaker.core.words import phrases

NAMED = ("3x4", "4x6-unique", "4x10-unique", "6x8")
_FIRST_OFFER = "5x6"
_SAMPLES = ("213", "5164", "1907", "837542")  # a code of each named board, for its picture


class Menu(Value):
    chosen: str  # a board's name, playable or not
    unfinished: tuple[Game, ...] = ()


def enter(step: Step, menu: Menu | None) -> None:
    def on_read(step: Step, place: str | None) -> None:
        mode = mode_for(place or "")
        chosen = mode.board.name if mode and mode.key not in NAMED else _FIRST_OFFER
        screens.set_state(step, menu or Menu(chosen=chosen))
        storage.fetch_saves(step, "saves", UNRECORDED, screens.while_on(Menu, _on_scanned))

    storage.fetch(step, "boards", keys.PLACE + ":" + FREE_PLAY, parse_place, on_read)


def _on_scanned(step: Step, menu: Menu, saved: list[Game]) -> None:
    games = [game for game in saved if _is_unfinished(step.state, game)]
    screens.set_state(step, menu.replace(unfinished=tuple(games)))


def _is_unfinished(state: State, game: Game) -> bool:
    """Home has the three modes, and the player's own puzzle."""
    kind = kind_of(game)
    if game.slot.text in ("classic", "hard", "puzzle") or state.today in game.slot.text:
        return False
    is_settled = not game.guesses and has_result(game, state.summary)
    if game.secret:
        is_begun = kind.is_begun(game) or (game.started and kind.is_timed)
    else:
        is_begun = bool(game.guesses) and game.remaining != 1
    is_ahead = game.day > state.today  # of a clock that has since been put right
    return bool(
        is_begun and kind.is_backed_up and not (kind.is_over(game) or is_settled or is_ahead)
    )


def progress(step: Step, then: Then[str]) -> None:
    def on_found(step: Step, saved: list[Game]) -> None:
        t, count = step.state.t, len([game for game in saved if _is_unfinished(step.state, game)])
        then(step, t.plural("{n} unfinished", "{n} unfinished", count) if count else "")

    storage.fetch_saves(step, "unfinished", UNRECORDED, on_found)


def choose(step: Step, menu: Menu, name: str) -> None:
    screens.set_state(step, menu.replace(chosen=name))
    step.announce(" ".join(chooser.verdict(step.state.t, name)))


def title(t: Translator) -> str:
    return t("More games")


def content(state: State, menu: Menu) -> list[Html]:
    t = state.t
    tiles = [_tile(t, name, sample) for name, sample in zip(NAMED, _SAMPLES)]
    any_board = chooser.board_chooser(t, menu.chosen, "boards", "play", t("Start"))
    unfinished = [_resume_button(t, game) for game in menu.unfinished]
    return [
        card("unfinished", t("Unfinished"), html("<div>{a}</div>", a=unfinished))
        if unfinished
        else NOTHING,
        html('<div class="tiles">{tiles}</div>', tiles=tiles),
        html(
            "{entries}",
            entries=[
                entry(
                    "play dodger",
                    "open-dodger",
                    "dodge",
                    t("Dodging code"),
                    t("No luck: every answer is the worst one."),
                ),
                entry(
                    "play solver",
                    "open-solver",
                    "help",
                    t("Solver"),
                    t("Advice for a game on a real board."),
                ),
                entry(
                    "play solver:3x10",
                    "open-lock",
                    "locked",
                    t("Number lock"),
                    t("Type in a riddle’s rows, and see how it is solved."),
                ),
            ],
        ),
        card("any-board", t("Any other board"), any_board),
    ]


def _resume_button(t: Translator, game: Game) -> Html:
    slot, count = game.slot, len(game.guesses)
    rows = t.plural("{n} row", "{n} rows", count)  # A puzzle's were given.
    label = html(
        "<span><b>{title}</b> <small>{guesses}</small></span>{arrow}",
        title=kind_of(game).title(t, game),
        guesses=(slot.name + " · ") * (slot.kind in ("challenge", "guest"))
        + (rows if slot.kind == "puzzle" else phrases.guess_count(t, count)),
        arrow=icon("next"),
    )
    is_named = slot.kind in ("daily", "challenge")
    name = "resume-" + (slot.name if is_named else slot.text)
    return html(
        '<div class="listed">{a}</div>', a=button("play " + slot.text, label, name, "quiet")
    )


def _tile(t: Translator, name: str, sample: str) -> Html:
    mode = playable_mode(name)
    picture = [symbol(digit, mode.as_digits) for digit in sample]
    return tile("play " + name, "board-" + name, picture, phrases.mode_name(t, mode), size(t, mode))
