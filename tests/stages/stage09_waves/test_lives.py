"""Checkers for `lives.py`."""

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, task
from game.entities import Player
from game.geometry import Point
from game.kinds import BASIC, Gun, player_gun

NOT_CALLED = "That is a function itself. Call it, with brackets."

STARTS = (Point(8, 16), Point(40, 16))
ALIVE, WRECK, GONE = "is alive", "was destroyed in this tick", "is None"


def team(states, lives=(3, 3), timers=(0, 0)):
    """Return a world with a player for each of `states`. Their tanks are away from the starts."""
    world = scene("........\n" * 4, starts=STARTS)
    for number, state in enumerate(states):
        if state == GONE:
            world.players.append(Player(number))
        else:
            add_tank(world, 48 * number, 0, health=int(state == ALIVE), max_health=4)
        player = world.players[number]
        player.lives, player.respawn_timer = lives[number], timers[number]
    return world


def described(world, states):
    return " ".join(
        f"Player number {player.number} has {player.lives} lives, a respawn_timer of "
        f"{player.respawn_timer}, and a tank that {state}."
        for player, state in zip(world.players, states, strict=True)
    )


def expect_charges(code, states, advice, lives=(3, 3)):
    timers = [7 if state == GONE else 0 for state in states]
    world = team(states, lives, timers)
    add_tank(world, 24, 0, kind=BASIC, health=0)
    for player in world.players:
        player.gun.stars, player.gun.speed, player.gun.limit = 2, 8, 2
    upgraded = Gun(speed=8, limit=2, reload_ticks=player_gun().reload_ticks, stars=2)
    situation, tanks = described(world, states), list(world.tanks)
    code.lose_lives(world)

    for player, state, had, timer in zip(world.players, states, lives, timers, strict=False):
        lost, who = state == WRECK, f"player number {player.number}"
        expect(player.lives, had - lost, f"{situation} How many lives has {who} now?", advice)
        expect(
            player.gun,
            player_gun() if lost else upgraded,
            f"{situation} What is the gun of {who}, which had two stars?",
            "Losing a life, and nothing else, replaces `player.gun` with a new `player_gun()`.",
            mistakes=[(player.gun, NOT_CALLED)] * callable(player.gun),
        )
        expect(
            player.respawn_timer,
            30 if lost else timer,
            f"{situation} What is the respawn_timer of {who} now?",
            "Losing a life, and nothing else, sets the timer to `RESPAWN_TICKS`.",
        )
        if lost and (player.tank is None or world.tanks != tanks):
            fail(situation, "Leave the wreck in `player.tank` and `world.tanks` for `remove_dead`.")
        if lost and player.gun is player.tank.kind.gun:
            shared = (
                "That gun belongs to the table of kinds, so a star would improve every new tank."
            )
            fail(situation, f"{shared} `player_gun()` makes a new one.")
    if len({id(player.gun) for player in world.players}) < len(states):
        fail(situation, "The players share one gun now. Call `player_gun()` for each of them.")


@task("lose_lives")
def test_the_wait_is_as_given(code):
    expect(code.RESPAWN_TICKS, 30, "What is RESPAWN_TICKS?", "Please put the given value back.")


@task("lose_lives")
def test_a_wreck_costs_a_life(code):
    expect_charges(code, [WRECK], "A tank that is there but is not `alive` costs 1 life.")


@task("lose_lives")
def test_a_living_tank_costs_nothing(code):
    expect_charges(code, [ALIVE], "Their tank is alive, so they lose nothing.")


@task("lose_lives")
def test_waiting_for_a_tank_costs_nothing(code):
    advice = "A player whose tank is None has paid already. They would lose a life in every tick."
    expect_charges(code, [GONE], advice)


@task("lose_lives")
@pytest.mark.parametrize("first", [ALIVE, GONE, WRECK])
def test_the_second_player_pays_too(code, first):
    advice = "Each player pays for their own wreck. Does your loop reach the second?"
    expect_charges(code, [first, WRECK], advice, lives=(2, 1))


@task("lose_lives")
def test_any_team(code, rng):
    for _ in range(10):
        states, lives = rng.choices([ALIVE, WRECK, GONE], k=2), rng.choices(range(1, 9), k=2)
        expect_charges(code, states, "Each wreck costs its own player exactly 1 life.", lives)


def expect_returns(code, states, lives, timers, back, advice, parked=None, kind=BASIC):
    """Expect the players whose numbers are in `back` to get a tank. An enemy may be `parked`."""
    world = team(states, lives, timers)
    situation = described(world, states)
    if parked:
        if kind:
            add_tank(world, *parked, kind=kind)
        else:
            world.tanks[-1].box = world.tanks[-1].box._replace(x=parked[0], y=parked[1])
        starts = " and ".join(str(tuple(start)) for start in STARTS[: len(states)])
        situation += f" A tank stands at {parked}. Players start at {starts}."
    tanks, picture = list(world.tanks), draw_world(world) if parked else None
    code.respawn_players(world)

    def check(yours, expected, question, advice):
        expect(yours, expected, f"{situation} {question}", advice, picture=picture)

    new = sorted(tank.player.number for tank in world.tanks if tank not in tanks)
    check(new, back, "Which players, by number, get a new tank?", advice)
    for player, state, had, timer in zip(world.players, states, lives, timers, strict=False):
        who, waiting = f"player number {player.number}", state == GONE and had > 0
        check(
            player.respawn_timer,
            max(0, timer - waiting),
            f"What is the respawn_timer of {who} now?",
            "The timer runs only for a player with lives and no tank: by 1 in every tick, even "
            "while the start is occupied, but never below 0.",
        )
        paid = "Coming back is free: `lose_lives` has charged for the lost tank already."
        check(player.lives, had, f"How many lives has {who} now?", paid)


@task("respawn_players")
@pytest.mark.parametrize("timer, back", [(30, []), (2, []), (1, [0]), (0, [0])])
def test_a_player_returns_when_the_timer_reaches_zero(code, timer, back):
    advice = (
        "The timer loses 1, and they come back in this same tick if it is then 0, but no sooner."
    )
    expect_returns(code, [GONE], [2], [timer], back, advice)


@task("respawn_players")
def test_a_player_with_a_tank_gets_no_other(code):
    for state in (ALIVE, WRECK):
        expect_returns(code, [state], [2], [0], [], "Only a player whose `tank` is None gets one.")


@task("respawn_players")
@pytest.mark.parametrize("lives, back", [(0, []), (1, [0])])
def test_it_takes_a_life_to_return(code, lives, back):
    advice = "A player comes back while their `lives` are above 0. The last life counts too."
    expect_returns(code, [GONE], [lives], [1], back, advice)


@task("respawn_players")
@pytest.mark.parametrize("timer, parked", [(1, (8, 16)), (0, (23.5, 0.5)), (5, (8, 16))])
def test_an_occupied_start_means_waiting(code, timer, parked):
    advice = "A tank overlaps the start, and nothing ever appears on top of a tank."
    expect_returns(code, [GONE], [2], [timer], [], advice, parked)


@task("respawn_players")
def test_a_tank_beside_the_start_is_not_in_the_way(code):
    advice = "That tank only touches the start, so it is not in the way."
    expect_returns(code, [GONE], [2], [1], [0], advice, parked=(24, 16))


@task("respawn_players")
def test_a_partner_is_in_the_way_too(code):
    advice = "Any tank on the start means waiting, be it an enemy's, a partner's or a wreck."
    for state in (ALIVE, WRECK):
        expect_returns(code, [GONE, state], [2, 2], [0, 0], [], advice, parked=(8, 8), kind=None)


@task("respawn_players")
@pytest.mark.parametrize(
    "first, lives, timer, parked",
    [(ALIVE, 2, 0, None), (GONE, 0, 0, None), (GONE, 2, 9, None), (GONE, 2, 0, (8, 16))],
)
def test_the_second_player_does_not_wait_for_the_first(code, first, lives, timer, parked):
    advice = "Each player has their own start and timer. Does a `return` skip the other?"
    expect_returns(code, [first, GONE], [lives, 2], [timer, 1], [1], advice, parked)


@task("respawn_players")
def test_both_return_in_one_tick(code):
    advice = "Both players are due back. Does your loop go on after the first?"
    expect_returns(code, [GONE, GONE], [2, 2], [1, 1], [0, 1], advice)


@task("respawn_players")
def test_a_crowded_field(code):
    world = scene(("uu" * 11 + "\n") * 2, starts=(Point(160, 0),))
    world.players.append(Player(0))
    code.respawn_players(world)
    situation = "A player is due back at (160, 0), where an enemy stands. Do they get a tank?"
    advice = (
        "With many tanks about, `tanks_near` gives only the close ones. Do you give it the start "
        "box?"
    )
    expect(world.players[0].tank is not None, False, situation, advice, picture=world)


@task("respawn_players")
@pytest.mark.parametrize("x", [0, 16, 32])
def test_any_one_of_several_tanks_is_in_the_way(code, x):
    world = scene("uuuuuu \n uuuuuu", starts=(Point(x, 0),))
    world.players.append(Player(0))
    code.respawn_players(world)
    situation = f"A player is due back at ({x}, 0), where an enemy stands. Do they get a tank?"
    advice = "One tank on the start means waiting, wherever it is in the list."
    expect(world.players[0].tank is not None, False, situation, advice, picture=world)


@task("respawn_players")
def test_any_team_and_any_traffic(code, rng):
    for _ in range(20):
        states, lives = rng.choices([ALIVE, GONE, GONE], k=2), rng.choices([1, 2, 5], k=2)
        timers = [rng.choice([0, 1, 1, rng.randint(2, 30)]) * (state == GONE) for state in states]
        parked = rng.randint(0, 96) / 2, 16
        back = [
            number
            for number, start in enumerate(STARTS)
            if states[number] == GONE and timers[number] <= 1 and abs(parked[0] - start.x) >= 16
        ]
        advice = (
            "A player comes back when their timer is 0 and no tank at all overlaps their start."
        )
        expect_returns(code, states, lives, timers, back, advice, parked)
