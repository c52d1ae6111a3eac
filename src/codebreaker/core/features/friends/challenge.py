"""A secret that two people play: one game and one result for each code."""

from codebreaker.core.app import opening, storage
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.features.friends import versus
from codebreaker.core.features.friends.links import (
    Message,
    Result,
    decode_challenge,
    is_number,
    message_in,
    parse_results,
    reference_to,
    result_of,
    results_words,
    with_result,
)
from codebreaker.core.game.game import Details, Game, begin_game
from codebreaker.core.game.slots import FREE_PLAY, NoSuchGameError, Slot
from codebreaker.core.game.summary import Entry
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.rules.challenge import SERIALS, challenge_code
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, icon
from codebreaker.core.ui.result import main_button, result_card, share_button
from codebreaker.core.words import phrases
from codebreaker.core.words.problems import no_such_game

# Where a round began: with a friend; here, and it is not yet shared; here, and it is.
RECEIVED, TO_SEND, SENT = "", "new", "sent"
SENT_NOTE = SENT + '"'  # how the note of a sent challenge ends, in the text of its save
SETTER = "setter"  # the kind that keeps the codes that were set here


class Round(Details):
    """What a challenge keeps besides its rows."""

    serial: int = 0
    origin: str = RECEIVED
    friends: tuple[Result, ...] = ()  # the sender's; or every reply, if it was sent from here

    @property
    def friend(self) -> Result | None:
        """The one to set beside the game: that of the link opened last."""
        return self.friends[-1] if self.friends else None

    def note(self, game: Game) -> str:
        """The friends' results, `#` with the serial, and the origin: each if there is one."""
        serial = [f"#{self.serial}"] * bool(self.serial)
        return " ".join(results_words(self.friends) + serial + [self.origin]).strip()

    def outlives(self, game: Game) -> bool:
        """Its save alone says that it waits for a reply, or what the friends did."""
        is_compared = game.finished and self.friends and game.slot.kind == Challenge.name
        return self.origin == SENT or bool(is_compared)

    def joined(self, other: Details) -> Details:
        assert isinstance(other, Round)
        origin = SENT if (self.origin, other.origin) == (TO_SEND, SENT) else self.origin
        friends = other.friends
        for one in self.friends:
            friends = with_result(friends, one)
        has_more = len(friends) > len(self.friends) and (origin == SENT or not self.friends)
        return (
            self.replace(origin=origin, friends=friends)
            if has_more or origin != self.origin
            else self
        )


def round_of(game: Game) -> Round:
    return game.details if isinstance(game.details, Round) else Round()


def is_reply(game: Game) -> bool:
    """Whether to share the game is to answer whoever sent it."""
    return game.slot.kind == Challenge.name and round_of(game).origin == RECEIVED


def is_own_code(game: Game) -> bool:
    """Whether it is an unplayed challenge that was set here: nothing else begins as assisted."""
    return game.assisted and not (game.guesses or game.help.guess)


def read_link(step: Step, link: str, code: str) -> Message | None:
    """A result that is damaged is left out, and the player is told so."""
    try:
        return message_in(link, code)
    except NoSuchGameError as error:
        step.notify(no_such_game(step.state.t, error.args[0]))
        return None


def show_with(step: Step, game: Game, own: Round) -> None:
    """Open it with what a link has brought. It is saved, so that it can be listed."""
    step.active = step.active.replace(thinking="", advice=None, shared="")
    opening.begin(step, game.replace(details=own))


class Challenge(FreePlay):
    name = address = "challenge"
    has_one_result = True

    def slot_named(self, name: str) -> Slot:
        return self.slot_of(*decode_challenge(name))

    def slot_of(self, mode: Mode, secret: str, serial: int) -> Slot:
        return Slot(self.name, challenge_code(mode.board, secret, serial))

    def restore(self, game: Game, note: str) -> Game | None:
        words = note.split()
        origin = words.pop() if words and words[-1] in (TO_SEND, SENT) else RECEIVED
        number = words.pop()[1:] if words and words[-1][0] == "#" else "0"
        friends = parse_results(words, game.mode, game.secret)
        if not (game.secret and is_number(number) and int(number) <= SERIALS) or friends is None:
            return None
        details = Round(serial=int(number), origin=origin, friends=friends)
        return game.replace(slot=self.slot_of(game.mode, game.secret, int(number)), details=details)

    def new_game(self, slot: Slot, random: str) -> Game:
        mode, secret, serial = decode_challenge(slot.name)
        return begin_game(slot, mode, secret, random).replace(details=Round(serial=serial))

    def as_sent(self, game: Game, serial: int) -> Game:
        """A game of the player's own, as the challenge that sharing it makes."""
        slot = self.slot_of(game.mode, game.secret, serial)
        details = Round(serial=serial, origin=SENT)
        return game.cleared().replace(slot=slot, details=details, recorded=True)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        """A reply is never played, since whoever opens it knows the secret."""
        game, set_here = saved or self.new_game(slot, step.facts["random"]), Slot(SETTER, slot.name)
        message = read_link(step, link, slot.name)
        is_answer = bool(message and message.reply_to)

        def on_read(step: Step, was_set: Game | None) -> None:
            # A backup leaves the assisted game of a code that was set here behind.
            if was_set and (is_answer or not saved):
                opening.open_slot(step, set_here, link)
            elif game.guesses:
                show(step, game)
            else:
                storage.fetch_records_like(step, opening.CHANNEL, game, on_found)

        def on_found(step: Step, entries: list[Entry]) -> None:
            found = [self._result_in(over, game, message) for _, over in reversed(entries)]
            over = storage.standing_result([one for one in found if one])
            if is_answer and not over:
                opening.open_slot(step, set_here, link)
            else:
                show(step, over or game)

        def show(step: Step, game: Game) -> None:
            if link:
                show_with(step, game, _with_message(game, message))
            else:
                opening.show(step, game)

        storage.fetch_save(step, opening.CHANNEL, set_here, on_read)

    def _result_in(self, over: Game, new: Game, message: Message | None) -> Game | None:
        """A link knows the game that it was made from, and a reply the one that it answers."""
        if over.slot == new.slot:
            return over
        if not message or over.slot.kind != FREE_PLAY or over.mode != new.mode:
            return None
        theirs, ours = message.result, result_of(over)
        is_its_link = (theirs.guesses, theirs.figures) == (ours.guesses, ours.figures)
        if (is_its_link and not message.reply_to) or message.reply_to == reference_to(ours):
            return self.as_sent(over, round_of(new).serial)
        return None

    def next_game(self, step: Step) -> None:
        opening.open_afresh(step, Slot(FREE_PLAY, step.game.mode.key))

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode) + " · " + t("Challenge")

    def heading(self, t: Translator, game: Game) -> str:
        friend = round_of(game).friend
        if round_of(game).origin == TO_SEND:
            return t("Break this code, then send it")
        if is_own_code(game):
            return t("You set this code")
        if friend is None:
            return t("A challenge")
        if not friend.won:
            return t("Your friend did not break it")
        return t.plural("Your friend took {n} guess", "Your friend took {n} guesses", friend.count)

    def scene(self, state: State) -> Scene:
        scene, friend = super().scene(state), round_of(state.game).friend
        if not state.game.guesses:
            return scene.replace(leaving="")
        if state.game.finished and friend:
            return scene.replace(rows=versus.side_by_side(state, friend))
        return scene

    def result(self, state: State) -> Html:
        """The main button is whatever the friend is waiting for."""
        t, game, friend = state.t, state.game, round_of(state.game).friend
        is_answered = bool(state.active.shared if is_reply(game) else friend)
        if is_answered:
            second, main = share_button(t), main_button("friends.next-round", t("Send one back"))
        else:
            label = t("Send your result") if is_reply(game) else t("Share")
            share = html('{icon}<span data-testid="share">{a}</span>', icon=icon("share"), a=label)
            second = button("again replay:" + game.slot.name, t("Play again"), "replay")
            main = main_button("friends.share", share)
        verdict = versus.verdict(t, result_of(game), friend) if friend else NOTHING
        return result_card(state, second, main, verdict)


def _with_message(game: Game, message: Message | None) -> Round:
    own = round_of(game)
    is_for_another = message and message.reply_to and own.friends and own.origin == RECEIVED
    if message is None or is_for_another or (game.finished and _is_own(message, game)):
        return own
    if own.origin == TO_SEND and game.finished and message.reply_to:
        own = own.replace(origin=SENT)  # Its text was copied by hand.
    return own.replace(
        friends=with_result(own.friends if own.origin == SENT else (), message.result)
    )


def _is_own(message: Message, game: Game) -> bool:
    """Whether a link is the one that this very game was shared by."""
    theirs, ours = message.result, result_of(game)
    is_alike = theirs.guesses == ours.guesses and bool(message.reply_to) == is_reply(game)
    return theirs.figures == ours.figures and (is_alike or not theirs.guesses)


class Replay(Challenge):
    """A finished challenge, played again. Its secret may be known, so it counts nowhere."""

    name, address = "replay", ""
    is_recorded = has_one_result = False

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        opening.show(step, saved or self.new_game(slot, step.facts["random"]))

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode) + " · " + t("Replay")

    def heading(self, t: Translator, game: Game) -> str:
        return t("A replay, which counts nowhere")


class Guest(Replay):
    """A code that was set on this device, and handed over. It is not the owner's game."""

    name = "guest"

    def is_begun(self, game: Game) -> bool:
        """Setting it was work, and it is nowhere else."""
        return True

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode) + " · " + t("Handed over")

    def heading(self, t: Translator, game: Game) -> str:
        return t("A challenge")

    def result(self, state: State) -> Html:
        t = state.t
        return result_card(state, NOTHING, main_button("play setter", t("Set a code")))


CHALLENGE, REPLAY, GUEST = Challenge(), Replay(), Guest()
