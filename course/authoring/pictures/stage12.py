"""The pictures of lesson 12."""

from math import dist

from course.kit.scenes import add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from game.defence.model import ROCKET_SIZE, ROCKET_SPEED, TURRET_MODELS, Rocket, Turret
from game.geometry import Box, Direction, Point
from game.kinds import BASIC, FAST
from game.level import Mode
from game.world import World
from solutions.stage12_turrets.convoys import follow_route, step_towards
from solutions.stage12_turrets.turrets import WOUND_WEIGHT, choose_target, fly_rocket


def _ground(cols: int, rows: int) -> World:
    return scene(("." * cols + "\n") * rows, mode=Mode.DEFENCE)


def goal() -> Film:
    run = Run(12)
    sites = [((12, 5), 0), ((17, 6), 2), ((23, 4), 0), ((13, 14), 1)]
    run.world.turrets += [Turret(cell, TURRET_MODELS[level]) for cell, level in sites]
    run.world.siege.wave, run.world.siege.timer = 4, 1
    return run.play("wait 130").film("wait 126", Run.screen, every=2).poster(0.7)


def triangles() -> Sketch:
    start, end, reach = Point(0, 0), Point(40, 30), 15
    step = step_towards(start, end, reach)
    sketch = Sketch(Box(-20, -5, 82, 40))
    sketch.line(start, (end.x, 0), end, start, color=OTHER, dashed=True)
    sketch.label("dx = 40", (26, 0), OTHER, "above").label("dy = 30", (40, 15), OTHER, "right")
    sketch.label("distance = 50", (25, 21), OTHER, "left")
    sketch.line(start, (step.x, 0), step).arrow(start, step)
    sketch.label(f"{step.x:g}", (step.x / 2, 0), FOCUS, "above")
    sketch.label(f"{step.y:g}", (step.x, step.y / 2), FOCUS, "right")
    sketch.label(f"reach = {reach}", (5, 6.5), FOCUS, "left")
    sketch.dot(start, TEXT).label("start", (-1, 0), side="left")
    sketch.dot(end, TEXT).label("goal", (41, 30), side="right")
    return sketch.caption("15 is three tenths of 50, so take three tenths of each side.")


def overshoot() -> Film:
    end, reach = Point(27, 0), 6

    def walk(lands: bool) -> Film:
        here, frames = Point(0, 0), []
        for _ in range(12):
            sketch = Sketch(Box(-3, -3, 38, 5)).line((0, 0), (33, 0), color=MUTED)
            sketch.line((end.x, -1), (end.x, 1), color=OTHER)
            sketch.label("goal", (end.x, -1), OTHER, "above").circle(here, 0.8, FOCUS, 1)
            frames.append(sketch.caption(f"x = {here.x:g}"))
            whole_step = Point(here.x + (reach if here.x < end.x else -reach), 0)
            here = step_towards(here, end, reach) if lands else whole_step
        return Film(frames, fps=3)

    return strip(
        walk(False).wrong("Always a whole step"), walk(True).right("Land on it"), columns=1
    )


def route() -> Film:
    world = _ground(22, 8)
    points = (Point(16, 16), Point(72, 16), Point(72, 48), Point(160, 48))
    tank = add_tank(world, 8, 8, Direction.RIGHT, FAST, route=points, waypoint=1)

    def shot(run: Run) -> Sketch:
        sketch = run.still().line(*points, color=MUTED, dashed=True)
        for number, point in enumerate(points):
            color = FOCUS if number == tank.waypoint else MUTED
            side = 1 if point.y > 32 else -1
            sketch.dot(point, color).label(str(number), (point.x, point.y + 12 * side), color)
        done = ", the length of the route" if tank.waypoint == len(points) else ""
        return sketch.caption(f"waypoint = {tank.waypoint}{done}")

    run = Run(12, world, tick=[lambda world: follow_route(world, tank)])
    return run.film("wait 96", shot, every=2, speed=0.7).poster(0.4)


def targets() -> Sketch:
    world = _ground(22, 12)
    turret = Turret((10, 5))
    world.turrets.append(turret)
    add_tank(world, 76, 16, Direction.RIGHT, BASIC, waypoint=1, health=1, max_health=5)
    add_tank(world, 116, 28, Direction.DOWN, BASIC, waypoint=2, health=5, max_health=5)
    add_tank(world, 116, 52, Direction.DOWN, BASIC, waypoint=2, health=2, max_health=5)
    add_tank(world, 40, 76, Direction.LEFT, BASIC, waypoint=3, health=5, max_health=5)
    sketch = Run(12, world).still()
    sketch.line((0, 24), (124, 24), (124, 84), (0, 84), color=MUTED, dashed=True, width=2)
    sketch.circle(turret.box.centre, turret.model.range, OTHER, 0.1)
    chosen = choose_target(turret, world.tanks)
    for tank in world.tanks:
        score = tank.waypoint + WOUND_WEIGHT * (1 - tank.health / tank.max_health)
        if choose_target(turret, [tank]) is None:
            sketch.label("too far", (tank.box.x, tank.box.y - 3), BAD, "left")
        elif tank.waypoint == 1:
            sketch.label(f"{score:.2f}", (tank.box.right + 1, tank.box.y + 2), TEXT, "right")
        else:
            color = GOOD if tank is chosen else TEXT
            sketch.label(f"{score:.2f}", (tank.box.right + 2, tank.box.centre.y), color, "right")
        if tank is chosen:
            sketch.box(tank.box, GOOD)
    return sketch.caption("The waypoint decides. A wound only breaks a tie.")


def homing() -> Film:
    def chase(homes: bool) -> Film:
        world = _ground(12, 9)
        turret = Turret((0, 7))
        tank = add_tank(world, 12, 4, Direction.RIGHT, FAST, route=(Point(88, 12),))
        rocket = Rocket(Box.around(turret.box.centre, ROCKET_SIZE), tank, damage=1)
        world.turrets.append(turret)
        world.rockets.append(rocket)
        turret.aim = spot = tank.box.centre
        trail = [rocket.box.centre]

        def step(world: World) -> None:
            if not rocket.alive:
                return
            follow_route(world, tank)
            if homes:
                fly_rocket(world, rocket)
            else:
                centre = step_towards(rocket.box.centre, spot, ROCKET_SPEED)
                rocket.box, rocket.alive = Box.around(centre, ROCKET_SIZE), centre != spot
            trail.append(rocket.box.centre)

        def shot(run: Run) -> Sketch:
            sketch = run.still()
            for point in trail[:-1]:
                sketch.circle(point, 0.6, FOCUS, 1)
            if not rocket.alive:
                hit = dist(rocket.box.centre, tank.box.centre) == 0
                sketch.circle(rocket.box.centre, 10, GOOD if hit else BAD)
            return sketch

        return Run(12, world, tick=[step]).film("wait 22", shot, speed=0.3)

    return strip(chase(False).wrong("Ask once"), chase(True).right("Ask every tick"))


def ledger() -> Sketch:
    sketch = Sketch(Box(0, 0, 108, 40))
    sketch.node("an enemy", Box(0, 15, 21, 10), MUTED)
    for top, fate, effect, color in (
        (1, "KILLED", "+ money", GOOD),
        (29, "LEAKED", "− 1 life", BAD),
    ):
        sketch.node(fate, Box(32, top, 20, 10), color)
        sketch.label(effect, (54, top + 5 + (-2 if top < 20 else 2)), color, "right")
        edge = top + 10 if top < 20 else top
        sketch.arrow((22, 20 + (edge - 20) / 4), (32, edge), color)
        sketch.arrow((52, edge), (62, 20 + (edge - 20) / 4), color)
    sketch.node("log", Box(63, 15, 16, 10)).arrow((80, 20), (88, 20))
    sketch.node("report", Box(89, 15, 18, 10), OTHER)
    return sketch.caption("Every enemy takes exactly one of the two ways out.")
