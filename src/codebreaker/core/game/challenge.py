"""A secret that two people play: one game and one result for each code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, remember
from codebreaker.core.game.challenge_links import read_message, reference_to
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import Kind, ResultButton, playable_mode
from codebreaker.core.game.results import (
    is_number,
    parse_results,
    result_of,
    results_words,
    with_result,
)
from codebreaker.core.game.slots import FREE_PLAY, LONGEST_TEXT, NoSuchGameError, Slot
from codebreaker.core.registry import has_feature
from codebreaker.core.rules.challenge import SERIALS, challenge_code, parse_challenge

if TYPE_CHECKING:
    from codebreaker.core.game.challenge_links import Message
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Ending
    from codebreaker.core.game.results import Result
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator

# Where a round began: with a friend; here, and it is not yet shared; here, and it is.
RECEIVED, TO_SEND, SENT = "", "new", "sent"
SENT_NOTE = SENT + '"'  # how the note of a sent challenge ends, in the text of its save
SETTER = "setter"  # the kind that keeps the codes that were set here


class Round(Value):
    """What a challenge keeps besides its rows."""

    serial: int = 0
    origin: str = RECEIVED
    friends: tuple[Result, ...] = ()  # the sender's; or every reply, if it was sent from here


def round_of(game: Game) -> Round:
    return game.details if isinstance(game.details, Round) else Round()


def is_reply(game: Game) -> bool:
    """Whether to share the game is to answer whoever sent it."""
    return game.slot.kind == Challenge.name and round_of(game).origin == RECEIVED


def is_own_code(game: Game) -> bool:
    """Whether it is an unplayed challenge that was set here: nothing else begins as assisted."""
    return game.assisted and not (game.guesses or game.hint)


@remember(2)
def decode_challenge(text: str) -> tuple[Mode, str, int]:
    """The mode, secret and serial of the code in a text. Raises NoSuchGameError."""
    if len(text) > LONGEST_TEXT:
        raise NoSuchGameError("length")
    found = parse_challenge(text)
    mode = playable_mode(found[0]) if found else None
    if not (found and mode and found[1] < mode.board.size):
        raise NoSuchGameError("challenge")
    return mode, mode.board.code_at(found[1]), found[2]


def message_in(link: str, code: str) -> Message | None:
    """Raises NoSuchGameError."""
    mode, secret, _ = decode_challenge(code)
    return read_message(link, code, mode, secret)


def _readable_message(link: str, code: str) -> Message | None:
    try:
        return message_in(link, code)
    except NoSuchGameError:
        return None


class Challenge(Kind):
    name = "challenge"
    has_one_result = True

    def slot_named(self, name: str) -> Slot:
        return self.slot_of(*decode_challenge(name))

    def slot_of(self, mode: Mode, secret: str, serial: int) -> Slot:
        return Slot(self.name, challenge_code(mode.board, secret, serial))

    def slots_to_try(self, slot: Slot, moment: str) -> list[Slot]:
        return [slot] + [Slot(SETTER, slot.name)] * (self is KIND and has_feature(SETTER))

    def choose(self, saved: list[Game | None], moment: str, link: str) -> int:
        """A reply to a code that was set here is for its setter to read, not to play.

        So is the code itself, once a backup has left its assisted game behind.
        """
        was_set = saved[-1] if len(saved) > 1 else None
        message = was_set and _readable_message(link, was_set.slot.name)
        return int(bool(was_set and (not saved[0] or (message and message.reply_to))))

    def slot_for_stray(self, new: Game, link: str) -> Slot | None:
        """A reply is to be read, and never played: whoever opens it knows the secret."""
        message = _readable_message(link, new.slot.name)
        is_stray = message and message.reply_to and has_feature(SETTER)
        return Slot(SETTER, new.slot.name) if is_stray else None

    def next_slot(self, game: Game) -> Slot:
        return Slot(FREE_PLAY, game.mode.key)

    def new_game(self, slot: Slot, random: str) -> Game:
        mode, secret, serial = decode_challenge(slot.name)
        return begin_game(slot, mode, secret, random).replace(details=Round(serial=serial))

    def as_sent(self, game: Game, serial: int) -> Game:
        """A game of the player's own, as the challenge that sharing it makes."""
        slot = self.slot_of(game.mode, game.secret, serial)
        return game.cleared().replace(slot=slot, details=Round(serial=serial, origin=SENT))

    def with_link(self, game: Game, link: str) -> Game:
        """Always a new game, so that an opened challenge is saved, and can be listed."""
        message, own = message_in(link, game.slot.name), round_of(game)
        is_for_another = message and message.reply_to and own.friends and own.origin == RECEIVED
        if message is None or is_for_another or (game.finished and _is_own(message, game)):
            return game.replace()
        if own.origin == TO_SEND and game.finished and message.reply_to:
            game = game.replace(details=own.replace(origin=SENT))  # Its text was copied by hand.
        kept = own.friends if self.is_sent(game) else ()
        return self.with_friends(game, with_result(kept, message.result))

    def result_in(self, finished: Game, new: Game, link: str) -> Game | None:
        """A link knows the game that it was made from, and a reply the one that it answers."""
        if finished.slot == new.slot:
            return finished
        message, result = _readable_message(link, new.slot.name), result_of(finished)
        if not message or finished.slot.kind != FREE_PLAY or finished.mode != new.mode:
            return None
        is_its_link = not message.reply_to and message.result.guesses == result.guesses
        is_its_link = is_its_link and message.result.figures == result.figures
        if is_its_link or message.reply_to == reference_to(result):
            return self.as_sent(finished, round_of(new).serial)
        return None

    def friends(self, game: Game) -> tuple[Result, ...]:
        return round_of(game).friends

    def with_friends(self, game: Game, results: tuple[Result, ...]) -> Game:
        return game.replace(details=round_of(game).replace(friends=results))

    def is_sent(self, game: Game) -> bool:
        return round_of(game).origin == SENT

    def has_result(self, game: Game, summary: Summary) -> bool | None:
        # Version 1's summary listed none, so its silence proves nothing.
        return self.has_one_result and (game.slot.name in summary.challenges or None)

    def dump_note(self, game: Game) -> str:
        """The friends' results, `#` with the serial, and the origin: each if there is one."""
        own = round_of(game)
        serial = [f"#{own.serial}"] * bool(own.serial)
        return " ".join(results_words(own.friends) + serial + [own.origin]).strip()

    def restore(self, game: Game, note: str) -> Game | None:
        words = note.split()
        origin = words.pop() if words and words[-1] in (TO_SEND, SENT) else RECEIVED
        number = words.pop()[1:] if words and words[-1][0] == "#" else "0"
        friends = parse_results(words, game.mode, game.secret)
        if not (game.secret and is_number(number) and int(number) <= SERIALS) or friends is None:
            return None
        details = Round(serial=int(number), origin=origin, friends=friends)
        return game.replace(slot=self.slot_of(game.mode, game.secret, int(number)), details=details)

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-play",)

    def label(self, t: Translator, game: Game) -> str:
        return t("Challenge")

    def greeting(self, t: Translator, game: Game) -> str:
        friend = self.friend(game)
        if round_of(game).origin == TO_SEND:
            return t("Break this code, then send it")
        if is_own_code(game):
            return t("You set this code")
        if friend is None:
            return t("A challenge")
        if not friend.won:
            return t("Your friend did not break it")
        return t.plural("Your friend took {n} guess", "Your friend took {n} guesses", friend.count)

    def result_buttons(self, t: Translator, game: Game, ending: Ending) -> list[ResultButton]:
        again, back = "again replay:" + game.slot.name, t("Back to {mode}", mode=ending.mode_name)
        return [
            ResultButton(action=again, label=t("Play again"), test_id="replay", is_wide=False),
            ResultButton(action="new", label=back, test_id="new-game", is_wide=False),
        ]


def _is_own(message: Message, game: Game) -> bool:
    """Whether a link is the one that this very game was shared by."""
    theirs, ours = message.result, result_of(game)
    is_alike = theirs.guesses == ours.guesses and bool(message.reply_to) == is_reply(game)
    return theirs.figures == ours.figures and (is_alike or not theirs.guesses)


KIND = Challenge()
