"""The pictures of lesson 1."""

from functools import partial

from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, snapshot, strip
from game import palette
from game.geometry import Box, Point
from game.level import Mode
from game.levels import campaign
from game.screen import FIELD_AREA, SCREEN
from game.steps import Layers
from game.timing import TICK_SECONDS
from solutions.stage01_loop.display import draw_layers, field_to_screen, fit_window
from solutions.stage01_loop.motion import interpolate, ticks_due


def goal() -> Film:
    def on_the_grid(run: Run) -> Sketch:
        square = run.world.blocks[0].box
        return (
            run.still().grid().shade(square, palette.ORANGE, 1).shade(square.grown(-1.5), FOCUS, 1)
        )

    today = Run(1).film("wait 192", on_the_grid, every=2)
    later = Run(13, campaign(Mode.CLASSIC)[4], seed=4).play("bot 300").film("bot 192", every=2)
    return strip(today.title("Today"), later.title("The same loop, later")).poster(0.85)


def loop() -> Film:
    steps = {
        "1. Wait": Box(2, 1, 24, 8),
        "2. Get events": Box(38, 1, 24, 8),
        "3. Do the frame": Box(38, 18, 24, 8),
        "4. Show it": Box(2, 18, 24, 8),
    }

    def at(now: str) -> Sketch:
        sketch = Sketch(Box(0, 0, 86, 27))
        for name, box in steps.items():
            sketch.node(name, box, FOCUS if name == now else palette.SLATE)
        sketch.arrow((27, 5), (37, 5), MUTED).arrow((50, 10), (50, 17), MUTED)
        sketch.arrow((37, 22), (27, 22), MUTED).arrow((14, 17), (14, 10), MUTED)
        sketch.line((63, 5), (76, 5), color=BAD).arrow((76, 5), (76, 17), BAD)
        sketch.label("QUIT", (69.5, 4.5), BAD, "above")
        return sketch.node("return", Box(68, 18, 16, 8), BAD)

    return Film(map(at, steps), fps=1 / 1.2).poster(0.7)


def fit() -> Film:
    def window(width: int, height: int) -> Sketch:
        scale, left, top = fit_window(width, height)
        frame = Box(0, 0, width, height)
        picture = Box(left, top, SCREEN.w * scale, SCREEN.h * scale)
        sketch = Sketch(frame).shade(frame, OTHER, 0.2).box(frame, OTHER)
        sketch.shade(picture, palette.FLOOR, 1).box(picture)
        sketch.label(f"× {scale:g}", picture.centre, FOCUS)
        if left > top:
            sketch.arrow((0, height / 2), (left, height / 2), TEXT, both=True)
            sketch.label("left", (left / 2, height / 2 - 20), side="above")
        else:
            sketch.arrow((width / 2, 0), (width / 2, top), TEXT, both=True)
            sketch.label("top", (width / 2 + 20, top / 2), side="right")
        return sketch.title(f"{width} by {height}")

    return strip(
        window(1000, 432).caption("The height runs out first."),
        window(576, 760).caption("The width runs out first."),
    )


def race() -> Film:
    lanes = {(fixed, rate): Run(1) for fixed in (False, True) for rate in (15, 30, 60)}
    banks = dict.fromkeys(lanes, 0.0)
    frames = []
    for sixtieth in range(1, 97):
        sketch = Sketch(Box(-42, -18, 252, 160))
        sketch.label("✗ One tick a frame", (104, -10), BAD)
        sketch.label("✓ Thirty ticks a second", (104, 74), GOOD)
        for place, ((fixed, rate), run) in enumerate(lanes.items()):
            if sixtieth % (60 // rate) == 0:
                ticks, banks[fixed, rate] = ticks_due(banks[fixed, rate], 1 / rate)
                run.play(f"wait {ticks if fixed else 1}")
            track = Box(0, place * 20 + fixed * 24, 208, 16)
            sketch.shade(track, palette.FLOOR, 1)
            sketch.shade(run.world.blocks[0].box._replace(y=track.y), FOCUS, 1)
            sketch.label(f"{rate} FPS", (-3, track.centre.y), MUTED, "left")
        frames.append(sketch)
    return Film(frames[1::2])


def bank() -> Sketch:
    price = -TICK_SECONDS * 1000
    sketch = Sketch(Box(-30, -56, 172, 76)).label("33.3 ms", (-1, price), side="left")
    sketch.line((0, price), (140, price), color=TEXT, dashed=True, width=2)
    banked, elapsed = 0.0, 0.024
    for frame in range(5):
        x, old, new = frame * 28 + 3, banked * 1000, elapsed * 1000
        ticks, banked = ticks_due(banked, elapsed)
        for bar, color in ((Box(x, -old, 20, old), OTHER), (Box(x, -old - new, 20, new), FOCUS)):
            if bar.h:
                sketch.shade(bar, color, 1).label(f"{bar.h:.0f}", bar.centre, palette.INK)
        sketch.label("tick!" if ticks else "no tick", (x + 10, 6), GOOD if ticks else MUTED)
        sketch.label(f"keep {banked * 1000:.0f}", (x + 10, 15), OTHER)
    return sketch.caption("Five frames of 24 ms. Gold is elapsed, and blue is banked.")


def blend() -> Film:
    world = Run(1).world
    block = world.blocks[0]
    frames = []
    for tick in range(3):
        block.previous = Box(tick * 24, 0, 16, 16)
        block.box = block.previous.shifted(24, 0)
        for twentieth in range(20):
            world.blend = twentieth / 20
            interpolate(world)
            sketch = Sketch(Box(-3, -6, 94, 28)).shade(block.shown, FOCUS, 1)
            sketch.label("shown", (block.shown.centre.x, 16.5), FOCUS, "below")
            for name, box in (("previous", block.previous), ("box", block.box)):
                sketch.box(box, OTHER, dashed=True).label(name, (box.centre.x, -1), OTHER, "above")
            frames.append(sketch.caption(f"tick {tick + 1}, blend = {world.blend:.2f}"))
    return Film(frames, fps=10).poster(0.55)


def view() -> Film:
    seen, point = Box(100, 0, 208, 208), Point(160, 120)
    whole = Box(0, 0, 340, 208)
    field = Sketch(whole).shade(whole, palette.FLOOR, 1).box(seen, OTHER).dot(point)
    field.label("view", (seen.centre.x, 8), OTHER, "below")
    field.arrow((0, 60), (seen.x, 60), OTHER, both=True).label("100", (50, 54), OTHER, "above")

    spot = field_to_screen(point, seen)
    screen = Sketch(SCREEN).shade(SCREEN, palette.SLATE, 1).shade(FIELD_AREA, palette.FLOOR, 1)
    screen.box(FIELD_AREA, OTHER).dot(spot)
    screen.label("FIELD_AREA", (FIELD_AREA.centre.x, 12), OTHER, "below")
    for sketch, (x, y), edge in ((field, point, seen.x), (screen, spot, FIELD_AREA.x)):
        sketch.arrow((edge, y), (x - 6, y), TEXT).label("60", (edge + 28, y - 6), side="above")
        sketch.label(f"({x:g}, {y:g})", (x + 20, y + 12), FOCUS, "below")
    return strip(field.title("The field"), screen.title("The screen"))


def layers() -> Film:
    run = Run(1).play("wait 30")
    run.still()  # This sets where the square is shown.
    background, actors, interface = run.match.cartridge.layers
    so_far = {
        "background": Layers(background, [], []),
        "+ actors": Layers(background, actors, []),
        "+ interface": Layers(background, actors, interface),
    }
    return strip(
        *(
            snapshot(partial(draw_layers, world=run.world, layers=each))
            .box(SCREEN, palette.SLATE)
            .title(name)
            for name, each in so_far.items()
        )
    )
