"""The entity factory, and how an expedition ends."""

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, task
from game.entities import Exit, Mood, PickUp, Tank
from game.expedition.kinds import EXPEDITION_HEALTH, PICK_UP_KINDS
from game.geometry import Box, Direction
from game.kinds import BASIC, BOSS, ENEMY_KINDS
from game.level import MapObject
from game.world import Outcome


def check_entity(code, name, x, y):
    thing = MapObject(name, x, y)
    entity = code.make_entity(thing)
    wanted = Tank if name in ENEMY_KINDS else Exit if name == "exit" else PickUp
    advice = "The name decides what to make. Look for it in the tables."
    expect(type(entity).__name__, wanted.__name__, f"What does {thing} become?", advice)

    def expect_field(field, expected, advice):
        expect(getattr(entity, field), expected, f"For {thing}, what is `{field}`?", advice)

    expect_field("box", Box(x, y, 16, 16), "The object's x and y are the top left corner.")
    if wanted is PickUp:
        expect_field("kind", name, "A pick-up's kind is its name.")
    if wanted is Tank:
        expect_field("kind", ENEMY_KINDS[name], "ENEMY_KINDS has the kind for each name.")
        expect_field("facing", Direction.DOWN, "An enemy starts facing down.")
        expect_field("mood", Mood.HUNT, "Every enemy on an expedition is a hunter.")
        advice = "Both `health` and `max_health` come from EXPEDITION_HEALTH."
        expect_field("health", EXPEDITION_HEALTH[name], advice)
        expect_field("max_health", EXPEDITION_HEALTH[name], advice)


@task("make_entity")
@pytest.mark.parametrize("name", ["basic", "medkit", "exit"])
def test_an_enemy_a_pick_up_and_an_exit(code, name):
    check_entity(code, name, 40, 96)


@task("make_entity")
def test_a_player_gives_nothing(code):
    situation, advice = "An object called player.", "The players are there already: return None."
    try:
        expect(code.make_entity(MapObject("player", 8, 8)), None, situation, advice)
    except ValueError:
        fail(f"{situation} You raised ValueError.", advice)


@task("make_entity")
@pytest.mark.parametrize("name", ["dragon", "medkid", "zeppelin", "players", "xit"])
def test_an_unknown_name_is_reported(code, name):
    situation = f"An object called {name}."
    try:
        code.make_entity(MapObject(name, 8, 8))
    except ValueError as error:
        if name not in str(error):
            fail(f"{situation} The error says: {error}", "Put the unknown name in the message.")
    else:
        fail(situation, "A slip in a map must not pass in silence. Raise a ValueError.")


@task("make_entity")
@pytest.mark.parametrize("name", ["exit", "player"])
def test_a_name_that_was_read_from_a_file(code, name):
    try:
        code.make_entity(MapObject(name.encode().decode(), 8, 8))
    except ValueError:
        fail(
            f"An object called {name} was read from a map's file. You raised ValueError.",
            "That name is known. Do you compare text with `is`? That asks for the very same "
            "object, and this is a copy: use `==`.",
        )


@task("make_entity")
def test_every_name_at_random_places(code, rng):
    for name in [*ENEMY_KINDS, *sorted(PICK_UP_KINDS), "exit"]:
        check_entity(code, name, rng.randrange(1440) / 2, rng.randrange(1440) / 2)


def expedition(*exits_x):
    world = scene("""
        > > . . . . . . . .
        > > . . . . . . . .
    """)
    world.exits = [Exit(Box(x, 0, 16, 16)) for x in exits_x]
    return world


def check_outcome(code, world, expected, situation, advice):
    code.judge_expedition(world)
    marks = {"X": [(int(way_out.box.x) // 8 + 1, 0) for way_out in world.exits]}
    situation += " What is `world.outcome`?"
    expect(world.outcome, expected, situation, advice, picture=lambda: draw_world(world, marks))


@task("judge_expedition")
def test_the_exit_wins(code):
    world = expedition(15.5)
    world.tanks[0].previous = world.tanks[0].shown = Box(-1.5, 0, 16, 16)
    add_tank(world, 64, 0, kind=BASIC)
    advice = "Any overlap with an exit wins, whatever ordinary enemies are left."
    check_outcome(code, world, Outcome.WON, "The tank is half a pixel into the exit X.", advice)


@task("judge_expedition")
def test_beside_the_exit_it_goes_on(code):
    world = expedition(16)
    add_tank(world, 16, 0, kind=BASIC)
    situation = "The player only touches the exit X, and an enemy stands on it."
    check_outcome(code, world, None, situation, "No player's tank overlaps the exit yet.")


@task("judge_expedition")
@pytest.mark.parametrize("asleep", [False, True])
def test_a_boss_locks_the_exit(code, asleep):
    world = expedition(0)
    add_tank(world, 64, 0, kind=BOSS)
    if asleep:
        world.sleepers.append(world.tanks.pop())
    situation = f"The tank is on the exit X, and a boss is {'far away' if asleep else 'close by'}."
    check_outcome(code, world, None, situation, "The exit is locked while `world.bosses` has any.")


@task("judge_expedition")
def test_a_dead_boss_and_a_sleeper_do_not_lock_it(code):
    world = expedition(0)
    add_tank(world, 64, 0, kind=BOSS, health=0)
    add_tank(world, 32, 0, kind=BASIC)
    world.sleepers.append(world.tanks.pop())
    situation = "The tank is on the exit X. The boss is dead, and a basic enemy sleeps far away."
    advice = "Only `world.bosses` lock the exit, and there are none."
    check_outcome(code, world, Outcome.WON, situation, advice)


@task("judge_expedition")
@pytest.mark.parametrize(("lives", "outcome"), [(1, None), (0, Outcome.LOST)])
def test_only_lives_decide_a_loss(code, lives, outcome):
    world = expedition(24)
    world.tanks.clear()
    world.players[0].lives, world.players[0].tank = lives, None
    add_tank(world, 64, 0, kind=BOSS)
    situation = f"A boss lives. The only player has no tank, and their `lives` is {lives}."
    advice = "It is lost when no player has any `lives`, and only then."
    check_outcome(code, world, outcome, situation, advice)


@task("judge_expedition")
def test_the_first_player_can_reach_the_first_exit(code):
    world = expedition(0, 64)
    add_tank(world, 32, 0)
    add_tank(world, 48, 0, kind=BASIC)
    world.tanks.reverse()
    situation = "Player one is on the first of two exits, and player two is on neither."
    check_outcome(
        code,
        world,
        Outcome.WON,
        situation,
        "One player on any one exit is enough, wherever their tank is in `world.tanks`.",
    )


@task("judge_expedition")
def test_no_lives_loses(code):
    world = expedition(0)
    world.players[0].lives = 0
    situation = "The only player has lost their last life, on the exit X."
    check_outcome(
        code, world, Outcome.LOST, situation, "Without lives it is lost, even on an exit."
    )


@task("judge_expedition")
def test_either_player_can_reach_any_exit(code):
    world = expedition(24, 64)
    world.tanks.clear()
    world.players[0].lives, world.players[0].tank = 0, None
    add_tank(world, 60, 0)
    situation = "Player one is out of lives, and player two is on the second exit."
    advice = "It is lost only when every player is out, and any player can win at any exit."
    check_outcome(code, world, Outcome.WON, situation, advice)


@task("judge_expedition")
@pytest.mark.parametrize(("outcome", "lives"), [(Outcome.WON, 0), (Outcome.LOST, 1)])
def test_an_outcome_is_final(code, outcome, lives):
    world = expedition(0)
    world.outcome, world.players[0].lives = outcome, lives
    situation = f"The expedition was already {outcome}."
    check_outcome(code, world, outcome, situation, "Once there is an outcome, change nothing.")


@task("judge_expedition")
def test_random_endings(code, rng):
    for _ in range(30):
        exit_x, x, lives = rng.randrange(16, 64), rng.randrange(16, 64), rng.randint(0, 2)
        world, locked = expedition(exit_x), rng.random() < 0.3
        world.players[0].lives = lives
        partner = add_tank(world, x, 0).player
        partner.lives = rng.randint(0, 1)
        if partner.lives == 0:
            partner.tank = None
            world.tanks.pop()
        if locked:
            add_tank(world, 64, 0, kind=BOSS)
        won = partner.lives and abs(x - exit_x) < 16 and not locked
        expected = Outcome.WON if won else None if lives + partner.lives else Outcome.LOST
        situation = f"The lives are {lives} and {partner.lives}. A boss lives: {locked}."
        check_outcome(
            code,
            world,
            expected,
            situation,
            "It is lost when nobody has a life. Otherwise it is won on an exit, if no boss lives.",
        )
