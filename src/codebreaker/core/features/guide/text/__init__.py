"""The guide. It is drawn at build time, so it reads even where the game cannot run."""

from codebreaker.core.features.guide.text.advice import strategy, tips
from codebreaker.core.features.guide.text.background import about, questions
from codebreaker.core.features.guide.text.features import coaching, other_ways
from codebreaker.core.features.guide.text.playing import controls, rules
from codebreaker.core.translator import Translator
from codebreaker.core.ui.card import card
from codebreaker.core.ui.html import NOTHING, Html, html
from codebreaker.core.ui.pieces import button


def guide(t: Translator, has_contents: bool = True) -> Html:
    parts = {
        "rules": (t("How to play"), rules(t)),
        "keys": (t("Controls and keys"), controls(t)),
        "tips": (t("Tips"), tips(t)),
        "strategy": (t("Strategy"), strategy(t)),
        "coach": (t("The coach"), coaching(t)),
        "games": (t("Other ways to play"), other_ways(t)),
        "about": (t("About"), about(t)),
        "questions": (t("Questions"), questions(t)),
    }
    contents = html(
        '<nav class="contents" aria-label="{label}">{links}</nav>',
        label=t("Contents"),
        links=[
            button(f"guide.read {name}-{t.language}-title", title, "read-" + name, "small")
            for name, (title, _) in parts.items()
        ],
    )
    return html(
        '{contents}{cards}<footer><a href="NOTICES.txt">{licences}</a></footer>',
        contents=contents if has_contents else NOTHING,
        cards=[card(f"{name}-{t.language}", *part) for name, part in parts.items()],
        licences=t("Licences"),
    )
