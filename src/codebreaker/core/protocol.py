"""Every event that the core takes and every effect that it asks for, with their payloads.

This module is types alone, and never reaches the page. `scripts/write_protocol.py` makes the
shell's types from it.
"""

from typing import Any, Literal, NotRequired, TypedDict

Texts = dict[str, str | None]  # stored values by key; None where there is none
Item = tuple[str, str]  # a key and its stored value


class Facts(TypedDict):
    """What comes with every event, since the core reads no clock, generator or storage itself."""

    now: int  # monotonic milliseconds
    moment: str  # the local time with its offset
    toMidnight: int  # seconds
    random: str  # 128 bits from the cryptographic generator, in hexadecimal
    visible: bool
    isWide: bool  # the screen has room for the notes beside the board
    storage: Literal["ok", "full", "blocked"]
    changed: Texts  # the watched values that another tab has changed


# Events


class Start(TypedDict):
    """The runtime is up."""

    type: Literal["start"]
    language: str  # the browser's choice among ours
    address: str  # the page's, without its fragment
    link: str  # the fragment, decoded, and cut off after 4,000 characters
    savesFiles: bool  # an in-app browser may not
    vibrates: bool
    entry: str  # what `Navigate` left in this entry of the browser's history, if anything


class Key(TypedDict):
    """A key went down."""

    type: Literal["key"]
    key: str
    code: str
    repeat: bool
    modified: bool  # Ctrl, Alt or Meta is down
    command: bool  # Ctrl or Meta is, without Alt
    shift: bool
    composing: bool
    focus: Literal["page", "control", "grid", "field"]  # a control or grid only by keyboard
    early: bool  # it came before the game was drawn


class Press(TypedDict):
    """A control was worked."""

    type: Literal["press"]
    action: str  # its `data-do`; then, for a form, a list or a file, the text, choice or size
    target: str  # its id
    isDoubleTap: bool  # it is the second tap of one
    scroll: int  # how far the page is scrolled
    early: bool


class Tick(TypedDict):
    """Time has passed, or something in the facts has changed."""

    type: Literal["tick"]


class Return(TypedDict):
    """The page is in sight again."""

    type: Literal["return"]


class Arrive(TypedDict):
    """Back, Forward or a new fragment has led to another entry of the browser's history."""

    type: Literal["arrive"]
    link: str
    entry: str


class Reply(TypedDict):
    """The answer to an `Ask`."""

    type: Literal["reply"]
    ticket: int
    answer: object


Event = Start | Key | Press | Tick | Return | Arrive | Reply


# Requests, each followed by its answer


class Later(TypedDict):
    """Answers with nothing, in a later task: the next one, or when it is idle and in sight."""

    type: Literal["later"]
    idle: bool


class Read(TypedDict):
    """Answers at once with `Texts`. A value too long to be ours reads as damaged."""

    type: Literal["read"]
    keys: list[str]


class Add(TypedDict):
    """Stores the items whose keys are free, at once."""

    type: Literal["add"]
    items: list[Item]
    mayWait: bool  # in memory, if storage is full. Otherwise it stops, and leaves room to play


class Added(TypedDict):
    added: list[int]  # the places of those stored
    taken: list[tuple[int, str]]  # the places of the others, with the values in their way
    checksum: int  # of those stored
    full: bool


class Scan(TypedDict):
    """One page of the values under a prefix that contain all of some texts, the highest first."""

    type: Literal["scan"]
    prefix: str
    containing: list[str]
    skip: int
    take: int


class Scanned(TypedDict):
    items: list[Item]
    count: int
    checksum: int  # of them all; the checksums of two sets of values add up


class Feed(TypedDict):
    """Answers again and again, with the values under a prefix that contain all of some texts."""

    type: Literal["feed"]
    prefix: str
    containing: list[str]


class FeedFile(TypedDict):
    """Answers again and again, with a part of the file that was read last."""

    type: Literal["feed-file"]
    part: Literal["items", "values"]


class Batch(TypedDict):
    items: list[Any]
    done: int
    total: int
    checksum: int


class Erase(TypedDict):
    """Removes every value under a prefix, and then answers with nothing."""

    type: Literal["erase"]
    prefix: str


class ReadFile(TypedDict):
    """Decodes the chosen file as JSON, and keeps its two long parts for `FeedFile`."""

    type: Literal["read-file"]
    envelope: list[str]  # the outer fields to answer with
    values: str  # the field whose members are fed as keys with their texts
    items: str  # the field that holds the long list
    fields: list[str]  # the fields to keep of each of its items


class FileRead(TypedDict):
    start: str | None  # its first characters; None if it could not be opened
    envelope: dict[str, Any] | None  # None if it is not JSON
    garbled: bool  # it is neither UTF-8, nor UTF-16 with a byte-order mark
    length: int | None  # of its longer part; None if it has no list of items


class Share(TypedDict):
    """Offers a text to the share sheet or the clipboard. Answers with a `Shared`."""

    type: Literal["share"]
    text: str


Shared = Literal["shared", "cancelled", "copied", "shown"]


NumberedRow = tuple[int, int, int]  # a guess by its index among the codes; solid and hollow pegs


class House(TypedDict):
    """A position under house rules, which stands in for the start of the game."""

    rows: list[tuple[list[int], int, int]]  # symbols from 0, with -1 for a blank; and their pegs
    secretRepeats: bool
    firstCode: int  # no secret or advice is lower


class Question(TypedDict):
    """What the worker is asked of a position. Some code must fit the rows, the played one too."""

    board: tuple[int, int, bool]  # cells, symbols, and whether they may repeat
    house: House | None
    rows: list[NumberedRow]
    played: NumberedRow | None  # a row after those, to be totalled
    exactUpTo: int  # with more codes left than this, totals are estimated
    wantsCertain: bool
    dodges: bool  # each guess gets the pegs that leave the most codes


class Classes(TypedDict):
    """How a guess splits the codes left."""

    guess: int
    classes: list[tuple[int, int, int]]  # solid pegs, hollow pegs, and how many codes give them


class Totalled(TypedDict):
    split: Classes
    total: int | None  # None for a guess that leaves the codes as they were
    rest: int  # the least total of the codes that its pegs leave
    left: list[int]  # those codes, if they are eight or fewer


class Answer(TypedDict):
    method: Literal["exact", "lookahead", "sampled"]
    least: int  # the total of the best guess; if the code dodges, the guesses that it needs
    lowest: Classes  # the lowest code left
    best: Classes
    certain: Classes | None  # a guess whose pegs tell every code apart, if one is wanted and found
    played: Totalled | None


class Search(TypedDict):
    """Puts a question to the worker, ending any that it is busy with."""

    type: Literal["search"]
    question: Question


class Searched(TypedDict):
    found: Answer | None  # None if the worker failed or hung


Messages = dict[str, str | list[str]]  # by their English text; a list holds plural forms


class Locale(TypedDict):
    """How a language writes numbers and dates."""

    name: str  # its own
    plurals: str  # the index of the plural form, for each count below 200
    group: str
    point: str
    months: list[str]
    shortMonths: list[str]
    weekdays: list[str]
    longWeekdays: list[str]


Request = Later | Read | Add | Scan | Feed | FeedFile | Erase | ReadFile | Share | Search


# Effects


class Ask(TypedDict):
    """A request, which ends any earlier one on its channel."""

    type: Literal["ask"]
    channel: str
    ticket: int
    request: Request


class Stop(TypedDict):
    """Ends the request on a channel."""

    type: Literal["stop"]
    channel: str


class Write(TypedDict):
    """Stores a value, or removes it. What does not fit waits in memory, in order."""

    type: Literal["write"]
    key: str
    text: str | None
    isCache: NotRequired[bool]  # while it waits, it holds no other write up


class Move(TypedDict):
    """Gives a stored value another key."""

    type: Literal["move"]
    key: str
    to: str


class LeaveAlone(TypedDict):
    """From now on the key reads as empty, and writes to it stay in memory."""

    type: Literal["leave-alone"]
    key: str


class Watch(TypedDict):
    """Chooses the keys that `changed` reports."""

    type: Literal["watch"]
    seen: list[str]  # the core knows their values
    unseen: list[str]  # it takes them to be empty


class Download(TypedDict):
    """Adds text to the file being written. The first piece begins it, and a name ends it.

    A browser that saves no files gets the text in the field `file-text` instead.
    """

    type: Literal["download"]
    text: str
    first: bool
    name: str


class DownloadStored(TypedDict):
    """Downloads the values under a prefix, as they are."""

    type: Literal["download-stored"]
    prefix: str
    name: str


class Navigate(TypedDict):
    """Goes `back` some entries of the browser's history, then adds one or rewrites that one."""

    type: Literal["navigate"]
    back: int
    push: bool
    link: str
    entry: str


class Focus(TypedDict):
    """After the next drawing, gives an element the focus."""

    type: Literal["focus"]
    id: str
    isByKey: NotRequired[bool]  # so the next key is for that element


class Scroll(TypedDict):
    """After the next drawing, scrolls the page."""

    type: Literal["scroll"]
    to: int


class Announce(TypedDict):
    """Tells a screen reader."""

    type: Literal["announce"]
    text: str


class Vibrate(TypedDict):
    """Buzzes and rests for these milliseconds in turn, where the device can."""

    type: Literal["vibrate"]
    pattern: list[int]


class Sound(TypedDict):
    """Plays quiet notes in turn."""

    type: Literal["sound"]
    pitches: list[int]  # in semitones above the A of 440 Hz
    length: int  # of each, in milliseconds


class Wake(TypedDict):
    """Sends a `Tick` after some milliseconds, in place of the one asked for earlier."""

    type: Literal["wake"]
    after: int


class Signal(TypedDict):
    """An effect with no payload."""

    type: Literal[
        "ready",  # the first game is open: draw it, and let input in
        "cancel-key",  # the key was the game's, and not the browser's
        "release-focus",  # Enter no longer belongs to the focused control
        "more-to-come",  # drawing may wait for the next few events
        "persist",  # ask the browser for lasting storage
    ]


Effect = (
    Ask
    | Stop
    | Write
    | Move
    | LeaveAlone
    | Watch
    | Download
    | DownloadStored
    | Navigate
    | Focus
    | Scroll
    | Announce
    | Vibrate
    | Sound
    | Wake
    | Signal
)
