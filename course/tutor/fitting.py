"""Make a screen fit its terminal, giving up first what matters least."""

from itertools import groupby
from math import ceil

from rich.text import Text

PICTURE = "    "
"""Pictures, code and printed text are indented this far."""
CUT = Text(f"{PICTURE}… (a taller window shows more)", "dim")


def fit(blocks: list[Text], strip: Text, width: int, height: int) -> Text:
    """Join the blocks, with `strip` under the first, in at most `height` rows.

    The strip goes first, then the ends of the longest pictures, then blank lines, and only then
    words. The heading and the last block, which names the keys, always stay.
    """

    def excess(lines: list[Text]) -> int:
        return sum(max(1, ceil(line.cell_len / width)) for line in lines) - height

    heading, *lines = Text("\n\n").join(filter(None, blocks)).split("\n", allow_blank=True)
    if excess(whole := [heading, *strip.split("\n"), *lines]) <= 0:
        return Text("\n").join(whole)
    lines.insert(0, heading)
    while excess(lines) > 0 and _shorten_a_picture(lines, longer_than=10):
        pass
    while excess(lines) > 0 and (blank := [n for n, line in enumerate(lines) if not line]):
        del lines[blank[0]]
    while excess(lines) > 0 and _shorten_a_picture(lines, longer_than=3):
        pass
    while excess(lines) > 0 and len(lines) > 3:
        lines[-3:-1] = [CUT]
    return Text("\n").join(lines)


def _shorten_a_picture(lines: list[Text], longer_than: int) -> bool:
    """Take a row off the end of the longest picture, and return whether there was one."""
    numbers = range(len(lines))
    runs = groupby(numbers, key=lambda number: lines[number].plain.startswith(PICTURE))
    longest = max((list(run) for is_picture, run in runs if is_picture), key=len, default=[])
    if len(longest) <= longer_than:
        return False
    lines[longest[-2] : longest[-1] + 1] = [CUT]
    return True
