"""The guide. The build draws it too, so that it reads even where the game cannot run."""

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Feature, screen_code
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.compat import Value, remember
from codebreaker.core.features.guide.background import about, coaching, other_ways, questions
from codebreaker.core.features.guide.playing import controls, rules, worked_example
from codebreaker.core.features.guide.strategy import strategy, tips
from codebreaker.core.html import Html, html, when
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import card


@remember(1)
def guide(t: Translator, is_folded: bool = True) -> Html:
    parts = [
        ("rules", t("The rules in full"), rules(t)),
        ("keys", t("Controls and keys"), controls(t)),
        ("tips", t("Tips"), tips(t)),
        ("strategy", t("Strategy"), strategy(t)),
        ("coach", t("The coach"), coaching(t)),
        ("games", t("Other ways to play"), other_ways(t)),
        ("about", t("About"), about(t)),
        ("questions", t("Questions"), questions(t)),
    ]
    folds = [
        html(
            '<details id="{name}-{tag}" class="card"{open}><summary>{title}</summary>'
            "{content}</details>",
            name=name,
            tag=t.language,
            open=when(not is_folded, "open"),
            title=title,
            content=content,
        )
        for name, title, content in parts
    ]
    return html(
        '{example}{folds}<footer><a href="NOTICES.txt">{licences}</a></footer>',
        example=card(f"example-{t.language}", t("How to play"), worked_example(t)),
        folds=folds,
        licences=t("Licences"),
    )


def _content(state: State, _: Value) -> Html:
    return guide(state.t)


def _enter(step: Step, _: Value | None) -> None:
    screens.set_state(step, Value())


FEATURE = Feature(screen=screen_code(_enter, lambda t: t("Guide"), _content))
