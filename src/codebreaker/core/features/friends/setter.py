"""Setting a code for someone: choosing it, covering it, and passing it on as a challenge."""

from codebreaker.core.app import opening, row, storage
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.features.friends import versus
from codebreaker.core.features.friends.challenge import (
    CHALLENGE,
    GUEST,
    SENT,
    SETTER,
    Round,
    read_link,
    round_of,
    show_with,
)
from codebreaker.core.features.friends.links import (
    Result,
    decode_challenge,
    link_to,
    parse_results,
    results_words,
    with_result,
)
from codebreaker.core.features.shared import chooser
from codebreaker.core.features.shared.chooser import (
    WhichBoard,
    WithoutSecret,
    board_sheet,
    change_button,
)
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.html import NOTHING, Html
from codebreaker.core.rules.challenge import challenge_code, serial_from
from codebreaker.core.rules.modes import Mode
from codebreaker.core.store import keys
from codebreaker.core.ui import controls, lines
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, icon, muted
from codebreaker.core.ui.result import main_button, result_frame
from codebreaker.core.words import phrases


class CoveredSecret(Round):
    """Once it is sent, it has a slot of its own, named by its code."""

    code: str  # the challenge's

    def note(self, game: Game) -> str:
        return " ".join([self.code] + results_words(self.friends) + [self.origin]).strip()


def _is_code_name(name: str) -> bool:
    """A sent code's slot is named by its capital letters, and any other by its board."""
    return name[:1].isupper()


class Setter(WithoutSecret):
    """A covered secret is a paused game, which takes no keys."""

    name, address = SETTER, ""

    def slot_named(self, name: str) -> Slot:
        if _is_code_name(name):
            return Slot(self.name, CHALLENGE.slot_named(name).name)
        return super().slot_named(name)

    def restore(self, game: Game, note: str) -> Game | None:
        if game.secret or game.guesses:
            return None
        if not note:
            return game.replace(slot=Slot(self.name, game.mode.key))
        code, *words = note.split(" ")
        try:
            mode, secret, _ = decode_challenge(code)
        except NoSuchGameError:
            return None
        origin, replies = SENT * (words[-1:] == [SENT]), parse_results(words[:-1], mode, secret)
        if mode != game.mode or replies is None:
            return None
        covered = CoveredSecret(code=code, origin=origin, friends=replies)
        return game.replace(
            slot=Slot(self.name, code if origin else mode.key), details=covered, paused=True
        )

    def has_notes(self, state: State) -> bool:
        return False

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def is_begun(self, game: Game) -> bool:
        return isinstance(game.details, CoveredSecret)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        if not _is_code_name(slot.name):
            super().open(step, slot, saved, link)
        elif link:
            game, message = saved or _sent(step, slot.name), read_link(step, link, slot.name)
            own = round_of(game)
            show_with(
                step,
                game,
                own.replace(friends=with_result(own.friends, message.result)) if message else own,
            )
        elif saved:
            opening.show(step, saved)
        else:
            super().open(step, Slot(self.name), None, "")

    def check(self, step: Step) -> None:
        t = step.state.t
        if not step.game.paused and row.is_ready(step):
            _cover(step)
            step.announce(t("Your secret is covered."))
            step.focus("outcome")

    def go_on(self, step: Step) -> None:
        if round_of(step.game).origin == SENT:
            opening.open_slot(step, Slot(self.name, step.game.mode.key))
        else:
            storage.save(step, _blank(step, step.game.mode))

    def after_event(self, step: Step, old: State) -> None:
        """Someone else may be looking now: a whole secret is covered, and a part of one wiped."""
        game = step.game
        if game.started and step.state.has_turned_from(old):
            if game.mode.board.is_code(game.draft):
                _cover(step)
            else:
                storage.save(step, _blank(step, game.mode))

    def scene(self, state: State) -> Scene:
        t, mode, covered, title = (
            state.t,
            state.game.mode,
            state.game.details,
            state.t("Set a code"),
        )
        if isinstance(state.screen.question, WhichBoard):
            return Scene(title=title, card=board_sheet(t, state.screen.question.name, "friends"))
        if isinstance(covered, CoveredSecret) and covered.friend:
            return _reply(state, covered.code, covered.friend).replace(title=title)
        if isinstance(covered, CoveredSecret):
            return Scene(title=title, card=_covered(state))
        rule = t("Symbols may repeat.") if mode.board.repeats else t("No symbol may repeat.")
        greeting = lines.greeting(t("Choose the secret while nobody looks."), rule)
        return Scene(
            name=SETTER,
            title=change_button(title, mode, "friends"),
            rows=lines.listed(state, [lines.draft(state), greeting]),
            controls=controls.controls(state, NOTHING, t("Cover the secret")),
        )


KIND = Setter()


def _blank(step: Step, mode: Mode) -> Game:
    return KIND.new_game(Slot(SETTER, mode.key), step.facts["random"])


def _sent(step: Step, code: str) -> Game:
    covered = CoveredSecret(code=code, origin=SENT)
    return _blank(step, decode_challenge(code)[0]).replace(
        slot=Slot(SETTER, code), paused=True, details=covered
    )


def _cover(step: Step) -> None:
    """A new game leaves nothing to undo."""
    game = step.game
    covered = CoveredSecret(
        code=challenge_code(game.mode.board, game.draft, serial_from(step.facts["random"]))
    )
    storage.save(step, _blank(step, game.mode).replace(details=covered, paused=True))


def send(step: Step, _: str) -> None:
    t, unsent, covered = step.state.t, step.game, step.game.details
    if not isinstance(covered, CoveredSecret):
        return
    code = covered.code
    title = "Codebreaker · " + phrases.mode_name(t, unsent.mode)
    invitation = t("I have set a secret for you to break. Challenge code: {code}", code=code)
    text = "\n".join([title, invitation, step.state.address + link_to(code, unsent.mode.board)])

    def on_sent(step: Step) -> None:
        sent = _sent(step, code)
        storage.write(step, sent)
        step.write(keys.SAVES + unsent.slot.text, None)  # The next visit begins a new code.
        if step.game.id == unsent.id:
            opening.show(step, sent)
            step.active = step.active.replace(shared=text)

    if covered.origin == SENT:
        step.share(text)
        return
    # The link still plays in this browser, but not as an unaided game.
    storage.write(
        step, CHALLENGE.new_game(CHALLENGE.slot_named(code), step.facts["random"]).with_help()
    )
    step.share(text, on_sent)


def hand_over(step: Step, _: str) -> None:
    t, covered, random = step.state.t, step.game.details, step.facts["random"]
    if isinstance(covered, CoveredSecret):
        mode, secret = decode_challenge(covered.code)[:2]
        if covered.origin != SENT:
            step.write(keys.SAVES + step.game.slot.text, None)
        opening.begin(
            step, GUEST.new_game(GUEST.slot_of(mode, secret, serial_from(random)), random)
        )
        step.announce(GUEST.heading(t, step.game) + ". " + phrases.goal(t, mode))
        step.focus("board")


def _reply(state: State, code: str, reply: Result) -> Scene:
    t, mode, secret = state.t, state.game.mode, decode_challenge(code)[1]
    title = t("Your friend broke your code") if reply.won else t("Your code held")
    again = main_button("new", t("Set another code"))
    return Scene(
        name=SETTER,
        lid=lines.secret_line(t, mode, secret, ""),
        rows=versus.friend_rows(t, mode, secret, reply),
        controls=result_frame(state, title, [muted(versus.effort(t, reply))], [], again),
    )


def _covered(state: State) -> Html:
    t, mode = state.t, state.game.mode
    terms = muted(phrases.mode_name(t, mode) + " · " + chooser.size(t, mode))
    buttons = [
        button("friends.hand-over", t("Hand the phone over"), "hand-over"),
        button("new", t("Set another code"), "new-game"),
    ]
    send = main_button("friends.send", [icon("share"), t("Send a link")], "share")
    return result_frame(state, t("The secret is set"), [terms], buttons, send)
