"""Checkers for `driving.py`."""

import pytest

from course.kit import add_tank, expect, fail, scene, task
from game.actions import Action
from game.geometry import DIRECTIONS, Box, Direction
from game.kinds import BASIC, FAST, TankKind

UP, RIGHT, DOWN, LEFT = DIRECTIONS
START = Box(40, 24, 16, 16)
PLENTY = 100
GAPS_IN_WORDS = {
    PLENTY: "the way is clear",
    0: "it is touching an obstacle",
    -0.5: "it is half a pixel inside an obstacle",
    None: "`fits` refuses every box",
}


def room_ahead(field, gaps):
    """Return a `fits` that lets each tank of `gaps` go so many pixels forward, and no further.

    A gap of None refuses every box.
    """
    starts, asked = {tank: (tank.box, tank.facing) for tank in gaps}, []

    def fits(world=None, tank=None, box=None):
        if world is not field or tank not in gaps or not isinstance(box, Box):
            advice = "Call it as `fits(world, tank, box)`, with those three in that order."
            fail("`fits` was given the wrong things.", advice)
        asked.append(box)
        if len(asked) > 50 * len(gaps):
            advice = "Try a shorter distance each time, and give up when no distance is left."
            fail(
                f"Your loop does not end: it has asked `fits` {len(asked)} times in a tick.", advice
            )
        (start, facing), gap = starts[tank], gaps[tank]
        distance = (box.x - start.x) * facing.dx + (box.y - start.y) * facing.dy
        return gap is not None and distance <= gap

    return fits


def expect_drive(code, facing, speed, gap, distance, advice, *, mistakes=(), start=START):
    """Drive at an obstacle `gap` pixels ahead, and expect the tank to go `distance` pixels."""
    room = GAPS_IN_WORDS.get(gap, f"an obstacle is {gap} px ahead")
    situation = (
        f"A tank at ({start.x}, {start.y}) faces {facing.name} at speed {speed}, and {room}."
    )
    mistakes = [(start.moved(facing, wrong), words) for wrong, words in mistakes]
    blocked = distance != speed
    for was_blocked in (False, True):
        world, kind = scene("."), TankKind("test", BASIC.color, speed)
        tank = add_tank(world, start.x, start.y, facing, kind, blocked=was_blocked)
        code.drive(world, tank, room_ahead(world, {tank: gap}))
        end = start.moved(facing, distance)
        expect(tank.box, end, f"{situation} Where does it end up?", advice, mistakes=mistakes)
        words = (
            "It could not go the whole way, so it is blocked, even if it went a part of the way."
            if blocked
            else "It went the whole way, so set `blocked` to False, whatever it was before."
        )
        question = f"{situation} `blocked` was {was_blocked}. What is it afterwards?"
        expect(tank.blocked, blocked, question, words)


@task("drive")
@pytest.mark.parametrize("facing", [RIGHT, DOWN, LEFT, UP])
def test_a_clear_road(code, facing):
    mistakes = [
        (0, "It did not move. `moved` only returns a new box: do you store that in `tank.box`?"),
        (3, "It went too far. Once a box fits, do you stop trying shorter ones?"),
        (0.5, "It took only the smallest move, though the longest that fits is wanted."),
    ]
    advice = "It goes `tank.kind.speed` pixels, the way that it is `facing`."
    expect_drive(code, facing, 1.5, PLENTY, 1.5, advice, mistakes=mistakes)


@task("drive")
def test_a_tank_against_a_wall_stays_there(code):
    advice = (
        "No move forward fits, so it stays where it is. It only takes a box that `fits` has "
        "accepted."
    )
    expect_drive(code, RIGHT, 1.5, 0, 0, advice)


@task("drive")
@pytest.mark.parametrize("speed, gap", [(1.5, 1), (2, 1.5), (2, 0.5)])
def test_a_tank_ends_up_flush(code, speed, gap):
    short = (
        0,
        "It stopped short and left a gap. If the whole move does not fit, try shorter ones.",
    )
    advice = "Shorten the move by `SMALLEST_MOVE` at a time, and take the first one that fits."
    expect_drive(code, UP, speed, gap, gap, advice, mistakes=[short])


@task("drive")
def test_just_enough_room_is_not_being_blocked(code):
    expect_drive(code, LEFT, 2, 2, 2, "The whole move fits, with nothing to spare.")


@task("drive")
def test_nothing_fits(code):
    advice = "If nothing fits, the tank stays where it is. It never goes backwards."
    expect_drive(code, DOWN, 1.5, None, 0, advice)


@task("drive")
def test_the_distance_may_never_be_exactly_zero(code):
    advice = (
        "No move forward fits, so it stays. Beware that taking half pixels off this speed jumps "
        "over 0."
    )
    expect_drive(code, DOWN, 1.25, -0.5, 0, advice)


@task("drive")
def test_a_tank_that_is_stuck_does_not_back_out(code):
    advice = "It moves forward or not at all, and no move forward fits."
    expect_drive(code, RIGHT, 2, -0.5, 0, advice)


@task("drive")
def test_it_sets_out_from_its_box(code):
    world = scene(".")
    tank = add_tank(world, 40, 24, RIGHT, BASIC)
    tank.shown = tank.previous = Box(36, 24, 16, 16)
    code.drive(world, tank, room_ahead(world, {tank: PLENTY}))
    situation = "A tank's `box` is at x = 40, and it is shown at x = 36. It drives 1 px RIGHT."
    advice = "Rules go by `tank.box`. `shown` is only for drawing."
    expect(tank.box, Box(41, 24, 16, 16), f"{situation} Where does it end up?", advice)


@task("drive")
def test_it_goes_the_way_it_faces_whatever_its_action(code):
    world = scene(".")
    tank = add_tank(world, 40, 24, RIGHT, BASIC, action=Action(UP))
    code.drive(world, tank, room_ahead(world, {tank: PLENTY}))
    situation = "A tank at (40, 24) faces RIGHT at speed 1, and its action says UP."
    advice = "It drives the way that it is `facing`. Its action is for `move_tanks` to obey."
    expect(tank.box, Box(41, 24, 16, 16), f"{situation} Where does it end up?", advice)


@task("drive")
def test_any_speed_and_any_gap(code, rng):
    for _ in range(16):
        start = Box(rng.randint(0, 400) / 2, rng.randint(0, 400) / 2, 16, 16)
        speed, gap = rng.randint(1, 8) / 2, rng.randint(0, 9) / 2
        advice = "Each kind has its own speed. Go that far, or as far as there is room."
        expect_drive(code, rng.choice(DIRECTIONS), speed, gap, min(speed, gap), advice, start=start)


def noting_turns(field, turns):
    """Return a `turn` that turns a tank on the spot, and lists that in `turns`."""

    def turn(world=None, tank=None, direction=None):
        if world is not field or tank not in field.tanks or not isinstance(direction, Direction):
            advice = "Call it as `turn(world, tank, direction)`, with those three in that order."
            fail("`turn` was given the wrong things.", advice)
        tank.facing = direction
        turns.append((tank, direction))

    return turn


def expect_tick(code, world, deeds, advice, gap=PLENTY):
    """`deeds` says what each tank should do: "drive", "turn" or "nothing"."""
    before, turns = [(tank.box, tank.facing, tank.blocked) for tank in world.tanks], []
    fits = room_ahead(world, dict.fromkeys(world.tanks, gap))
    code.move_tanks(world, fits, noting_turns(world, turns))
    for number, (tank, deed) in enumerate(zip(world.tanks, deeds, strict=True)):
        (box, facing, blocked), wish = before[number], tank.action.direction
        which = "A tank" if len(deeds) == 1 else f"Tank {number + 1} of {len(deeds)}"
        situation = (
            f"{which} is at ({box.x}, {box.y}) and faces {facing.name}. Its `action.direction` is "
            f"{wish.name if wish else None}, and its `stun` is {tank.stun}."
        )
        if blocked:
            situation += " It was `blocked` in the last tick."
        if gap != PLENTY:
            situation += f" An obstacle is {gap} px ahead."
        yours = [direction for turned, direction in turns if turned is tank]
        if tank.facing is not facing and not yours:
            words = "Do not set `facing` yourself: call `turn`. The next stage has a cleverer one."
            fail(f"{situation} It turned, but `turn` was not called.", words)
        question = f"{situation} Which turns does it make?"
        expect(yours, [wish] if deed == "turn" else [], question, advice)
        end = box.moved(facing, min(gap, tank.kind.speed)) if deed == "drive" else box
        expect(tank.box, end, f"{situation} Where is it after the tick?", advice)
        question = f"{situation} What is `blocked` afterwards?"
        stopped = gap < tank.kind.speed if deed == "drive" else blocked
        expect(tank.blocked, stopped, question, "Leave `blocked` to `drive`, which sets it.")


def lone_tank(wish, stun=0, **fields):
    world = scene(".")
    add_tank(world, 40, 24, RIGHT, action=Action(wish), stun=stun, **fields)
    return world


@task("move_tanks")
def test_a_tank_that_faces_the_right_way_drives(code):
    advice = "It faces that way already, so there is nothing to turn. Call `drive` once."
    expect_tick(code, lone_tank(RIGHT), ["drive"], advice)


@task("move_tanks")
def test_a_tank_does_not_drive_through_things(code):
    advice = "It goes as far as `fits` allows. Do you hand `fits` on to `drive`?"
    expect_tick(code, lone_tank(RIGHT), ["drive"], advice, gap=0.5)


@task("move_tanks")
@pytest.mark.parametrize("wish", [UP, LEFT])
def test_turning_takes_the_whole_tick(code, wish):
    advice = "It turns once, to the direction of its action, and does not drive in the same tick."
    expect_tick(code, lone_tank(wish), ["turn"], advice)


@task("move_tanks")
def test_no_direction_is_no_move(code):
    expect_tick(code, lone_tank(None), ["nothing"], "With no direction, a tank stands still.")


@task("move_tanks")
@pytest.mark.parametrize("wish, stun", [(RIGHT, 30), (UP, 30), (RIGHT, 1), (UP, 1)])
def test_a_stunned_tank_does_nothing(code, wish, stun):
    advice = "While its `stun` is above 0, a tank can neither drive nor turn."
    expect_tick(code, lone_tank(wish, stun), ["nothing"], advice)


@task("move_tanks")
@pytest.mark.parametrize("wish, deed", [(RIGHT, "drive"), (UP, "turn"), (None, "nothing")])
def test_a_blocked_tank_obeys_like_any_other(code, wish, deed):
    advice = "Only its action and its `stun` decide what a tank does, `blocked` or not."
    expect_tick(code, lone_tank(wish, blocked=True), [deed], advice)


@task("move_tanks")
def test_every_tank_gets_its_turn(code):
    world = scene("""
        ^ ^ . v v . r r . > > . l l
        ^ ^ . v v . r r . > > . l l
    """)
    for tank, wish in zip(world.tanks, [None, DOWN, UP, RIGHT, LEFT], strict=True):
        tank.action = Action(wish)
    world.tanks[1].stun = 5
    advice = (
        "Every tank gets its turn, enemies too. Does a `return` or a `break` end your loop? To "
        "skip just one tank, use `continue`."
    )
    expect_tick(code, world, ["nothing", "nothing", "turn", "drive", "drive"], advice)


@task("move_tanks")
def test_any_tanks(code, rng):
    for _ in range(6):
        world, deeds = scene("."), rng.choices(["drive", "turn", "nothing"], k=5)
        for number, deed in enumerate(deeds):
            facing, other = rng.sample(DIRECTIONS, 2)
            idle = rng.choice(
                [(None, 0), (facing, rng.randint(1, 99)), (other, rng.randint(1, 99))]
            )
            wish, stun = {"drive": (facing, 0), "turn": (other, 0), "nothing": idle}[deed]
            action, kind = Action(wish, fire=rng.random() < 0.5), rng.choice([None, BASIC, FAST])
            add_tank(
                world, 24 * number, rng.randint(8, 200), facing, kind, action=action, stun=stun
            )
        advice = "Each tank does one thing in a tick, whether or not it is firing."
        expect_tick(code, world, deeds, advice, gap=rng.choice([PLENTY, 1]))
