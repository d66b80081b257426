"""Checkers for `upgrades.py`."""

from dataclasses import replace
from functools import partial

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, side_by_side, task
from game.actions import IDLE, Action
from game.entities import PickUp, Tank
from game.events import Event
from game.geometry import DIRECTIONS, Box, Point
from game.kinds import BASIC, Gun
from game.tiles import Power, TileKind

NAMES = ["star", "helmet", "clock", "boat"]
TEAM = """
    ^ ^ . . ^ ^ . . d d
    ^ ^ . . ^ ^ . . d d
    . . . . . . . . . .
    . . . . . . . . . .
"""


def team():
    return scene(TEAM, starts=(Point(0, 0), Point(32, 0)))


def expect_taken(code, world, corners, takers, advice):
    """Lay a pick-up at each corner. `takers` has the player who gets each, by number, or None."""
    prizes = [PickUp(name, Box(*at, 16, 16)) for name, at in zip(NAMES, corners, strict=False)]
    world.pick_ups, given = list(prizes), []
    before = [(player.score, player.lives) for player in world.players]
    situation = " ".join(
        [f"A {prize.kind} lies at {prize.box[:2]}." for prize in prizes]
        + [
            f"The tank of player {player.number} is {'dead' if player.tank else None}."
            for player in world.players
            if not (player.tank and player.tank.alive)
        ]
    )

    def gift(name, asked_world, tank):
        if asked_world is not world or not isinstance(tank, Tank):
            fail(
                situation, "Call a gift with the world and the tank: not the player, or the prize."
            )
        given.append((name, f"player {tank.player.number}" if tank.player else "an enemy"))

    def check(yours, expected, question, advice):
        picture = partial(draw_world, world, {prize.kind[0]: prize.box for prize in prizes})
        expect(sorted(yours), sorted(expected), f"{situation} {question}", advice, picture=picture)

    code.collect_pick_ups(world, {name: partial(gift, name) for name in NAMES})
    taken = {prize: by for prize, by in zip(prizes, takers, strict=True) if by is not None}
    gifts = [(prize.kind, f"player {by}") for prize, by in taken.items()]
    check(given, gifts, "Which gifts are called, and for whom?", advice)
    check(
        [prize.kind for prize in world.pick_ups],
        [prize.kind for prize in prizes if prize not in taken],
        "Which are in `world.pick_ups` afterwards?",
        "Remove those that are taken, or they are taken again in every tick. The others stay.",
    )
    for player, (score, lives) in zip(world.players, before, strict=True):
        total = score + 500 * takers.count(player.number)
        expect(
            (player.score, player.lives),
            (total, lives + (total >= 20_000)),
            f"{situation} Player {player.number} had {score} points and {lives} lives. And now?",
            "Each is worth `PICK_UP_POINTS`. Use `add_points`, which knows about the extra life.",
        )
    check(
        [(event, box) for event, box in world.events if event != Event.EXTRA_LIFE],
        [(Event.PICK_UP_TAKEN, prize.box) for prize in taken],
        "What is announced?",
        "Announce each pick-up that is taken, with its own box.",
    )


@task("collect_pick_ups")
@pytest.mark.parametrize("corner, taker", [((0, 8), 0), ((32, 15.5), 1)])
def test_a_player_takes_what_their_tank_overlaps(code, corner, taker):
    advice = "A player's tank overlaps it. Look its gift up in `gifts`, and then call that."
    expect_taken(code, team(), [corner], [taker], advice)


@task("collect_pick_ups")
def test_touching_is_not_taking(code):
    advice = "No tank overlaps it: they only touch. Ask `overlaps`."
    expect_taken(code, team(), [(16, 0)], [None], advice)


@task("collect_pick_ups")
def test_enemies_take_nothing(code):
    expect_taken(
        code, team(), [(64, 8)], [None], "Only the tanks of `world.players` take pick-ups."
    )


@task("collect_pick_ups")
def test_two_at_once(code):
    advice = (
        "The tank overlaps two, and takes both. Removing from a list while you loop over it skips "
        "the next item: loop over a copy."
    )
    expect_taken(code, team(), [(0, 8), (8, 8), (48, 16)], [0, 0, None], advice)


@task("collect_pick_ups")
def test_the_first_player_wins_a_tie(code):
    world = team()
    world.tanks[1].box = Box(16, 0, 16, 16)
    world.tanks.reverse()
    advice = "Both overlap it. The first of `world.players` takes it, and then it is gone."
    expect_taken(code, world, [(8, 8)], [0], advice)


@task("collect_pick_ups")
@pytest.mark.parametrize("removed", [False, True])
def test_a_player_without_a_living_tank_takes_nothing(code, removed):
    world = team()
    world.tanks[0].health = 0
    if removed:
        world.tanks.pop(0).player.tank = None
    advice = "Skip a player whose tank is None or not `alive`, and go on to the next player."
    expect_taken(code, world, [(0, 8), (32, 8)], [None, 1], advice)


@task("collect_pick_ups")
def test_a_pick_up_can_earn_the_extra_life(code):
    world = team()
    world.players[0].score = 19_500
    expect_taken(code, world, [(0, 8)], [0], "The first player's tank overlaps it.")


@task("collect_pick_ups")
def test_pick_ups_anywhere(code, rng):
    for _ in range(15):
        world = team()
        world.players[1].score = rng.randrange(0, 20_000, 100)
        corners = [(rng.randint(0, 128) / 2, rng.choice([4, 8, 15.5, 16])) for _ in NAMES]
        takers = [
            next((n for n in (0, 1) if abs(x - 32 * n) < 16 and y < 16), None) for x, y in corners
        ]
        advice = "Each player takes every pick-up that their own tank overlaps."
        expect_taken(code, world, corners, takers, advice)


# The speed, limit and power of a gun with so many stars.
GUNS = [(4, 1, Power.NORMAL), (8, 1, Power.NORMAL), (8, 2, Power.NORMAL), (8, 2, Power.FULL)]


def expect_star(code, before, after, advice):
    world = scene(".")
    tank = add_tank(world, 0, 0, gun=replace(before))
    tank.player.gun = tank.gun
    code.give_star(world, tank)
    situation = f"A gun with {before.stars} stars and Power.{before.power.name} gets a star."
    if tank.gun is not tank.player.gun:
        fail(
            f"{situation} The tank has another gun now.",
            "Change the gun that is there. The player shares it, and takes it to the next level.",
        )

    def lines(fields):
        return "\n".join(f"{name} {getattr(value, 'name', value)}" for name, value in fields)

    yours, expected = ([(f, getattr(gun, f)) for f in Gun.__slots__] for gun in (tank.gun, after))
    expect(yours, expected, f"{situation} What is it like afterwards?", advice, draw=lines)


@task("give_star")
@pytest.mark.parametrize(
    "stars, advice",
    [
        (0, "Add the star first. The first star changes only the gun's `speed`."),
        (1, "The second star makes the gun's `limit` 2, and the bullets stay fast."),
        (2, "The third star makes the gun's `power` `Power.FULL`, and the rest stays."),
    ],
)
def test_each_star_improves_one_thing(code, stars, advice):
    expect_star(
        code, Gun(*GUNS[stars], stars=stars), Gun(*GUNS[stars + 1], stars=stars + 1), advice
    )


@task("give_star")
@pytest.mark.parametrize("power", [Power.FULL, Power.CUTTING])
def test_a_fourth_star_changes_nothing(code, power):
    gun = Gun(8, 2, power, stars=3)
    expect_star(code, gun, gun, "This gun has `MOST_STARS` already, so nothing about it changes.")


@task("give_star")
def test_any_gun(code, rng):
    for stars in [0, 1, 2, 3] * 3:
        rest, more = (rng.randint(1, 4), rng.randint(3, 20)), min(stars + 1, 3)
        advice = "A star leaves the gun's `damage` and `reload_ticks` as they are."
        expect_star(code, Gun(*GUNS[stars], *rest, stars), Gun(*GUNS[more], *rest, more), advice)


CHARGE = Action(DIRECTIONS[1], fire=True)


def expect_freeze(code, timer, enemies, advice, action=CHARGE):
    world = scene(".")
    player = add_tank(world, 0, 0, action=action)
    for index in range(enemies):
        add_tank(world, 16 * index, 16, kind=BASIC, action=action)
    world.freeze_timer = timer
    code.hold_frozen(world)
    situation = f"The freeze_timer is {timer}. Enemies on the field: {enemies}."
    expect(
        world.freeze_timer,
        max(0, timer - 1),
        f"{situation} What is the timer afterwards?",
        "It goes down by 1 in a tick, however many enemies there are, and it stops at 0.",
    )
    expect(
        ["IDLE" if tank.action == IDLE else "as chosen" for tank in world.enemies],
        ["IDLE" if timer else "as chosen"] * enemies,
        f"{situation} What are the enemies' actions?",
        advice,
    )
    free = "The clock freezes only `world.enemies`. The players drive on."
    expect(player.action, action, f"{situation} What is the player's action?", free)


@task("hold_frozen")
@pytest.mark.parametrize("enemies", [1, 3, 0])
def test_enemies_stand_still_while_the_timer_runs(code, enemies):
    expect_freeze(code, 300, enemies, "Replace the `action` of every enemy with `IDLE`.")


@task("hold_frozen")
def test_a_timer_of_one_freezes_for_one_tick(code):
    expect_freeze(code, 1, 2, "This is the last frozen tick. Test the timer before you take 1 off.")


@task("hold_frozen")
def test_without_the_clock_nothing_happens(code):
    expect_freeze(code, 0, 2, "The timer is not running, so the enemies keep their actions.")


@task("hold_frozen")
def test_any_timer_and_any_enemies(code, rng):
    for _ in range(10):
        action = Action(rng.choice(DIRECTIONS), fire=rng.random() < 0.5)
        advice = "While the timer runs, every enemy's `action` is `IDLE`."
        expect_freeze(code, rng.randint(1, 300), rng.randint(0, 6), advice, action)


def expect_wall(code, world, timer, after, advice, mistakes=()):
    """Expect the tiles of the scene `after`."""
    tanks, before = world.tanks, draw_world(world)
    old = [list(row) for row in world.terrain.tiles]
    world.shovel_timer = timer
    code.run_shovel(world)
    situation = f"The shovel_timer is {timer} when the tick begins."
    if tanks:
        situation += f" Tanks stand at {', '.join(str(tank.box[:2]) for tank in tanks)}."
    expect(
        world.shovel_timer,
        max(0, timer - 1),
        f"{situation} What is it afterwards?",
        "It goes down by 1 in a tick, and it stops at 0.",
    )
    if any(isinstance(tile, TileKind) for tiles in world.terrain.tiles for tile in tiles):
        fail(situation, "`STEEL` is a kind of tile, not a tile. Make one with `Tile(kind)`.")
    expected = scene(after)
    if world.terrain.tiles != expected.terrain.tiles:
        world.tanks = []
        yours = draw_world(world)
        advice = next((why for text, why in mistakes if draw_world(scene(text)) == yours), advice)
        maps = {"before": before, "expected": draw_world(expected), "yours": yours}
        fail(situation, advice, picture=side_by_side(maps))
    if any(
        tile != old[row][col] and (col, row) not in world.terrain.changed
        for row, tiles in enumerate(world.terrain.tiles)
        for col, tile in enumerate(tiles)
    ):
        fail(
            f"{situation} The tiles are right, but the screen would not show it.",
            "Change a tile with `world.terrain.put`, which notes that the cell must be redrawn.",
        )


RUINS = """
    . . . . . .
    . B ' . B .
    . [ E E . .
    . B E E ] .
"""
REBUILT = """
    . . . . . .
    . ? ? ? ? .
    . ? E E ? .
    . ? E E ? .
"""
STEEL_WALL, BRICK_WALL = REBUILT.replace("?", "S"), REBUILT.replace("?", "B")


@task("run_shovel")
def test_the_blinking_is_as_given(code):
    situation, advice = (
        "What are WARNING_TICKS and BLINK_TICKS?",
        "Please put the given values back.",
    )
    expect((code.WARNING_TICKS, code.BLINK_TICKS), (90, 8), situation, advice)


@task("run_shovel")
@pytest.mark.parametrize("timer", [591, 600, 97, 91])
def test_the_wall_is_steel_until_the_warning(code, timer):
    advice = "Put a whole `Tile(STEEL)` in every cell of `base_wall`, whatever is there now."
    mistakes = [
        (BRICK_WALL, "It is too soon to blink. From `WARNING_TICKS` up, the wall is steel.")
    ]
    expect_wall(code, scene(RUINS), timer, STEEL_WALL, advice, mistakes)


@task("run_shovel")
@pytest.mark.parametrize(
    "timer, steel", [(85, False), (75, True), (89, True), (88, False), (9, True), (8, False)]
)
def test_it_blinks_for_the_last_three_seconds(code, timer, steel):
    advice = (
        "Take 1 off first. Below `WARNING_TICKS`, the wall is brick when `timer // BLINK_TICKS` is "
        "even, and steel when that is odd."
    )
    expect_wall(code, scene(RUINS), timer, STEEL_WALL if steel else BRICK_WALL, advice)


@task("run_shovel")
def test_it_ends_as_whole_brick(code):
    advice = "The tick in which the timer reaches 0 still rebuilds the wall, as brick."
    expect_wall(code, scene(STEEL_WALL), 1, BRICK_WALL, advice)


@task("run_shovel")
def test_without_the_shovel_nothing_is_rebuilt(code):
    expect_wall(code, scene(RUINS), 0, RUINS, "The timer is not running, so leave the wall alone.")


@task("run_shovel")
@pytest.mark.parametrize("tank", ["^", "d"])
def test_it_never_traps_a_tank(code, tank):
    before = """
        ? ? . . . .
        ? ? B . B .
        . B E E . .
        . B E E B .
    """
    after = """
        . . . . . .
        . . S S S .
        . S E E S .
        . S E E S .
    """
    advice = (
        "Skip a cell that any tank overlaps, player or enemy, and only that cell. The tank merely "
        "touches the cells next to it, so those are built."
    )
    expect_wall(code, scene(before.replace("?", tank)), 600, after, advice)


@task("run_shovel")
def test_a_crowd_at_the_base(code):
    before = """
        d d d d d d d d d d d d d d d d d d d d d d . .
        d d d d d d d d d d d d d d d d d d d d d d . .
        . . . . . . . . . . . . . . . . . . . . . B E E
        . . . . . . . . . . . . . . . . . . . . . B E E
    """
    after = """
        . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . S S
        . . . . . . . . . . . . . . . . . . . . . S E E
        . . . . . . . . . . . . . . . . . . . . . S E E
    """
    advice = "With many tanks about, `tanks_near` gives only the close ones. Give it `cell_box`."
    expect_wall(code, scene(before), 600, after, advice)


@task("run_shovel")
def test_a_level_may_have_no_base(code):
    expect_wall(code, scene(". B ."), 600, ". B .", "With no base, `base_wall` has no cells.")


@task("run_shovel")
def test_any_base_at_any_moment(code, rng):
    for _ in range(20):
        left, top = rng.randint(0, 4), rng.randint(0, 3)
        timer = rng.choice([rng.randint(1, 100), rng.randint(1, 600)])
        letter = "B" if timer <= 88 and (timer - 1) % 16 < 8 else "S"
        corners = [(rng.randint(0, 64) / 2, rng.randint(0, 48) / 2) for _ in range(2)]
        corners = [(x, y) for x, y in corners if max(abs(x - 8 * left), abs(y - 8 * top)) >= 16]
        before, after = "", ""
        for row, col in [(row, col) for row in range(5) for col in range(6)]:
            base = col - left in (0, 1) and row - top in (0, 1)
            ring = not base and -1 <= col - left <= 2 and -1 <= row - top <= 2
            under = any(-8 < 8 * col - x < 16 and -8 < 8 * row - y < 16 for x, y in corners)
            old = "E" if base else rng.choice(".I" if under else "..B'S")
            before += old + "\n" * (col == 5)
            after += (letter if ring and not under else old) + "\n" * (col == 5)
        world = scene(before)
        for corner in corners:
            add_tank(world, *corner, kind=rng.choice([None, BASIC]))
        advice = (
            "Rebuild every cell of `base_wall` that no tank overlaps, and leave the rest alone."
        )
        expect_wall(code, world, timer, after, advice)
