from math import dist

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import Box, Direction

WORKSHOP = Workshop("stage04_collisions", "teleporters.py")
LEFT = Box(0, 96, 16, 16)


def field(*lane, cols=10):
    """Return a scene with `lane` as its rows from 12 on, and the right pad."""
    rows = ["." * cols] * 12 + [row.ljust(cols, ".") for row in lane]
    return Play(WORKSHOP, "\n".join(rows)), LEFT.shifted(8 * cols - 16, 0)


def is_at(play, tick, pad, tank=0):
    # A step that comes before `move_tanks` is right too, and its tank has driven on a little.
    return dist(play[tick].tanks[tank].box[:2], pad[:2]) <= 1.5


def jumps(play, tank=0):
    places = [frame.tanks[tank].box[:2] for frame in play.frames]
    return [tick for tick in range(1, len(places)) if dist(*places[tick - 1 : tick + 1]) > 8]


def report(play, what, advice, tick=-1):
    right = LEFT.shifted(play.level.field.w - 16, 0)
    pads = {"o": LEFT.grown(-4)._replace(w=4, h=4), "O": right.grown(-4)._replace(w=4, h=4)}
    play.fail(f"{what} The top left tiles of the pads are o and O.", advice, tick, pads)


@task("pads_show")
@pytest.mark.parametrize("cols", [10, 15])
@pytest.mark.parametrize("side", ["left", "right"])
def test_each_pad_is_drawn(code, cols, side):
    play, right = field("....^^", "....^^", cols=cols)
    pad = LEFT if side == "left" else right
    if len(play.look(pad, 1).run(code, "wait").added(1)) < 16:
        report(
            play,
            f"On a field {8 * cols} pixels wide, nothing much is drawn on the {side} pad, {pad}.",
            "Is your painter added in `extend`? Does the right pad go by `world.level.field.w`?",
        )


@task("pads_carry")
@pytest.mark.parametrize("cols", [10, 13])
@pytest.mark.parametrize("way", ["left", "right", "up", "down"])
def test_a_tank_comes_out_on_the_other_pad(code, cols, way):
    play, right = field("....^^", "....^^", "", "", "", cols=cols)
    start, end = (right, LEFT) if way in ("right", "down") else (LEFT, right)
    facing = Direction[way.upper()]
    # Its centre is on the pad after 11 ticks, when it has driven 16.5 pixels.
    play.change(0, 0, facing=facing, box=start.moved(facing.opposite, 24))
    play.run(code, f"{way} 13")
    if not jumps(play):
        report(
            play,
            "The tank's centre reached a pad, but the tank did not jump.",
            "Is your step added in `extend`? Does it test both pads, and set the tank's `box`?",
        )
    tick = jumps(play)[0]
    tank = play[tick].tanks[0]
    if tick not in (11, 12):
        report(
            play,
            f"The tank jumped in tick {tick}, but its centre reaches the pad in tick 11.",
            "A tank is on a pad when its centre is inside the pad's box.",
            tick,
        )
    if not is_at(play, tick, end) or tank.facing is not facing:
        report(
            play,
            f"The tank came out at {tank.box}, facing {tank.facing.name.lower()}.",
            "It should stand exactly on the other pad, and face the way it did.",
            tick,
        )
    if dist(tank.previous[:2], tank.box[:2]) > 2:
        report(
            play,
            "The tank jumped, but its `previous` box stayed behind.",
            "It would be drawn sliding across the field. Set `previous` as well as `box`.",
            tick,
        )


@task("pads_carry")
@pytest.mark.parametrize("corner", [(0, 87), (0, 105), (9, 96), (55, 96), (64, 87), (64, 105)])
def test_touching_a_pad_is_not_enough(code, corner):
    play, _ = field("....^^", "....^^", "", "")
    if jumps(play.change(0, 0, box=Box(*corner, 16, 16)).run(code, "wait 3")):
        report(
            play,
            f"A tank stood at {corner}, with its centre just off a pad, and jumped.",
            "A tank is on a pad when its centre is inside the pad's box.",
        )


@task("pads_carry")
def test_enemies_stay(code):
    play, _ = field("dd..^^", "dd..^^")
    if jumps(play.run(code, "wait 3"), tank=1):
        report(play, "An enemy jumped.", "Only a tank that has a `player` may use the pads.")


@task("pads_rest")
def test_no_jump_back_until_it_has_left(code):
    play, _ = field("..<<", "..<<")
    play.run(code, "left 7, wait 60")
    if len(jumps(play)) != 1:
        report(
            play,
            f"The tank drove onto a pad and stopped. It jumped {len(jumps(play))} times.",
            "It lands on a pad. What remembers that it has not driven off that one yet?",
        )
    if len(jumps(play.run(code, "left 7, left 8, right 12"))) != 2:
        report(
            play,
            f"The tank jumped, drove off the pad and back on. It jumped {len(jumps(play))} times.",
            "A pad works again as soon as the tank's centre has left it.",
        )


@task("pads_rest")
def test_each_tank_remembers_for_itself(code):
    play, _ = field("..<<..^^", "..<<..^^", "", "")
    play.change(0, 1, box=Box(32, 16, 16, 16)).run(code, "left 7, wait 20", "wait")
    if len(jumps(play)) != 1:
        report(
            play,
            f"With a second player on the field, the first jumped {len(jumps(play))} times.",
            "Each tank needs a memory of its own: `tank.state(YourClass)`.",
        )


@task("pads_rest")
def test_a_new_game_starts_afresh(code):
    field("<<", "<<")[0].run_twice(code, "wait 5")


@task("pads_block")
@pytest.mark.parametrize("obstacle", [".B", "S.", "WW", "dd"])
def test_nothing_lands_on_anything(code, obstacle):
    play, _ = field(f"..<<....{obstacle}", f"..<<....{obstacle}")
    if jumps(play.run(code, "left 14")):
        report(
            play,
            "The tank jumped, though it does not fit on the other pad.",
            "`fits(world, tank, box)`, from `game.tanks`, says whether it may stand there.",
        )


@task("pads_block")
def test_it_jumps_once_the_way_is_clear(code):
    play, right = field("..<<....dd", "..<<....dd")
    play.cue(20, "remove", 1).run(code, "left 8, wait 16")
    if not is_at(play, -1, right):
        report(
            play,
            "The tank waited on a pad. The other pad became free in tick 20, but it is not there.",
            "A jump that could not be made should be tried again in every tick.",
        )
