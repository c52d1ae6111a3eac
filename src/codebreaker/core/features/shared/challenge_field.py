"""The field for a friend's code, link or message."""

from codebreaker.core.app.state import State
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.registry import is_offered
from codebreaker.core.ui.pieces import card, muted


def challenge_card(state: State) -> Html:
    if not is_offered("friends.challenge"):
        return NOTHING
    t = state.t
    form = html(
        '<form data-submit="friends.challenge"><label for="challenge-code">{label}</label>'
        '<div class="buttons"><input id="challenge-code" data-testid="challenge-text" name="text"'
        ' value="{text}" placeholder="XXXX-XXXX" autocomplete="off" autocapitalize="characters"'
        ' spellcheck="false"><button id="open-challenge" data-testid="open-challenge"'
        ' class="button primary">{play}</button></div></form>',
        label=t("Challenge code or link"),
        text=state.screen.typed,
        play=t("Open"),
    )
    text = t("Paste a code, a link or a whole message. To send one, share any finished game.")
    return card("challenge", t("From a friend"), [muted(text), form])
