import pytest

from course.kit import task
from course.kit.plays import Play, Workshop
from game.actions import Action
from game.geometry import Box, Direction
from game.tiles import BRICK, EMPTY, Tile

WORKSHOP = Workshop("stage06_tile_damage", "shells.py")
SHOT = "fire, wait 14"


def range_with(wall):
    """Return a scene with a tank that faces away from `wall`, which is 8 rows of 5 tiles."""
    return "\n".join(("<<" if n in (3, 4) else "..") + "...." + row for n, row in enumerate(wall))


def shots(wasted):
    """Return a script that wastes some shots on the edge of the map, and fires one at the wall."""
    return ", ".join([*["fire, wait 7"] * wasted, "right", SHOT])


def gone(play):
    """Return the cells that have been cleared."""
    return {
        (col, row)
        for row, tiles in enumerate(play.tiles())
        for col, tile in enumerate(tiles)
        if tile == Tile(EMPTY) != play.tiles(0)[row][col]
    }


@task("shells_show")
@pytest.mark.parametrize("number", range(1, 10))
def test_every_fourth_shot_looks_different(code, number):
    tick = 8 * (number - 1) + 6
    play = Play(WORKSHOP, range_with(["....."] * 8)).look(Box(20, 20, 40, 24), tick)
    play.run(code, shots(number - 1))
    if bool(play.added(tick)) != (number % 4 == 0):
        looks = "unlike" if play.added(tick) else "just like"
        play.fail(
            f"Shot number {number} looks {looks} an ordinary bullet.",
            "The 4th, 8th and 12th shots are shells, and no others. Is each counted once? A step "
            "sees a `fresh` bullet only between `fire_guns` and `move_bullets`.",
            tick,
        )


@task("shells_show")
def test_a_bullet_stays_what_it_was(code):
    play = Play(WORKSHOP, range_with(["....."] * 8)).look(Box(8, 20, 64, 24), *range(3, 9))
    play.run(code, shots(0))
    if tick := next((tick for tick in range(3, 9) if play.added(tick)), None):
        play.fail("The first shot looks like a shell.", "Is each bullet counted once?", tick)


@task("shells_dig")
@pytest.mark.parametrize("number", [4, 8])
@pytest.mark.parametrize("letters", ["B", "BBBBSWFI"])
def test_the_crater(code, rng, number, letters):
    wall = ["".join(rng.choices(letters, k=5)) for _ in range(8)]
    wall[3:5] = [rng.choice("BS") + row[1:] for row in wall[3:5]]
    play = Play(WORKSHOP, range_with(wall)).run(code, shots(number - 1))
    blast = Box(46, 30, 4, 4).grown(12)
    before = play.tiles(0)
    bricks = {(c, r) for c, r in code.tiles_under(blast) if before[r][c].kind is BRICK}
    if missed := bricks - gone(play):
        play.fail(
            f"Shot {number} stopped at Box(46, 30, 4, 4). These bricks should be gone, as "
            f"(col, row): {sorted(missed)}.",
            "When a shell stops, every brick under `bullet.box.grown(12)` goes, whole or half. "
            "A hit handler sees that it has stopped only after `stop_at_walls`.",
        )
    if extra := gone(play) - bricks:
        play.fail(
            f"Shot {number} stopped at Box(46, 30, 4, 4). These tiles should still be there, as "
            f"(col, row): {sorted(extra)}.",
            "A shell clears only brick, and only under `bullet.box.grown(12)`.",
        )
    announced = {
        box for frame in play.frames for name, box in frame.events if name == "tile_damaged"
    }
    if not {code.cell_box(*cell) for cell in bricks} <= announced:
        play.fail(
            "The crater is right, but not every brick of it was announced.",
            "Announce `Event.TILE_DAMAGED` with the `cell_box` of each, or no dust will fly.",
        )


@task("shells_dig")
def test_a_shell_does_nothing_in_flight(code):
    play = Play(WORKSHOP, "....BB......\n<<..........\n<<..........\n....BB......")
    if gone(play.run(code, shots(3) + ", wait 10")):
        play.fail(
            "A shell flew between two walls, and cleared bricks that it only passed.",
            "A hit handler runs after every small step. Has the bullet stopped yet?",
        )


@task("shells_dig")
def test_the_edge_of_the_map(code):
    play = Play(WORKSHOP, "BB......BB\n<<......BB\n<<......BB\nBB......BB")
    if gone(play.run(code, ", ".join([SHOT] * 4))) != {(0, 0), (1, 0), (0, 3), (1, 3)}:
        play.fail(
            "The fourth shot hit the left edge of the map. Only the bricks on the left should go.",
            "`tile_at` knows what lies off the map. A negative index into a list does not.",
        )


@task("shells_are_earned")
@pytest.mark.parametrize("number", [1, 3, 5, 6])
def test_other_shots_are_ordinary(code, number):
    play = Play(WORKSHOP, range_with(["BBBBB"] * 8))
    if gone(play.run(code, shots(number - 1))):
        play.fail(f"Shot number {number} blew a crater.", "Only every fourth shot is a shell.")


@task("shells_are_earned")
def test_holding_the_key_counts_no_extra_shots(code):
    play = Play(WORKSHOP, range_with(["BBBBB"] * 8)).run(code, f"fire 14, wait 8, right, {SHOT}")
    if not gone(play):
        play.fail(
            "Fire was held for three shots, but the fourth shot blew no crater.",
            "Count the bullets that leave the gun, not the ticks in which fire is held.",
        )


@task("shells_are_earned")
def test_each_tank_counts_for_itself(code):
    rows = range_with(["BBBBB"] * 8).split("\n")
    rows[6:] = ["<<....BBBBB"] * 2
    play = Play(WORKSHOP, "\n".join(rows))
    if not gone(play.run(code, shots(3), "wait 2, fire, wait 7, fire")):
        play.fail(
            "Player one's fourth shot blew no crater, after player two had fired twice.",
            "Each tank counts its own shots: `tank.state(YourClass)`.",
        )


@task("shells_are_earned")
def test_enemies_have_none(code):
    play = Play(WORKSHOP, "..BB..^^\n..SS..^^\n..SS....\n..BB....")
    play.enemy(0, 0, 8, facing=Direction.RIGHT, reload=0, action=Action(fire=True))
    if gone(play.run(code, "wait 80")):
        play.fail("An enemy's shot blew a crater.", "Only a tank with a `player` fires shells.")


@task("shells_are_earned")
def test_a_new_game_starts_afresh(code):
    Play(WORKSHOP, range_with(["BBBBB"] * 8)).run_twice(code, shots(1))
