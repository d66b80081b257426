"""Checkers for `collect_pick_ups` and `give_star` in `upgrades.py`."""

from dataclasses import replace
from functools import partial

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, task
from game.entities import PickUp, Tank
from game.events import Event
from game.geometry import Box, Point
from game.kinds import Gun
from game.tiles import Power

NAMES = ["star", "helmet", "clock", "boat"]
TEAM = """
    ^ ^ . . ^ ^ . . d d
    ^ ^ . . ^ ^ . . d d
    . . . . . . . . . .
    . . . . . . . . . .
"""


def team():
    return scene(TEAM, starts=(Point(0, 0), Point(32, 0)))


def expect_taken(code, world, corners, takers, advice, names=NAMES):
    """Lay a pick-up at each corner. `takers` has the player who gets each, by number, or None."""
    prizes = [PickUp(name, Box(*at, 16, 16)) for name, at in zip(names, corners, strict=False)]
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

    field = world

    def gift(name, world=None, tank=None):
        if world is not field or not isinstance(tank, Tank):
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
            "Each is worth `PICK_UP_POINTS` to the player who takes it. Do you use `add_points`, "
            "which knows about the extra life?",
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
    advice = "A player's tank overlaps it, so its gift in `gifts` is called once, for that tank."
    expect_taken(code, team(), [corner], [taker], advice)


@task("collect_pick_ups")
def test_touching_is_not_taking(code):
    advice = "No tank overlaps it: they only touch."
    expect_taken(code, team(), [(16, 0)], [None], advice)


@task("collect_pick_ups")
def test_a_tank_that_has_only_just_arrived(code):
    world = team()
    tank = world.tanks[1]
    tank.shown = tank.previous = tank.box.shifted(-1.5, 0)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_taken(code, world, [(47, 8)], [1], advice)


@task("collect_pick_ups")
def test_enemies_take_nothing(code):
    expect_taken(
        code, team(), [(64, 8)], [None], "Only the tanks of `world.players` take pick-ups."
    )


@task("collect_pick_ups")
def test_two_at_once(code):
    advice = (
        "The tank overlaps two, and takes both. Do you remove from the list while you loop over "
        "it? That skips the next item, unless you loop over a copy."
    )
    expect_taken(code, team(), [(0, 8), (8, 8), (48, 16)], [0, 0, None], advice)


@task("collect_pick_ups")
def test_pick_ups_may_be_alike(code):
    advice = "Each pick-up is taken or left by itself, even if there are others of its kind."
    expect_taken(code, team(), [(48, 16), (0, 8), (8, 8)], [None, 0, 0], advice, ["star"] * 3)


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
    add_tank(world, 16, 0)
    tank = add_tank(world, 0, 0, gun=replace(before))
    tank.player.gun = tank.gun
    code.give_star(world, tank)
    situation = (
        f"Player two's gun, with {before.stars} stars and Power.{before.power.name}, gets a star."
    )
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
        (0, "The gun has 1 star now. The first star changes only the gun's `speed`."),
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
@pytest.mark.parametrize("stars", [0, 1, 2])
def test_a_gun_that_is_that_good_already(code, stars):
    before, after = (Gun(*GUNS[stars + 1], stars=count) for count in (stars, stars + 1))
    advice = (
        "This gun had the next star's value already. A star sets that value, and does not add to "
        "it."
    )
    expect_star(code, before, after, advice)


@task("give_star")
def test_any_gun(code, rng):
    for stars in [0, 1, 2, 3] * 3:
        rest, more = (rng.randint(1, 4), rng.randint(3, 20)), min(stars + 1, 3)
        advice = (
            "Each star improves one thing, and leaves the gun's `damage` and `reload_ticks` as "
            "they are."
        )
        expect_star(code, Gun(*GUNS[stars], *rest, stars), Gun(*GUNS[more], *rest, more), advice)
