"""The picture in the contributor's guide."""

from course.pictures import FOCUS, GOOD, MUTED, OTHER, Sketch
from game.geometry import Box


def architecture() -> Sketch:
    """Return the three packages, top to bottom as imports run, and a key's way through the last."""
    sketch = Sketch(Box(0, 0, 864, 600))
    sketch.node("course/\nthe tanks command: check, learn, grade, play", Box(0, 0, 864, 90), GOOD)

    sketch.arrow((210, 94), (210, 146), MUTED).arrow((654, 94), (654, 146), MUTED)
    sketch.label("loads either one", (432, 120), MUTED)
    sketch.node("solutions/\n13 stages, finished", Box(0, 150, 340, 90))
    sketch.node("lessons/\nthe student's copy", Box(524, 150, 340, 90))
    sketch.arrow((350, 212), (514, 212), MUTED).label("starters", (432, 206), MUTED, "above")

    sketch.arrow((210, 244), (210, 296), MUTED).arrow((654, 244), (654, 296), MUTED)
    sketch.label("a Cartridge of functions", (432, 270), FOCUS)
    sketch.node("", Box(0, 300, 864, 298), MUTED).label("game/", (10, 328), side="right")
    parts = ["Session\ndevices", "Console\nclock", "Program\nscreens", "Match\nsteps"]
    for place, words in enumerate(parts):
        box = Box(24 + 218 * place, 362, 162, 90)
        sketch.node(words, box, OTHER)
        if place:
            sketch.arrow((box.x - 50, box.centre.y), (box.x - 6, box.centre.y), MUTED)
    sketch.node("World", Box(678, 510, 162, 64), OTHER).arrow((759, 456), (759, 506), MUTED)
    sketch.node("Canvas", Box(24, 510, 162, 64), OTHER).arrow((105, 506), (105, 456), MUTED)
    return sketch.arrow((672, 542), (192, 542), MUTED).label("painters", (432, 538), FOCUS, "above")
