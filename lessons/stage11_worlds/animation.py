"""Choosing which frame of the atlas to show."""

from math import ceil, floor

from game.entities import Tank
from game.errors import NotWrittenYet
from game.kinds import ARMOUR, BOSS

TREAD_STEP = 2


def frame_at(age: int, frames: int, ticks_per_frame: int, loop: bool) -> int:
    """Return the number of the frame that an animation shows when it is `age` ticks old.

    It has `frames` frames, numbered from 0, and each lasts `ticks_per_frame` ticks. After the last
    one, it starts again if `loop` is true, and otherwise stays on the last one.

    >>> [frame_at(age, frames=3, ticks_per_frame=2, loop=True) for age in range(8)]
    [0, 0, 1, 1, 2, 2, 0, 0]
    """
    raise NotWrittenYet("frame_at")


def tank_frame(tank: Tank, flash: bool) -> str:
    """Return the name of the frame for a living tank, such as `"player1star2_left_0"`.

    A name is `tank.kind.name` and an ending, then the `facing.name` in small letters, then the
    tread, with `_` between the three. The ending is the first of these that applies, or nothing:

    - `flash`, if `flash` is true and the tank `carries_pick_up`, unless its kind is `BOSS`;
    - `star` and the number of `gun.stars`, if it has any;
    - for the kind `ARMOUR`, the quarters of `max_health` that its `health` is, rounded up, if
      that is less than 4.

    Treads move with the tank and not with the clock. The tread is 0 if `box.x + box.y` holds an
    even number of whole `TREAD_STEP`s, and 1 if it holds an odd number.
    """
    raise NotWrittenYet("tank_frame")
