"""A toy kind of game and a screen that counts taps, written by the recipes in docs/recipes.md."""

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.compat import Value
from codebreaker.core.game.game import Game
from codebreaker.core.html import Html
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button


class Toy(FreePlay):
    name = "toy"
    address = ""

    def title(self, t: Translator, game: Game) -> str:
        return super().title(t, game) + " · " + t("Toy")


class Taps(Value):
    count: int = 0


def enter(step: Step, taps: Taps | None) -> None:
    screens.set_state(step, taps or Taps())


def tap(step: Step, taps: Taps, _: str) -> None:
    screens.set_state(step, taps.replace(count=taps.count + 1))


def content(state: State, taps: Taps) -> list[Html]:
    return [
        button("toy.tap", taps.count, "tap"),
        button("play toy:classic", state.t("Toy"), "play-toy"),
    ]


FEATURE = Feature(
    actions={"tap": Action(run=screens.while_on(Taps, tap), is_repeatable=True)},
    screen=screen_code(enter, lambda t: t("Toy"), content),
    kinds=(Toy(),),
)
