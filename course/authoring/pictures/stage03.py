"""The pictures of lesson 3."""

from math import cos, sin, tau

from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from game import palette
from game.actions import DIRECTION_OF, Button, Controller
from game.geometry import Box, Point
from solutions.stage03_input.controls import DEAD_ZONE, set_button, stick_button, take_action

PARK = """
    . . . . . . . . . . B B . . . . . . . .
    . . . . . . . . . . B B . . . . . . . .
    . . F F F F . . . . B B . . . . . . S S
    . . F F F F . . . . B B . . . . . . S S
    . . . . . . . . . . . . . . W W W W . .
    . . . . . . . . . . . . . . W W W W . .
    > > . . . . . . . . . . . . W W W W . .
    > > . . . . . . . . . . . . W W W W . .
"""
ARROWS = {Button.UP: "↑", Button.RIGHT: "→", Button.DOWN: "↓", Button.LEFT: "←"}


def _with_keys(sketch: Sketch, held: list[Button], size: float) -> Sketch:
    """Draw the four arrow keys under a sketch, with those that are held lit up."""
    middle, top = sketch.area.centre.x, sketch.area.bottom + size * 0.3
    for button, arrow in ARROWS.items():
        row = 0 if button is Button.UP else 1
        centre = Point(middle + DIRECTION_OF[button].dx * size, top + (row + 0.5) * size)
        down = button in held
        sketch.shade(Box.around(centre, size * 0.88), FOCUS if down else palette.SLATE, 1)
        sketch.label(arrow, centre, palette.INK if down else MUTED)
    return sketch.pad(bottom=size * 2.3)


def goal() -> Film:
    def shot(run: Run) -> Sketch:
        held = [button for button in ARROWS if DIRECTION_OF[button] is run.tank.action.direction]
        return _with_keys(run.still(), held, 10)

    script = "right 32, up 30, right 48, down 25, left 22, up 15, left 60, down 20, right 1"
    return Run(3, PARK).film(script, shot).poster(0.55)


def quarter_turn() -> Film:
    up, right = (Run(3, letter * 2 + "\n" + letter * 2).still() for letter in "^>")
    for sketch in (up, right):
        sketch.pad(2, 3.5, 8, 3.5).box(sketch.area, palette.SLATE)
    up.box(Box(7, 0, 2, 8), BAD).title("Box(7, 0, 2, 8)")
    up.arrow((0, -0.8), (7, -0.8), OTHER, both=True).label("x = 7", (3.5, -1.2), OTHER, "above")
    up.arrow((17, 8), (17, 16), GOOD, both=True).label("8", (17.5, 12), GOOD, "right")
    right.box(Box(8, 7, 8, 2), BAD).title("Box(8, 7, 8, 2)")
    right.arrow((17, 0), (17, 7), OTHER, both=True).label("y = 7", (17.3, 3.5), OTHER, "right")
    right.arrow((0, 16.8), (8, 16.8), GOOD, both=True).label("x = 8", (4, 17.2), GOOD, "below")
    return strip(up, right)


def relay() -> Sketch:
    sketch = Sketch(Box(0, 0, 86, 33))
    sketch.node("a key event", Box(1, 1, 20, 7), OTHER).node("Press", Box(42, 1, 14, 7), OTHER)
    sketch.node("Controller", Box(66, 13, 19, 7)).node("Action", Box(42, 25, 14, 7), GOOD)
    sketch.node("the tank", Box(1, 25, 20, 7), GOOD)
    sketch.arrow((22, 4.5), (41, 4.5), MUTED).label("read_key", (31, 4), side="above")
    sketch.line((57, 4.5), (75.5, 4.5), color=MUTED).arrow((75.5, 4.5), (75.5, 12), MUTED)
    sketch.line((75.5, 21), (75.5, 28.5), color=MUTED).arrow((75.5, 28.5), (57, 28.5), MUTED)
    sketch.label("set_button", (67, 4), side="above").label("take_action", (67, 29.3), side="below")
    sketch.arrow((41, 28.5), (22, 28.5), MUTED).label("move_tanks", (31.5, 29.3), side="below")
    sketch.line((1, 16.5), (64, 16.5), color=palette.SLATE, dashed=True)
    sketch.label("whenever a finger moves", (32, 15.5), OTHER, "above")
    return sketch.label("once in every tick", (32, 17.5), GOOD, "below")


def newest() -> Film:
    def drive(newest_wins: bool) -> Film:
        run, controller = Run(3, "..........\n" * 3 + "^^........\n" * 2), Controller()
        changes = {
            6: (Button.UP, True),
            14: (Button.RIGHT, True),
            44: (Button.RIGHT, False),
            56: (Button.UP, False),
        }
        frames = []
        for tick in range(60):
            if tick in changes:
                set_button(controller, *changes[tick])
            action = take_action(controller)
            if not newest_wins and Button.UP in controller.held:
                action = action._replace(direction=DIRECTION_OF[Button.UP])
            run.match.tick([action])
            sketch = _with_keys(run.still(), controller.held, 9)
            names = ", ".join(button.name for button in controller.held)
            frames.append(sketch.caption(f"held = [{names}]"))
        return Film(frames, fps=15)

    return strip(
        drive(False).wrong("The first if wins"), drive(True).right("The newest wins")
    ).poster(0.55)


def tap() -> Sketch:
    sketch = Sketch(Box(-17, -6, 86, 24))
    for name, y, until, color in (("held", 3, 30, OTHER), ("tapped", 12, 36, FOCUS)):
        sketch.line((0, y), (68, y), color=palette.SLATE).label(name, (-1, y), color, "left")
        sketch.shade(Box(14, y - 2.2, until - 14, 4.4), color, 1)
        sketch.label("FIRE", (22, y), palette.INK)
    for number, x in enumerate((8, 36, 64), 1):
        sketch.line((x, -1.5), (x, 17), color=TEXT, dashed=True, width=2)
        sketch.label(f"tick {number}", (x, -2), side="above")
    sketch.dot((36, 3), BAD).label("missed", (37.5, 3), BAD, "right", plate=True)
    return sketch.dot((36, 12), GOOD).label("seen", (37.5, 12), GOOD, "right", plate=True)


def stick() -> Film:
    def pushed(x: float, y: float) -> Sketch:
        sketch = Sketch(Box(-2.4, -1.05, 4.8, 2.1)).circle((0, 0), 1, MUTED, 0.08)
        dead = Box.around(Point(0, 0), 2 * DEAD_ZONE)
        sketch.shade(dead, BAD, 0.25).box(dead, BAD)
        for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            sketch.line((dx * DEAD_ZONE, dy * DEAD_ZONE), (dx * 0.7, dy * 0.7), color=MUTED)
        button = stick_button(x, y)
        for each, way in DIRECTION_OF.items():
            sketch.label(
                ARROWS[each], (way.dx * 0.6, way.dy * 0.6), GOOD if each is button else MUTED
            )
        sketch.line((0, 0), (x, y)).circle((x, y), 0.09, FOCUS, 1)
        sketch.label(f"x = {x:+.1f}", (-2.2, -0.15), side="right")
        sketch.label(f"y = {y:+.1f}", (-2.2, 0.15), side="right")
        return sketch.label(repr(button), (1.75, 0), GOOD if button else BAD)

    # The stick spirals out from the middle, and then goes once round the rim.
    path = [(min(0.88, step / 45), -step / 60 * tau) for step in range(3, 106)]
    return Film(
        (pushed(reach * cos(turn), reach * sin(turn)) for reach, turn in path), fps=15
    ).poster(0.55)
