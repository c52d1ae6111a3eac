"""Playing with someone by link or by handing the phone over, and sharing a result."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.friends import screen, setter, sharing
from codebreaker.core.features.friends.challenge import CHALLENGE, GUEST, REPLAY
from codebreaker.core.features.friends.screen import Challenges
from codebreaker.core.features.shared import chooser

FEATURE = Feature(
    actions=chooser.ACTIONS
    | {
        "challenge": Action(run=screen.open_challenge),
        "reply": Action(run=while_on(Challenges, screen.open_reply)),
        "forget": Action(run=while_on(Challenges, screen.forget)),
        "share": Action(run=sharing.share),
        "next-round": Action(run=sharing.next_round),
        "send": Action(run=setter.send),
        "hand-over": Action(run=setter.hand_over),
    },
    screen=screen_code(screen.enter, screen.title, screen.content),
    progress=screen.progress,
    kinds=(CHALLENGE, REPLAY, GUEST, setter.KIND),
)
