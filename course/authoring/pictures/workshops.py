"""The workshops' pictures. Each is named after its workshop's file."""

from dataclasses import replace

from course.curriculum.installed import COURSE
from course.kit.plays import PARKED
from course.kit.scenes import add_tank, scene
from course.pictures import Film, Run
from course.playing import cartridge_in
from game.actions import Action
from game.entities import PickUp
from game.geometry import Box, Direction, Point
from game.kinds import BASIC, BOSS
from game.siege import Turret
from game.world import World


def _run(key: str, world: World, *without: str) -> Run:
    unit = COURSE[key]
    stage = f"solutions.{unit.earlier[-1].folder}"
    cartridge = cartridge_in(stage, [unit.reference / unit.tasks[0].file])
    for player in world.players:
        player.last_tank = player.tank
    return Run(cartridge.for_mode(world.level.mode).without(*without), world)


def teleporters() -> Film:
    wall = "..BB....WWWW....BB..\n"
    lane = "....<<..WWWW........\n"
    world = scene(wall * 11 + "........WWWW........\n" + lane * 2 + "........WWWW........\n" + wall)
    script = "wait 10, left 36, wait 12, right 24, wait 14"
    return _run("w4", world).film(script, lambda run: run.still(Box(0, 80, 160, 48)))


def ricochets() -> Film:
    world = scene("""
        S S S S S S S S S S S S S S S S S S
        . . . . . . . . . . . . . . . . . S
        . . . . . . . . . . . . . . . . . S
        . . . . . B B B B B B B B . . . . S
        . ^ ^ . . B B B B B B B B . . . . S
        . ^ ^ . . B B W W W W B B . . . . S
        . . . . . B B W W W W B B . . . . S
    """)
    return _run("w5", world).film("wait 8, fire, wait 50", speed=0.7).poster(0.5)


def shells() -> Film:
    rows = [f".{'>>' if row in (3, 4) else '..'}......BBBBBBBB" for row in range(8)]
    script = "fire, wait 18, " * 4 + "wait 8, right 40"
    return _run("w6", scene("\n".join(rows))).film(script)


def ghosts() -> Film:
    world = scene(
        "........BBBB........\n" * 2 + ".<<.....BBBB........\n" * 2 + "........BBBB........\n" * 2
    )
    add_tank(world, 144, 0, Direction.DOWN, BASIC, **PARKED)
    add_tank(world, 144, 32, Direction.UP, BASIC, **PARKED)
    add_tank(world, 120, 16, Direction.LEFT, BASIC, reload=999)
    script = "wait 46, right, wait 36, left, wait 34, right, wait 10"
    return _run("w7", world).film(script, every=2).poster(0.5)


def minefield() -> Film:
    world = scene(
        "BBBB..BBBBBBBB..BBBBBB\n"
        + "." * 22
        + "\n"
        + ("." * 13 + "<<.......\n") * 2
        + "." * 22
        + "\nBBBBBBBB..BBBBBBBB..BB"
    )
    add_tank(
        world, 160, 16, Direction.LEFT, BASIC, stun=30, reload=999, action=Action(Direction.LEFT)
    )
    script = "build, left 16, build, left 16, build, left 30, right, wait 32"
    return _run("w8", world, "wander").film(script).poster(0.7)


def combos() -> Film:
    world = scene(("." * 22 + "\n") * 2 + (".>>" + "." * 19 + "\n") * 2 + "." * 22)
    for x in 64, 96, 128, 160:
        add_tank(world, x, 16, Direction.LEFT, BASIC, **PARKED)
    return _run("w9", world).film("wait 6, fire 96, wait 20", every=2).poster(0.7)


def boss_phases() -> Film:
    world = scene(("." * 20 + "\n") * 4 + (">>" + "." * 18 + "\n") * 2 + ("." * 20 + "\n") * 4)
    add_tank(world, 88, 32, Direction.LEFT, BOSS, health=9, **PARKED)
    world.tanks[0].gun.damage = 3
    script = "fire, wait 100, fire, wait 18, up 14, wait 76"
    return _run("w10", world, "send_next_enemy").film(script, every=2).poster(0.92)


def drone() -> Film:
    bank = "......WWWWWW......FF\n"
    world = scene(bank * 4 + ".>>...WWWWWW........\n" * 2 + bank)
    run = _run("w11", world).play("wait")
    before = run.film("right 10, wait 6")
    world.pick_ups.append(PickUp("star", Box(120, 4, 16, 16)))
    return (before + run.film("wait 80")).poster(0.62)


def overdrive() -> Film:
    route = (Point(120, 8), Point(120, 56))
    text = ("." * 18 + "\n") * 3 + (">>" + "." * 16 + "\n") * 2 + ("." * 18 + "\n") * 2
    world = scene(text, mode="defence", routes=(route,), waves=(("basic",),))
    add_tank(world, 108, 24, Direction.DOWN, replace(BASIC, speed=0, health=40), route=route)
    world.turrets.append(Turret((9, 3), owner=world.tanks[0]))
    run = _run("w12", world, "run_waves", "judge_siege")
    return run.film("wait 40, right 32, wait 260", every=3, speed=1.5).poster(0.6)


def hill() -> Film:
    side, lane = "BB..FF........FF..BB\n", "." * 20 + "\n"
    world = scene(side * 3 + (">>" + lane[2:]) * 2 + side * 3, mode="hill", enemies=("basic",))
    return _run("w13", world, "send_next_enemy").film("wait 10, right 48, wait 100", every=2)
