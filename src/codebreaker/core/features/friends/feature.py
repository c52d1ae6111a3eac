"""What `friends` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.challenge_field import open_challenge
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.friends import actions, view
from codebreaker.core.features.friends.actions import Challenges

FEATURE = Feature(
    actions={
        "challenge": Action(run=open_challenge),
        "reply": Action(run=while_on(Challenges, actions.open_reply)),
        "forget": Action(run=while_on(Challenges, actions.forget)),
    },
    screen=screen_code(Challenges, actions.enter, view.title, view.content),
)
