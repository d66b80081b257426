from math import dist

import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.geometry import Box, Direction, Point
from game.kinds import FAST
from game.tiles import BRICK

WORKSHOP = Workshop("stage07_enemy_ai", "ghosts.py")
GHOST = 3
"""The ghost's number, after a player and two other enemies."""


def haunted(text, x, y, **fields):
    """Return a scene with two parked enemies in a steel pen below it, and a ghost at (x, y)."""
    rows = text.split()
    pen = ["S" * len(rows[0]), *["dddd".ljust(len(rows[0]), "S")] * 2]
    return Play(WORKSHOP, "\n".join(rows + pen)).enemy(0, x, y, **{"stun": 0} | fields)


def yard(x, y, player=(48, 48), facing=Direction.LEFT, **fields):
    play = haunted("^^............ " * 2 + ".............. " * 12, x, y, **fields)
    return play.change(0, 0, box=Box(*player, 16, 16), facing=facing)


def has_caught(frame, ghost=GHOST, prey=0):
    return dist(frame.tanks[ghost].box.centre, frame.tanks[prey].box.centre) <= 24


def expect_caught(play, code, ticks):
    if play.run(code, f"wait {ticks}").when(has_caught) is None:
        play.fail(
            f"The player looked away for {ticks} ticks, and the ghost did not come near.",
            "Set its `action` after `pull_trigger`. A turn takes a whole tick, and snaps it to the "
            "grid: does it change its mind too often?",
        )


def is_in_brick(play, code, tick, tank):
    cells = code.tiles_under(play[tick].tanks[tank].box)
    return any(play.tiles(tick)[row][col].kind is BRICK for col, row in cells)


def expect_ghosts(play, code, enemies, ghosts, advice):
    """`enemies` are the x of those that are left at the end. Each is looked at in its own tick."""
    for tick, x in enumerate(enemies, start=20):
        play.look(Box(x, 0, 16, 16), tick)
    play.run(code, f"wait {20 + len(enemies)}")
    for tick, x in enumerate(enemies, start=20):
        if bool(play.added(tick)) != (x in ghosts):
            looks = "unlike" if play.added(tick) else "just like"
            what = (
                f"Enemies arrived from left to right. The one at x = {x} looks {looks} the usual."
            )
            play.fail(what, advice)


def parade():
    return Play(WORKSHOP, "\n".join(["." * 26] * 4 + ["vv".ljust(26, ".")] * 2))


@task("ghosts_appear")
def test_every_third(code):
    play = parade()
    for number in range(6):
        play.enemy(2 + 2 * (number // 2), 32 * number, 0)
    advice = "The 3rd, 6th and 9th are ghosts, and no others. Is each counted once?"
    expect_ghosts(play, code, range(0, 192, 32), (64, 160), advice)


@task("ghosts_appear")
def test_those_that_have_gone_still_count(code):
    play = parade().enemy(1, 0, 0).enemy(1, 32, 0).cue(4, "remove", 1)
    play.enemy(6, 64, 0).enemy(8, 96, 0)
    advice = "The first had gone before the third came. Count arrivals, not places in a list."
    expect_ghosts(play, code, (32, 64, 96), (64,), advice)


@task("ghosts_appear")
@pytest.mark.parametrize("other", [{"kind": FAST}, {"route": (Point(0, 0),)}])
def test_only_basic_enemies_count(code, other):
    play = parade().enemy(1, 0, 0).enemy(2, 32, 0).enemy(3, 64, 0, **other).enemy(4, 96, 0)
    advice = "The third is not counted: its `kind` is not `BASIC`, or it has a `route`."
    expect_ghosts(play, code, (0, 32, 64, 96), (96,), advice)


@task("ghosts_appear")
def test_a_new_game_starts_afresh(code):
    play = parade().enemy(1, 0, 0).enemy(1, 32, 0).look(Box(0, 0, 48, 16), 3)
    play.run_twice(code, "wait 3")


@task("ghosts_pass_walls")
def test_a_ghost_enters_brick(code):
    play = haunted("<<BBBB..BB " * 2, 48, 0, facing=Direction.LEFT).run(code, "wait 150")
    if not any(is_in_brick(play, code, tick, GHOST) for tick in range(150)):
        play.fail(
            "The ghost, in the top corridor, never entered the bricks on either side of it.",
            "Every test of `fits` must say yes, so adding one cannot help. Swap `clear_of_walls`.",
        )


@task("ghosts_pass_walls")
@pytest.mark.parametrize("wall", "SW")
def test_nothing_else_lets_it_through(code, wall):
    play = haunted(f"<<BB{wall}... <<BBB...", 48, 0, facing=Direction.LEFT)
    play.run(code, "wait 90")
    corner = [Box(x / 2, 0, 16, 16) for x in range(80, 97)]
    if tick := play.when(lambda frame: frame.tanks[GHOST].box not in corner):
        play.fail("The ghost left its corner.", "Of all walls, only brick lets a ghost in.", tick)


@task("ghosts_pass_walls")
def test_others_are_stopped_by_brick(code):
    play = Play(WORKSHOP, "BB<<BB..BB\nBB<<BB..BB").enemy(0, 48, 0, stun=0).run(code, "left 90")
    for tank, name in enumerate(["The player", "An ordinary enemy"]):
        if any(is_in_brick(play, code, tick, tank) for tick in range(90)):
            play.fail(f"{name} drove into brick.", "For any other tank, ask `clear_of_walls`.")


@task("ghosts_haunt")
@pytest.mark.parametrize(
    ("ghost", "player", "facing"),
    [
        ((96, 8), (0, 8), Direction.LEFT),
        ((96, 96), (0, 0), Direction.LEFT),
        ((0, 0), (96, 88), Direction.RIGHT),
        ((88, 0), (8, 96), Direction.DOWN),
        ((8, 96), (64, 0), Direction.UP),
    ],
)
@pytest.mark.parametrize("heading", [Direction.DOWN, Direction.RIGHT])
def test_it_comes_for_the_player(code, ghost, player, facing, heading):
    ticks = abs(ghost[0] - player[0]) + abs(ghost[1] - player[1]) + 30
    expect_caught(yard(*ghost, player, facing).change(0, GHOST, facing=heading), code, ticks)


@task("ghosts_haunt")
@pytest.mark.parametrize(
    ("player", "heading"),
    [((0, 48), Direction.UP), ((48, 0), Direction.LEFT), ((1.5, 4.5), Direction.DOWN)],
)
def test_from_level_with_the_player_or_half_a_pixel_off(code, player, heading):
    away = Direction.UP if player[0] == 48 else Direction.LEFT
    play = yard(48, 48, player, away).change(0, GHOST, facing=heading)
    expect_caught(play, code, int(96 - sum(player)) + 30)


@task("ghosts_haunt")
@pytest.mark.parametrize(("x", "nearest"), [(64, 0), (112, 1)])
def test_the_nearest_player(code, x, nearest):
    play = haunted("<<....................>> " * 2, x, 0).run(code, "wait 70", "wait")
    if play.when(lambda frame: has_caught(frame, GHOST + 1, nearest)) is None:
        play.fail("The ghost did not reach the nearer of two players.", "It haunts the nearest.")


@task("ghosts_haunt")
def test_with_no_player_on_the_field(code):
    play = yard(96, 96).cue(5, "remove", 0).run(code, "wait 10")
    if GHOST not in play[-1].tanks:
        play.fail("The player's tank went, and so did the ghost.", "It stays on the field.")


@task("ghosts_are_shy")
@pytest.mark.parametrize(
    ("ghost", "facing"),
    [((96, 24), "right"), ((0, 72), "left"), ((24, 0), "up"), ((72, 96), "down")],
)
def test_it_freezes_while_it_is_watched(code, ghost, facing):
    way = Direction[facing.upper()]
    play = yard(*ghost, facing=way, reload=3, stun=3)
    play.run(code, f"wait 60, {way.opposite.name.lower()}, wait 25")
    start = play[0].tanks[GHOST].box
    tick = play.when(lambda frame: frame.tanks[GHOST].box != start or frame.bullets)
    if tick and tick <= 60 and play[tick].tanks[GHOST].box == start:
        play.fail(
            "The ghost fired while the player was looking at it.",
            "While it is watched, its `action` has no direction and no `fire`.",
            tick,
        )
    if tick and tick <= 60:
        play.fail(
            "The ghost moved while the player was looking at it.",
            "A player looks at it if `towards(dx, dy)`, from player to ghost, is their `facing`.",
            tick,
        )
    if play[-1].tanks[GHOST].box == start:
        play.fail("The player turned away, but the ghost stayed put.", "Decide anew in every tick.")


@task("ghosts_are_shy")
def test_either_player_can_hold_it(code):
    play = haunted("<<....................<< " * 2, 48, 0, stun=3).run(code, "wait 30", "wait")
    if play[-1].tanks[GHOST + 1].box != play[0].tanks[GHOST + 1].box:
        play.fail("Player two looked at the ghost, but it moved.", "Any player's look holds it.")


@task("ghosts_are_shy")
def test_unwatched_it_fires(code):
    play = yard(96, 96, (0, 0), reload=0).run(code, "wait 110")
    if play.when(lambda frame: frame.bullets, since=20) is None:
        play.fail(
            "The ghost was not watched, but it stopped firing.",
            "`pull_trigger` has put `fire` in its action. Keep that when you steer.",
        )
