"""More games: the unfinished ones, the other boards, and what else there is to play."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.feature import has_result, kind_of
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.compat import Value
from codebreaker.core.features.shared import chooser
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, playable_mode
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.rules.modes import mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.games import UNRECORDED
from codebreaker.core.store.settings import parse_place
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, card, entry, icon, symbol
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
    kind = kind_of(game)
    is_settled = not game.guesses and has_result(game, state.summary)
    if game.secret:
        is_begun = kind.is_begun(game) or (game.started and kind.is_timed)
    else:
        is_begun = bool(game.guesses) and game.remaining != 1
    is_ahead = game.day > state.today  # of a clock that has since been put right
    return bool(
        is_begun and kind.is_backed_up and not (kind.is_over(game) or is_settled or is_ahead)
    )


def choose(step: Step, menu: Menu, name: str) -> None:
    screens.set_state(step, menu.replace(chosen=name))
    step.announce(" ".join(chooser.verdict(step.state.t, name)))


def title(t: Translator) -> str:
    return t("More")


def content(state: State, menu: Menu) -> list[Html]:
    t = state.t
    tiles = [_tile(state, name, sample) for name, sample in zip(NAMED, _SAMPLES)]
    any_board = chooser.board_chooser(t, menu.chosen, "boards", "play", t("Start"))
    unfinished = [_resume_button(t, game) for game in menu.unfinished]
    return [
        card("unfinished", t("Unfinished"), unfinished) if unfinished else NOTHING,
        html('<div class="tiles">{tiles}</div>', tiles=tiles),
        html(
            "{entries}",
            entries=[
                entry("screen calendar", "open-more", "calendar", t("Calendar"), t("Past dailies")),
                entry(
                    "play dodger",
                    "open-dodger",
                    "swap",
                    t("Dodging code"),
                    t("No luck: every answer is the worst one."),
                ),
                entry(
                    "play solver",
                    "open-solver",
                    "hint",
                    t("Solver"),
                    t("Advice for a game on a real board."),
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
    return button("play " + slot.text, label, "resume-" + (slot.name if is_named else slot.text))


def _tile(state: State, name: str, sample: str) -> Html:
    t, mode = state.t, playable_mode(name)
    statistics = state.summary.modes.get(mode.key)
    best = NOTHING
    if statistics and statistics.best:
        score = t("Best score: {score}", score=t.number(statistics.best[0][0]))
        best = html(' <small class="best-score">{score}</small>', score=score)
    label = html(
        '<span class="small-code">{sample}</span><b>{name}</b> <small>{size}</small>'
        " <small>{codes}</small>{best}",
        sample=[symbol(digit, mode.as_digits) for digit in sample],
        name=phrases.mode_name(t, mode),
        size=chooser.size(t, mode),
        codes=chooser.code_count(t, mode.board.size),
        best=best,
    )
    return button("play " + name, label, "board-" + name, "tile")
