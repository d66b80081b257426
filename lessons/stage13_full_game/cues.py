"""Deciding what is heard. Nothing here makes a sound."""

from collections.abc import Sequence

from game.errors import NotWrittenYet
from game.sound import EFFECTS, JINGLES, Cue

MOST_EFFECTS = 3


def choose_cues(wanted: Sequence[str]) -> list[Cue]:
    """Return the cues to play, in any order, given the names of all the sounds a tick asked for.

    - A name in `EFFECTS` gives `Cue(name)`, once however often it is wanted: five copies at once
      would only be five times as loud. Keep `MOST_EFFECTS` of them at most, preferring those
      that come earlier in `EFFECTS`.
    - A name in `JINGLES` gives `Cue(name, jingle=True)`. Jingles never overlap, so keep only the
      one that comes last in `wanted`. It does not count as a sound effect.

    >>> choose_cues(["shot", "jingle_title", "shot", "jingle_start"])
    [Cue(name='shot', jingle=False), Cue(name='jingle_start', jingle=True)]
    """
    raise NotWrittenYet("choose_cues")
