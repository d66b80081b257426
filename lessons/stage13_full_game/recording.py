"""Replays. The same seed and the same actions give the same game, so actions are all we keep."""

from collections.abc import Sequence

from game.actions import Action
from game.errors import NotWrittenYet
from game.replays.tape import Actions, Run, Tape


def record_actions(runs: list[Run], actions: Sequence[Action]) -> None:
    """Add one tick's `actions`, one for each player, to the end of a recording.

    People hold a key for many ticks, so a recording is a list of `Run(actions, ticks)`. If the
    last run has these same actions, add 1 to its `ticks`, in place. Otherwise add a new run of
    1 tick.

    A run keeps its actions as a tuple. `actions` may be a list, which the caller goes on to change.
    """
    raise NotWrittenYet("record_actions")


def next_actions(tape: Tape) -> Actions | None:
    """Return the actions for the next tick of a recording, or None once it has all been played.

    The run being played is `tape.runs[tape.index]`, and `tape.used` is how many of its `ticks`
    have been played. Return its `actions`, and add 1 to `used`. As soon as that uses the run up,
    move `index` to the next run and set `used` to 0.

    When `index` is past the last run, change nothing. Never change the runs themselves: the
    replay may be watched again.
    """
    raise NotWrittenYet("next_actions")
