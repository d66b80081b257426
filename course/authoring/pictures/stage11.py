"""The pictures of lesson 11."""

from course.authoring.pictures.sprites import cut, sprite
from course.kit.scenes import add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from course.pictures.style import CARD
from game.art.atlas import frame_boxes
from game.geometry import Box, Direction
from game.kinds import ARMOUR, BASIC, BOSS, ENEMY_KINDS, FAST, POWER
from game.palette import INK
from solutions.stage02_map.wiring import load_map
from solutions.stage03_input.wiring import move
from solutions.stage04_collisions.boxes import overlaps
from solutions.stage11_worlds.animation import frame_at, tank_frame
from solutions.stage11_worlds.camera import VIEW_MARGIN, follow_target, in_view, keep_on_map


def goal() -> Film:
    def shot(run: Run, shapes: bool = False) -> Sketch:
        field, view = run.world.level.field, run.world.camera.box
        sketch = run.still(shapes=shapes)
        x, y, w, h = view = Box(round(view.x), round(view.y), view.w, view.h)
        above, below = field._replace(h=y), Box(0, y + h, field.w, field.h - y - h)
        for unseen in (above, below, Box(0, y, x, h), Box(x + w, y, field.w - x - w, h)):
            if unseen.w and unseen.h:
                sketch.shade(unseen, INK, 0.7)
        return sketch.box(view, TEXT)

    run = Run(11).play("wait 12")
    before = Film([shot(run, shapes=True)] * 10 + [shot(run)] * 5, fps=10)
    return (before + run.film("bot 294", shot, every=6)).poster(0.7)


def atlas() -> Sketch:
    name = "basic_right_0"
    box = frame_boxes()[name]
    area = Box(min(max(box.x - 102, 0), 357), box.y, 152, 50)  # Nine frames across, and three down.
    sketch = Sketch(area).image(cut(area), area).pad(top=10).box(box.grown(0.5), TEXT)
    sketch.arrow((box.centre.x, area.y - 2), (box.centre.x, box.y - 1), TEXT)
    sketch.label(f"{name}: Box{tuple(box)}", (area.right, area.y - 5), side="left")
    return sketch.caption(f"A corner of the atlas, which has {len(frame_boxes())} frames in all")


def frames() -> Film:
    def at(age: int) -> Sketch:
        sketch = Sketch(Box(0, -2, 172, 68)).title(f"age = {age}")
        for top, loop, color in ((0, True, OTHER), (34, False, FOCUS)):
            shown = frame_at(age, 5, 3, loop)
            sketch.label(f"loop={loop}", (0, top + 12), color, "right")
            for number in range(5):
                box = Box(40 + 26 * number, top, 24, 24)
                sketch.image(sprite(f"explosion_{number}"), box)
                sketch.label(str(number), (box.centre.x, box.bottom), MUTED, "below")
                if number == shown:
                    sketch.box(box.grown(0.5), color)
                else:
                    sketch.shade(box, CARD, 0.6)
        return sketch

    return Film(map(at, range(30)), fps=5).caption("Five frames, of three ticks each").poster(0.7)


def culling() -> Sketch:
    world = scene(("." * 26 + "\n") * 11)
    places = [(90, 44, BASIC), (120, 28, ARMOUR), (140, 50, POWER), (6, 10, FAST), (186, 30, BASIC)]
    for x, y, kind in [*places, (34, 40, FAST), (14, 64, ARMOUR)]:
        add_tank(world, x, y, Direction.DOWN, kind)
    view = Box(56, 14, 104, 60)
    sketch = Run(11, world).still().box(view, TEXT).box(view.grown(VIEW_MARGIN), OTHER, True)
    sketch.label("view", (view.x, view.y + 5), side="right")
    sketch.label("margin", (view.right + VIEW_MARGIN, 10), OTHER, "right")
    drawn = in_view(world.tanks, view)
    for tank in world.tanks:
        if tank in drawn:
            sketch.label(
                str(drawn.index(tank) + 1), (tank.box.x - 1, tank.box.centre.y), GOOD, "left"
            )
        else:
            sketch.shade(tank.box, INK, 0.7)
    return sketch.caption("Four tanks are drawn, in the order shown. Three are not.")


def names() -> Film:
    world = scene("....\n....")
    starred = add_tank(world, 2, 0, Direction.RIGHT)
    starred.gun.stars = 2
    tanks = [
        add_tank(world, 0, 0, Direction.DOWN, FAST, carries_pick_up=True),
        starred,
        add_tank(world, 2, 0, Direction.LEFT, ARMOUR, health=2),
        add_tank(world, 0, 0, Direction.UP, BOSS),
    ]
    panels = []
    for tank in tanks:
        name = tank_frame(tank, flash=True)
        panels.append(
            Sketch(Box(0, 0, 52, 16)).image(sprite(name), Box(18, 0, 16, 16)).caption(name)
        )
    return strip(*panels, columns=2)


def edges() -> Film:
    def kept(field: Box, view: Box, title: str) -> Sketch:
        result = keep_on_map(view, field)
        sketch = Sketch(Box(field.centre.x - 290, -20, 580, 340))
        sketch.shade(field, GOOD, 0.25).label("field", (4, 28), GOOD, "right")
        sketch.box(view, BAD, dashed=True).box(result).title(title)
        return sketch.caption(f"view.x: from {view.x:g} to {result.x:g}")

    return strip(
        kept(Box(0, 0, 400, 300), Box(270, 64, 208, 208), "Too far right"),
        kept(Box(0, 0, 108, 300), Box(30, 64, 208, 208), "A narrow field"),
    )


def easing() -> Film:
    road = "\n".join(["BBFF" * 7, *["." * 28] * 2, "FFBB" * 7])

    def filmed(eased: bool) -> Film:
        world = scene(road)
        tank = add_tank(world, 56, 8, Direction.RIGHT)
        view = Box(tank.box.centre.x - 48, 0, 96, 32)

        def shot(run: Run) -> Sketch:
            nonlocal view
            glued = view._replace(x=tank.box.centre.x - view.w / 2)
            view = follow_target(view, tank.box.centre, world.level.field) if eased else glued
            sketch = run.still().box(view.grown(-0.5), TEXT)
            return sketch.arrow((view.centre.x, -7), (view.centre.x, -0.5), OTHER).pad(top=7)

        script = "wait 6, right 50, wait 22, left 12, right 12, left 12, right 12, wait 20"
        return Run(11, world, tick=[move]).film(script, shot, every=2)

    return strip(
        filmed(False).wrong("Glued to the tank"), filmed(True).right("Eased"), columns=1
    ).poster(0.4)


def objects() -> Sketch:
    level = Run(11).world.level
    area = Box(0, 176, 384, 128)
    sketch = Run(11, level, setup=[load_map]).still(area)
    for thing in level.objects:
        box = Box(thing.x, thing.y, 16, 16)
        if overlaps(box, area):
            color = BAD if thing.kind in ENEMY_KINDS else FOCUS
            sketch.shade(box, color).box(box, color)
            if box.y < area.y + 24:
                sketch.label(thing.kind, (box.x - 3, box.centre.y), color, "left", plate=True)
            else:
                sketch.label(thing.kind, (box.centre.x, box.bottom + 2), color, "below", plate=True)
    return sketch.pad(left=8, right=8, bottom=6).caption("Each object is only a name and a place.")
