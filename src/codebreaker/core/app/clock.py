"""The game's clock: it adds up the shell's monotonic time while the rows can be seen."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.step import Step
from codebreaker.core.game.game import MAX_SECONDS
from codebreaker.core.store import keys
from codebreaker.core.store.games import dump_clock

# A running clock ticks every second, so a longer silence means that the machine slept.
_LONGEST_GAP = 5000
_IDLE_TICK = 15_000


def advance(step: Step) -> None:
    since, game = step.state.running_since, step.game
    if since is not None and 0 < step.facts["now"] - since <= _LONGEST_GAP:
        later = game.replace(
            elapsed=min(game.elapsed + step.facts["now"] - since, MAX_SECONDS * 1000)
        )
        step.active = step.active.replace(game=later)


def store(step: Step) -> None:
    game = step.game
    if game.elapsed > step.active.stored_elapsed:
        step.active = step.active.replace(stored_elapsed=game.elapsed)
        step.write(keys.CLOCKS + game.slot.text, dump_clock(game))


def keep_time(step: Step) -> None:
    """Start or stop the clock to suit the new state, and ask for the next tick."""
    state, game, visible = step.state, step.game, step.facts["visible"]
    in_play = kind_of(game).has_clock(game) and game.started and game.status == "playing"
    running = visible and in_play and state.is_on_board
    state.running_since = step.facts["now"] if running else None
    if not running or game.seconds > step.active.stored_elapsed // 1000:
        store(step)
    if running:
        step.do({"type": "wake", "after": 1000 - game.elapsed % 1000})
    elif visible:
        step.do({"type": "wake", "after": min(_IDLE_TICK, 1000 * max(state.to_midnight, 1))})


def set_paused(step: Step, paused: bool) -> None:
    t, game = step.state.t, step.game
    if kind_of(game).can_pause(game) and not game.finished and game.paused != paused:
        screens.go_to_board(step)
        storage.save(step, game.replace(paused=paused))
        step.active = step.active.replace(has_just_paused=paused)
        step.announce(t("Paused") if paused else t("The game goes on."))
