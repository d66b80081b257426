"""The pictures of the testing project, played on its starters and their bugs."""

import sys
from itertools import pairwise

from course.authoring.bug_reports import SCRIPTS, yard_with
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Sketch, strip
from game.geometry import Box
from solutions.testing.rules import medal


def goal() -> Film:
    run = yard_with("bombs").play("up 70, right 55")
    script = "build, right 9, build, right 9, build, right 35, wait 75"
    return run.film(script, lambda run: run.still(Box(24, 48, 176, 64)), every=2)


def shells() -> Film:
    def film(drive: str, area: Box) -> Film:
        taps = "wait 8, " + "fire, wait 7, " * 4 + "wait 10"
        return yard_with("shells").play(drive).film(taps, lambda run: run.still(area), speed=0.5)

    near = film("right 80, wait 12", Box(0, 172, 208, 32)).right("Four taps, four bullets")
    far = film("up 40, right, wait 55", Box(0, 108, 208, 32)).wrong("Four taps, one bullet")
    return strip(near, far, columns=1).poster(0.8)


def halving() -> Sketch:
    run = yard_with("coins")
    mod = sys.modules["solutions.mod_coins"]
    coins = run.world.state(mod.Coins)
    holds = [True, *(coins.taken + len(coins.lying) == 12 for _ in run.ticks(SCRIPTS["coins"]))]
    good, bad = 0, len(holds) - 1
    sketch = Sketch(Box(-20, 0, bad + 40, 190))
    for y in range(32, 190, 45):
        middle = (good + bad) // 2
        words, color = ("true", GOOD) if holds[middle] else ("false", BAD)
        sketch.line((0, y), (len(holds), y), color=MUTED, width=2)
        sketch.shade(Box(good, y - 5, bad - good, 10), FOCUS, 0.8).dot((middle, y), color)
        sketch.label(f"tick {middle}: {words}", (middle, y - 5), color, "above")
        good, bad = (middle, bad) if holds[middle] else (good, middle)
    return sketch.caption("The bug is somewhere in the yellow part.")


def borders() -> Sketch:
    sketch = Sketch(Box(-200, 0, 12_400, 2600))
    edges = [0, *(n for n in range(1, 12_000) if medal(n) != medal(n - 1)), 12_000]
    colors = (MUTED, (205, 127, 50), TEXT, FOCUS)
    for (low, high), color in zip(pairwise(edges), colors, strict=True):
        sketch.shade(Box(low, 1200, high - low, 500), color, 0.6)
        sketch.label(medal(low), ((low + high) / 2, 1750), color, "below")
    for x, words, side in ((4880, "4999", -500), (5120, "5000", 500)):
        sketch.dot((x, 1450), GOOD).label(words, (x + side, 1100), GOOD, "above")
    return sketch.dot((7500, 1450), OTHER).label("7500", (7500, 1100), OTHER, "above")
