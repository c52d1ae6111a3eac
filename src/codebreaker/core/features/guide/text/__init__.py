"""The guide. It is drawn at build time, so it reads even where the game cannot run."""

from codebreaker.core.features.guide.text.advice import strategy, tips
from codebreaker.core.features.guide.text.background import about, questions
from codebreaker.core.features.guide.text.features import coaching, other_ways
from codebreaker.core.features.guide.text.playing import controls, rules, worked_example
from codebreaker.core.translator import Translator
from codebreaker.core.ui.card import card
from codebreaker.core.ui.html import Html, html, when


def guide(t: Translator, is_folded: bool = True) -> Html:
    parts = {
        "rules": (t("The rules in full"), rules(t)),
        "keys": (t("Controls and keys"), controls(t)),
        "tips": (t("Tips"), tips(t)),
        "strategy": (t("Strategy"), strategy(t)),
        "coach": (t("The coach"), coaching(t)),
        "games": (t("Other ways to play"), other_ways(t)),
        "about": (t("About"), about(t)),
        "questions": (t("Questions"), questions(t)),
    }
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
        for name, (title, content) in parts.items()
    ]
    return html(
        '{example}{folds}<footer><a href="NOTICES.txt">{licences}</a></footer>',
        example=card(f"example-{t.language}", t("How to play"), worked_example(t)),
        folds=folds,
        licences=t("Licences"),
    )
