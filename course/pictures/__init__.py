"""The toolkit that draws the pictures of the lessons and the manual from the real game.

The notebooks use it too. docs/contributing/lessons.md describes it.
"""

from course.pictures.film import Film, strip
from course.pictures.run import Run, snapshot
from course.pictures.sketch import Sketch
from course.pictures.style import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT

__all__ = [
    "BAD",
    "FOCUS",
    "GOOD",
    "MUTED",
    "OTHER",
    "TEXT",
    "Film",
    "Run",
    "Sketch",
    "snapshot",
    "strip",
]
