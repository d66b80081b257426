"""The functions that stage 13 hands to the screens."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.replays.tape import NextActions, RecordActions
from game.scenes import Scene, Signal, Situation
from game.scores import Score, Tally
from game.sound import Cue
from game.world import World


class Tasks(NamedTuple):
    """Each is explained where it is written, in `stage13_full_game`."""

    next_scene: Callable[[Scene, Signal, Situation], Scene]
    settle_tally: Callable[[World], list[Tally]]
    add_score: Callable[[Sequence[Score], Score], Sequence[Score]]
    choose_cues: Callable[[Sequence[str]], Sequence[Cue]]
    record_actions: RecordActions
    next_actions: NextActions
