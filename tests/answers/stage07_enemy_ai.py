"""Other answers to stage 7. This file is read, never imported: see test_answer_bank.py."""


@wrong("spawn_enemy", says="only a copy")
def appends_to_enemies(world, kind, corner):
    tank = new_tank(kind, corner, Direction.DOWN)
    world.enemies.append(tank)
    return tank


@wrong("spawn_enemy", says="before you add it")
def adds_it_and_then_asks(world, kind, corner):
    tank = new_tank(kind, corner, Direction.DOWN)
    tank.stun = tank.reload = WARM_UP_TICKS
    world.tanks.append(tank)
    if clear_of_tanks(world, tank, tank.box):
        world.announce(Event.SPAWN, tank.box)
        return tank


@wrong("spawn_enemy", says="Return the very tank")
def forgets_to_return_it(world, kind, corner):
    world.tanks.append(new_tank(kind, corner, Direction.DOWN))


@wrong("spawn_enemy", says="arrive facing down")
def leaves_out_the_facing(world, kind, corner):
    world.tanks.append(new_tank(kind, corner))
    return world.tanks[-1]


@right("spawn_enemy")
def replaces_the_list(world, kind, corner):
    enemy = new_tank(kind, corner, facing=Direction.DOWN)
    enemy.reload, enemy.stun = 16, 16
    if clear_of_tanks(world, enemy, enemy.box):
        world.announce(Event.SPAWN, enemy.box)
        world.tanks = world.tanks + [enemy]
        return enemy


@wrong("top_up_enemies", says="players do not")
def counts_all_tanks(world, count):
    for corner in world.level.spawns:
        if len(world.tanks) < count:
            spawn_enemy(world, BASIC, corner)


@wrong("top_up_enemies", says="That try adds nobody")
def counts_tries(world, count):
    for corner in world.level.spawns[: max(0, count - len(world.enemies))]:
        spawn_enemy(world, BASIC, corner)


@wrong("top_up_enemies", says="and only while there are too few enemies")
def asks_after_spawning(world, count):
    for corner in world.level.spawns:
        spawn_enemy(world, BASIC, corner)
        if len(world.enemies) >= count:
            break


@wrong("top_up_enemies", says="endless loop")
def insists_on_enough(world, count):
    while len(world.enemies) < count:
        for corner in world.level.spawns:
            if len(world.enemies) < count:
                spawn_enemy(world, BASIC, corner)


@wrong("top_up_enemies", says="The points are used in the level's own order")
def takes_one_player_for_granted(world, count):
    for corner in world.level.spawns:
        if len(world.tanks) - len(world.players[:1]) < count:
            spawn_enemy(world, BASIC, corner)


@wrong("top_up_enemies", says="The points are used in the level's own order")
def sorts_the_points(world, count):
    for corner in sorted(world.level.spawns):
        if len(world.enemies) < count:
            spawn_enemy(world, BASIC, corner)


@wrong("top_up_enemies", says="Only `count` says how many enemies there should be")
def stops_at_the_enemy_limit(world, count):
    for corner in world.level.spawns:
        if len(world.enemies) < min(count, world.enemy_limit):
            spawn_enemy(world, BASIC, corner)


@right("top_up_enemies")
def counts_what_is_missing(world, count):
    missing, points = count - len(world.enemies), list(world.level.spawns)
    while missing > 0 and points:
        if spawn_enemy(world, BASIC, points.pop(0)):
            missing -= 1


@wrong("open_directions", says="look just `SMALLEST_MOVE` ahead")
def looks_a_whole_step_ahead(world, tank, fits):
    return [d for d in DIRECTIONS if fits(world, tank, tank.box.moved(d, tank.kind.speed))]


@wrong("open_directions", says="This only asks")
def turns_the_tank_to_look(world, tank, fits):
    ways = []
    for direction in DIRECTIONS:
        tank.facing = direction
        if fits(world, tank, tank.box.moved(tank.facing, SMALLEST_MOVE)):
            ways.append(direction)
    return ways


@wrong("open_directions", says="in the order of `DIRECTIONS`")
def has_an_order_of_its_own(world, tank, fits):
    ways = [Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT]
    return [d for d in ways if fits(world, tank, tank.box.moved(d, SMALLEST_MOVE))]


@right("open_directions")
def filters_into_a_tuple(world, tank, fits):
    def is_open(way):
        return fits(world, tank, tank.box.shifted(way.dx / 2, way.dy / 2))

    return tuple(filter(is_open, Direction))


@wrong("pick_direction", says="none from the `random` module")
def uses_the_random_module(world, tank, fits):
    import random

    return random.choice(tank.blocked and open_directions(world, tank, fits) or DIRECTIONS)


@wrong("pick_direction", says="a generator of your own")
def makes_its_own_generator(world, tank, fits):
    from random import Random

    return Random().choice(tank.blocked and open_directions(world, tank, fits) or DIRECTIONS)


@wrong("pick_direction", says="from an empty list")
def forgets_the_trapped_tank(world, tank, fits):
    return world.rng.choice(open_directions(world, tank, fits) if tank.blocked else DIRECTIONS)


@wrong("pick_direction", says="even those with a wall")
def always_avoids_walls(world, tank, fits):
    return world.rng.choice(open_directions(world, tank, fits) or DIRECTIONS)


@wrong("pick_direction", says="more often than others")
def turns_clockwise_until_open(world, tank, fits):
    ways = tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    index = world.rng.randrange(4)
    while DIRECTIONS[index % 4] not in ways:
        index += 1
    return DIRECTIONS[index % 4]


@right("pick_direction")
def shuffles(world, tank, fits):
    ways = list(DIRECTIONS)
    world.rng.shuffle(ways)
    if tank.blocked:
        exits = open_directions(world, tank, fits)
        ways.sort(key=lambda way: way not in exits)
    return ways[0]


@right("pick_direction")
def rolls_until_it_is_open(world, tank, fits):
    exits = open_directions(world, tank, fits)
    while True:
        way = DIRECTIONS[int(world.rng.random() * 4)]
        if way in exits or not exits or not tank.blocked:
            return way


@wrong("wander", says="only after you have picked")
def clears_blocked_too_soon(world, tank, fits):
    tank.action = Action(tank.facing)
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        tank.blocked = False
        tank.action = Action(pick_direction(world, tank, fits))
        tank.turn_timer = world.rng.randint(*TURN_TICKS)


@wrong("wander", says="goes straight to -1")
def waits_for_exactly_zero(world, tank, fits):
    tank.action = Action(tank.facing)
    tank.turn_timer -= 1
    if tank.turn_timer == 0 or tank.blocked:
        tank.action = Action(pick_direction(world, tank, fits))
        tank.turn_timer = world.rng.randint(*TURN_TICKS)


@wrong("wander", says="last tick's orders")
def acts_only_when_it_picks(world, tank, fits):
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        tank.action = Action(pick_direction(world, tank, fits))


@wrong("wander", says="The top end never comes up")
def uses_randrange(world, tank, fits):
    tank.action = Action(tank.facing)
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        tank.action = Action(pick_direction(world, tank, fits))
        tank.blocked = False
        tank.turn_timer = world.rng.randrange(*TURN_TICKS)


@wrong("wander", says="none from the `random` module")
def times_it_with_the_random_module(world, tank, fits):
    import random

    tank.action = Action(tank.facing)
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        tank.action = Action(pick_direction(world, tank, fits))
        tank.blocked = False
        tank.turn_timer = random.randint(*TURN_TICKS)


@wrong("wander", says="its timer is set afresh from `TURN_TICKS`")
def keeps_the_timer_when_blocked(world, tank, fits):
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = pick_direction(world, tank, fits)
        tank.blocked = False
        if tank.turn_timer <= 0:
            tank.turn_timer = world.rng.randint(*TURN_TICKS)
    tank.action = Action(direction)


@wrong("wander", says="or it picks again before it has driven")
def unblocks_only_before_the_timer_runs_out(world, tank, fits):
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = pick_direction(world, tank, fits)
        tank.blocked = tank.blocked and tank.turn_timer <= 0
        tank.turn_timer = world.rng.randint(*TURN_TICKS)
    tank.action = Action(direction)


@wrong("wander", says="`pick_direction` looks at `blocked`")
def lets_the_timer_overrule_blocked(world, tank, fits):
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = (
            world.rng.choice(DIRECTIONS)
            if tank.turn_timer <= 0
            else pick_direction(world, tank, fits)
        )
        tank.blocked = False
        tank.turn_timer = world.rng.randint(*TURN_TICKS)
    tank.action = Action(direction)


@wrong("wander", says="the timer is a number from the given range")
def adds_to_the_timer(world, tank, fits):
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = pick_direction(world, tank, fits)
        tank.blocked = False
        tank.turn_timer = min(tank.turn_timer, 0) + world.rng.randint(*TURN_TICKS)
    tank.action = Action(direction)


@wrong("wander", says="A `stun` is for `move_tanks` to look at")
def waits_while_stunned(world, tank, fits):
    if tank.stun:
        return
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = pick_direction(world, tank, fits)
        tank.blocked = False
        tank.turn_timer = world.rng.randint(*TURN_TICKS)
    tank.action = Action(direction)


@right("wander")
def draws_the_timer_first(world, tank, fits):
    if tank.turn_timer > 1 and not tank.blocked:
        tank.turn_timer -= 1
        tank.action = Action(direction=tank.facing)
        return
    tank.turn_timer = 40 + int(world.rng.random() * 40)
    tank.action = Action(pick_direction(world, tank, fits), False)
    tank.blocked = False


@right("wander")
def rolls_the_tens_and_the_ones(world, tank, fits):
    direction = tank.facing
    tank.turn_timer -= 1
    if tank.turn_timer <= 0 or tank.blocked:
        direction = pick_direction(world, tank, fits)
        tank.blocked = False
        tank.turn_timer = 40 + 10 * world.rng.randrange(4) + world.rng.randrange(10)
    tank.action = Action(direction)


@wrong("pull_trigger", says="Firing must not steer")
def stops_to_fire(world, tank):
    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(fire=True)
        tank.fire_timer = world.rng.randint(*FIRE_TICKS)


@wrong("pull_trigger", says="Every number between them")
def chooses_one_of_the_two_ends(world, tank):
    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(tank.action.direction, fire=True)
        tank.fire_timer = world.rng.choice(FIRE_TICKS)


@wrong("pull_trigger", says="fire in every tick")
def never_winds_the_timer_up(world, tank):
    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(tank.action.direction, fire=True)


@wrong("pull_trigger", says="none from the `random` module")
def reloads_with_the_random_module(world, tank):
    from random import randint

    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(tank.action.direction, fire=True)
        tank.fire_timer = randint(*FIRE_TICKS)


@right("pull_trigger")
def chooses_from_a_range(world, tank):
    left = tank.fire_timer - 1
    if left < 1:
        left = world.rng.choice(range(FIRE_TICKS[0], FIRE_TICKS[1] + 1))
        tank.action = tank.action._replace(fire=True)
    tank.fire_timer = left


@right("open_directions")
def calls_fits_with_keywords(world, tank, fits):
    boxes = {way: tank.box.moved(way, SMALLEST_MOVE) for way in DIRECTIONS}
    return [way for way, box in boxes.items() if fits(world=world, tank=tank, box=box)]


@wrong("pull_trigger", says="unpack it first")
def gives_randint_the_pair(world, tank):
    tank.fire_timer = world.rng.randint(FIRE_TICKS)


@wrong("pull_trigger", says="the timer is a number from the given range")
def adds_to_the_fire_timer(world, tank):
    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(tank.action.direction, fire=True)
        tank.fire_timer += world.rng.randint(*FIRE_TICKS)


@wrong("pull_trigger", says="but only the timer decides when it asks to fire")
def waits_for_the_reload(world, tank):
    tank.fire_timer -= 1
    if tank.fire_timer <= 0 and tank.reload == 0:
        tank.action = Action(tank.action.direction, fire=True)
        tank.fire_timer = world.rng.randint(*FIRE_TICKS)


@wrong("spawn_enemy", says="wants a Direction for `facing`, and you gave it a str")
def faces_a_word(world, kind, corner):
    tank = new_tank(kind, corner, "down")
    world.tanks.append(tank)
    return tank


@wrong("spawn_enemy", says="No tank overlaps that place")
def refuses_walls(world, kind, corner):
    from ..stage04_collisions.obstacles import clear_of_walls

    tank = new_tank(kind, corner, Direction.DOWN)
    if not clear_of_tanks(world, tank, tank.box) or not clear_of_walls(world, tank, tank.box):
        return None
    tank.stun = tank.reload = WARM_UP_TICKS
    world.tanks.append(tank)
    world.announce(Event.SPAWN, tank.box)
    return tank


@wrong("spawn_enemy", says="No tank overlaps that place")
def obeys_the_enemy_limit(world, kind, corner):
    tank = new_tank(kind, corner, Direction.DOWN)
    if len(world.enemies) >= world.enemy_limit or not clear_of_tanks(world, tank, tank.box):
        return None
    tank.stun = tank.reload = WARM_UP_TICKS
    world.tanks.append(tank)
    world.announce(Event.SPAWN, tank.box)
    return tank


@wrong("spawn_enemy", says="It has what `new_tank` gives its kind")
def gives_every_kind_one_health(world, kind, corner):
    tank = new_tank(kind, corner, Direction.DOWN)
    if not clear_of_tanks(world, tank, tank.box):
        return None
    tank.health = 1
    tank.stun = tank.reload = WARM_UP_TICKS
    world.tanks.append(tank)
    world.announce(Event.SPAWN, tank.box)
    return tank


@wrong("pick_direction", says="changes the `blocked` of the Tank")
def unblocks_the_tank(world, tank, fits):
    ways_out = open_directions(world, tank, fits) if tank.blocked else []
    tank.blocked = False
    return world.rng.choice(ways_out or DIRECTIONS)


@wrong("pick_direction", says="more often than others")
def lists_down_twice(world, tank, fits):
    ways_out = open_directions(world, tank, fits) if tank.blocked else []
    return world.rng.choice(ways_out or [*DIRECTIONS, Direction.DOWN])


@wrong("pick_direction", says="more often than others")
def rounds_a_fraction(world, tank, fits):
    ways = tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    return ways[round(world.rng.random() * (len(ways) - 1))]


@wrong("pick_direction", says="more often than others")
def weights_down_a_little(world, tank, fits):
    if ways_out := tank.blocked and open_directions(world, tank, fits):
        return world.rng.choice(ways_out)
    return world.rng.choices(DIRECTIONS, weights=[3, 3, 4, 3])[0]


@wrong("pick_direction", says="more often than others")
def heads_for_the_base_now_and_then(world, tank, fits):
    if not tank.blocked and world.rng.random() < 0.1:
        return Direction.DOWN
    return world.rng.choice(tank.blocked and open_directions(world, tank, fits) or DIRECTIONS)


@wrong("pick_direction", says="Do not seed")
def seeds_the_dice(world, tank, fits):
    world.rng.seed(world.tick)
    return world.rng.choice(tank.blocked and open_directions(world, tank, fits) or DIRECTIONS)


@wrong("pick_direction", says="Some candidates come up more often than others")
def lists_down_twice_when_trapped(world, tank, fits):
    ways_out = open_directions(world, tank, fits) if tank.blocked else []
    return world.rng.choice(
        ways_out or ([*DIRECTIONS, Direction.DOWN] if tank.blocked else DIRECTIONS)
    )


@wrong("pick_direction", says="Some candidates come up more often than others")
def lists_the_first_way_out_twice(world, tank, fits):
    ways_out = open_directions(world, tank, fits) if tank.blocked else []
    return world.rng.choice(ways_out + ways_out[:1] or DIRECTIONS)


@wrong("pick_direction", says="Some candidates come up more often than others")
def picks_an_axis_first(world, tank, fits):
    ways = tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    axes = [a for a in ([w for w in ways if w.dx], [w for w in ways if w.dy]) if a]
    return world.rng.choice(world.rng.choice(axes))


@right("pick_direction")
def gives_each_way_a_lottery_ticket(world, tank, fits):
    ways = tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    return max(ways, key=lambda way: world.rng.random())


@right("pick_direction")
def takes_the_remainder_of_a_large_number(world, tank, fits):
    ways = tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    return ways[int(world.rng.random() * 240) % len(ways)]


@right("pick_direction")
def seeds_a_generator_from_the_worlds(world, tank, fits):
    from random import Random

    return Random(world.rng.random()).choice(
        tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    )


@right("pick_direction")
def chooses_until_it_is_a_candidate(world, tank, fits):
    ways = tank.blocked and open_directions(world, tank, fits) or DIRECTIONS
    way = None
    while way not in ways:
        way = world.rng.choice(DIRECTIONS)
    return way


@right("pull_trigger")
def rounds_a_uniform_number(world, tank):
    tank.fire_timer -= 1
    if tank.fire_timer <= 0:
        tank.action = Action(tank.action.direction, True)
        tank.fire_timer = round(world.rng.uniform(*FIRE_TICKS))
