"""Other answers to stage 10. This file is read, never imported: see test_answer_bank.py."""


@wrong("slide_on_ice", says="this line throws that away")
def drops_the_new_action(world):
    for tank in [player.tank for player in world.players if player.tank]:
        if tank.action.direction:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action._replace(direction=tank.facing)


@wrong("slide_on_ice", says="counts pixels, not ticks")
def takes_one_off(world):
    for tank in [player.tank for player in world.players if player.tank]:
        if tank.action.direction:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= 1


@wrong("slide_on_ice", says="one is enough")
def looks_under_one_corner(world):
    for tank in [player.tank for player in world.players if player.tank]:
        if tile_at(world.terrain, *tiles_under(tank.box)[0]).kind is not ICE:
            tank.slide = 0
        elif tank.action.direction:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)


@right("slide_on_ice")
def stops_the_slide_at_zero(world):
    for tank in [tank for tank in world.tanks if not tank.is_enemy]:
        if not any(tile_at(world.terrain, *cell).kind == ICE for cell in tiles_under(tank.box)):
            tank.slide = 0
        elif tank.action.direction:
            tank.slide = 28
        else:
            if tank.slide > 0:
                tank.action = tank.action._replace(direction=tank.facing)
            tank.slide = max(0, tank.slide - tank.kind.speed)


@right("slide_on_ice")
def goes_through_the_tanks(world):
    for tank in world.tanks:
        if tank.is_enemy:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)


@wrong("spread", says="with `popleft` and not `pop`")
def takes_the_newest_first(goal, is_open, limit):
    signposts, frontier = {goal: goal}, [goal]
    while frontier:
        here = frontier.pop()
        for way in DIRECTIONS:
            cell = (here[0] + way.dx, here[1] + way.dy)
            if cell not in signposts and is_open(cell) and len(signposts) < limit:
                signposts[cell] = here
                frontier.append(cell)
    return signposts


@wrong("spread", says="over the limit")
def checks_the_limit_once_a_cell(goal, is_open, limit):
    signposts, frontier = {goal: goal}, deque([goal])
    while frontier and len(signposts) < limit:
        here = frontier.popleft()
        for way in DIRECTIONS:
            cell = (here[0] + way.dx, here[1] + way.dy)
            if cell not in signposts and is_open(cell):
                signposts[cell] = here
                frontier.append(cell)
    return signposts


@wrong("spread", says="have a signpost already")
def visits_cells_again(goal, is_open, limit):
    signposts, frontier = {goal: goal}, deque([goal])
    while frontier:
        here = frontier.popleft()
        for way in DIRECTIONS:
            cell = (here[0] + way.dx, here[1] + way.dy)
            if is_open(cell):
                signposts[cell] = here
                frontier.append(cell)
    return signposts


@wrong("spread", says="the very next cell")
def points_everything_at_the_goal(goal, is_open, limit):
    signposts, frontier = {goal: goal}, deque([goal])
    while frontier:
        here = frontier.popleft()
        for way in DIRECTIONS:
            cell = (here[0] + way.dx, here[1] + way.dy)
            if cell not in signposts and is_open(cell):
                signposts[cell] = goal
                frontier.append(cell)
    return signposts


@right("spread")
def grows_ring_by_ring_and_trims(goal, is_open, limit):
    signposts = {goal: goal}
    while len(signposts) < limit:
        ring = {
            (col + dx, row + dy): (col, row)
            for col, row in signposts
            for dx, dy in [(-1, 0), (0, 1), (1, 0), (0, -1)]
            if is_open((col + dx, row + dy)) and (col + dx, row + dy) not in signposts
        }
        if not ring:
            break
        signposts |= ring
    return dict(list(signposts.items())[:limit])


@wrong("collect_pick_ups", says="loop over a copy")
def removes_while_looping(world, gifts):
    for player in world.players:
        for pick_up in world.pick_ups:
            if player.tank and overlaps(player.tank.box, pick_up.box):
                world.pick_ups.remove(pick_up)
                gifts[pick_up.kind](world, player.tank)
                add_points(world, player, PICK_UP_POINTS)
                world.announce(Event.PICK_UP_TAKEN, pick_up.box)


@wrong("collect_pick_ups", says="taken again in every tick")
def leaves_it_on_the_field(world, gifts):
    for player in world.players:
        for pick_up in world.pick_ups:
            if player.tank and overlaps(player.tank.box, pick_up.box):
                gifts[pick_up.kind](world, player.tank)


@wrong("collect_pick_ups", says="not the player")
def hands_the_gift_to_the_player(world, gifts):
    for player in world.players:
        for pick_up in list(world.pick_ups):
            if player.tank and overlaps(player.tank.box, pick_up.box):
                gifts[pick_up.kind](world, player)


@wrong("collect_pick_ups", says="or they are taken again in every tick")
def removes_every_pick_up_of_that_kind(world, gifts):
    for player in world.players:
        tank = player.tank
        if tank is None or not tank.alive:
            continue
        touched = [pick_up for pick_up in world.pick_ups if overlaps(tank.box, pick_up.box)]
        for pick_up in touched:
            world.pick_ups = [other for other in world.pick_ups if other.kind != pick_up.kind]
            gifts[pick_up.kind](world, tank)
            add_points(world, player, PICK_UP_POINTS)
            world.announce(Event.PICK_UP_TAKEN, pick_up.box)


@right("collect_pick_ups")
def goes_pick_up_by_pick_up(world, gifts):
    for prize in world.pick_ups[::-1]:
        for player in world.players:
            if player.tank and player.tank.health > 0 and overlaps(prize.box, player.tank.box):
                world.announce(Event.PICK_UP_TAKEN, prize.box)
                add_points(world, player, 500)
                gifts[prize.kind](world, player.tank)
                world.pick_ups = [other for other in world.pick_ups if other is not prize]
                break


@wrong("give_star", says="`MOST_STARS` already")
def counts_past_three(world, tank):
    tank.gun.stars += 1
    if tank.gun.stars == 1:
        tank.gun.speed = FAST_BULLET_SPEED
    elif tank.gun.stars == 2:
        tank.gun.limit = 2
    else:
        tank.gun.power = Power.FULL


@wrong("give_star", says="Change the gun that is there")
def makes_a_new_gun(world, tank):
    from dataclasses import replace

    tank.gun = replace(tank.gun, stars=tank.gun.stars + 1, speed=FAST_BULLET_SPEED)


@wrong("give_star", says="The first star changes only the gun's `speed`")
def looks_before_it_counts(world, tank):
    if tank.gun.stars == 1:
        tank.gun.speed = FAST_BULLET_SPEED
    tank.gun.stars += 1


@wrong("give_star", says="The first star changes only the gun's `speed`")
def upgrades_player_one(world, tank):
    gun = world.players[0].gun
    if gun.stars >= MOST_STARS:
        return
    gun.stars += 1
    if gun.stars == 1:
        gun.speed = FAST_BULLET_SPEED
    elif gun.stars == 2:
        gun.limit = 2
    else:
        gun.power = Power.FULL


@wrong("give_star", says="This gun had the next star's value already")
def doubles(world, tank):
    gun = tank.gun
    if gun.stars >= MOST_STARS:
        return
    gun.stars += 1
    if gun.stars == 1:
        gun.speed *= 2
    elif gun.stars == 2:
        gun.limit = 2
    else:
        gun.power = Power.FULL


@wrong("give_star", says="This gun had the next star's value already")
def adds_one_to_the_limit(world, tank):
    gun = tank.gun
    if gun.stars >= MOST_STARS:
        return
    gun.stars += 1
    if gun.stars == 1:
        gun.speed = FAST_BULLET_SPEED
    elif gun.stars == 2:
        gun.limit += 1
    else:
        gun.power = Power.FULL


@wrong("give_star", says="This gun had the next star's value already")
def raises_the_power_by_one(world, tank):
    gun = tank.gun
    if gun.stars >= MOST_STARS:
        return
    gun.stars += 1
    if gun.stars == 1:
        gun.speed = FAST_BULLET_SPEED
    elif gun.stars == 2:
        gun.limit = 2
    else:
        gun.power = Power(gun.power + 1)


@right("give_star")
def applies_every_star_so_far(world, tank):
    if tank.gun.stars < MOST_STARS:
        tank.gun.stars += 1
        tank.gun.speed = FAST_BULLET_SPEED
        tank.gun.limit = 2 if tank.gun.stars >= 2 else 1
        tank.gun.power = Power.FULL if tank.gun.stars >= 3 else Power.NORMAL


@right("give_star")
def sets_all_from_the_count(world, tank):
    gun = tank.gun
    if gun.stars < MOST_STARS:
        gun.stars += 1
        gun.speed = FAST_BULLET_SPEED
        gun.limit = 2 if gun.stars >= 2 else 1
        gun.power = Power.FULL if gun.stars == 3 else Power.NORMAL


@wrong("hold_frozen", says="however many enemies there are")
def counts_down_for_each_enemy(world):
    for enemy in world.enemies:
        if world.freeze_timer > 0:
            world.freeze_timer -= 1
            enemy.action = IDLE


@wrong("hold_frozen", says="the last frozen tick")
def counts_down_first(world):
    world.freeze_timer = max(0, world.freeze_timer - 1)
    if world.freeze_timer > 0:
        for enemy in world.enemies:
            enemy.action = IDLE


@wrong("hold_frozen", says="The players drive on")
def freezes_everyone(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for tank in world.tanks:
            tank.action = IDLE


@right("hold_frozen")
def counts_down_last(world):
    for tank in world.tanks:
        if world.freeze_timer and tank.is_enemy:
            tank.action = tank.action._replace(direction=None, fire=False)
    world.freeze_timer = max(world.freeze_timer - 1, 0)


@right("hold_frozen")
def filters_all_tanks(world):
    if world.freeze_timer <= 0:
        return
    for tank in world.tanks:
        if tank.is_enemy:
            tank.action = type(IDLE)()
    world.freeze_timer -= 1


@wrong("run_shovel", says="too soon to blink")
def blinks_all_the_time(world):
    if world.shovel_timer > 0:
        world.shovel_timer -= 1
        for col, row in base_wall(world):
            kind = STEEL if world.shovel_timer // BLINK_TICKS % 2 else BRICK
            world.terrain.put(col, row, Tile(kind))


@wrong("run_shovel", says="Skip a cell that any tank overlaps")
def walls_tanks_in(world):
    if world.shovel_timer > 0:
        world.shovel_timer -= 1
        steel = world.shovel_timer >= WARNING_TICKS or world.shovel_timer // BLINK_TICKS % 2
        for col, row in base_wall(world):
            world.terrain.put(col, row, Tile(STEEL if steel else BRICK))


@wrong("run_shovel", says="leave the wall alone")
def rebuilds_for_ever(world):
    world.shovel_timer = max(0, world.shovel_timer - 1)
    steel = world.shovel_timer >= WARNING_TICKS or world.shovel_timer // BLINK_TICKS % 2
    for col, row in base_wall(world):
        world.terrain.put(col, row, Tile(STEEL if steel else BRICK))


@wrong("run_shovel", says="wants a Tile for `tile`, and you gave it a TileKind")
def puts_the_kind(world):
    world.shovel_timer -= 1
    for col, row in base_wall(world):
        world.terrain.put(col, row, STEEL)


@right("run_shovel")
def subtracts_the_covered_cells(world):
    from ..stage04_collisions.boxes import tiles_under

    if world.shovel_timer:
        left = world.shovel_timer = world.shovel_timer - 1
        tile = Tile(STEEL) if left >= 90 or left % 16 >= 8 else Tile(BRICK)
        covered = {cell for tank in world.tanks for cell in tiles_under(tank.box)}
        for cell in set(base_wall(world)) - covered:
            world.terrain.put(*cell, tile)


@wrong("line_of_fire", says="leads away from the prey")
def subtracts_the_wrong_way_round(world, tank, prey):
    dx, dy = tank.box.x - prey.box.x, tank.box.y - prey.box.y
    if abs(dx) <= IN_LINE:
        return Direction.DOWN if dy > 0 else Direction.UP
    return Direction.RIGHT if dx > 0 else Direction.LEFT


@wrong("line_of_fire", says="never negative")
def makes_a_lane_of_negative_size(world, tank, prey):
    x, y = tank.box.centre
    dx, dy = prey.box.x - tank.box.x, prey.box.y - tank.box.y
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        way, lane = Direction.DOWN if dy > 0 else Direction.UP, Box(x - 2, y, 4, dy)
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        way, lane = Direction.RIGHT if dx > 0 else Direction.LEFT, Box(x, y - 2, dx, 4)
    else:
        return None
    if all(tile_at(world.terrain, *cell).kind is not STEEL for cell in tiles_under(lane)):
        return way


@wrong("line_of_fire", says="not diagonally")
def measures_the_range_with_dist(world, tank, prey):
    dx, dy = prey.box.x - tank.box.x, prey.box.y - tank.box.y
    if dist(tank.box.centre, prey.box.centre) > FIRING_RANGE:
        return None
    if abs(dx) <= IN_LINE:
        return Direction.DOWN if dy > 0 else Direction.UP
    if abs(dy) <= IN_LINE:
        return Direction.RIGHT if dx > 0 else Direction.LEFT


@wrong("line_of_fire", says="Only steel blocks a shot")
def is_blocked_by_the_base(world, tank, prey):
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return None if any(kind is STEEL or kind.name == "base" for kind in kinds) else direction


@wrong("line_of_fire", says="Only steel blocks a shot")
def is_blocked_by_what_it_cannot_break(world, tank, prey):
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return None if any(kind.stops_bullets and kind.broken_by > 1 for kind in kinds) else direction


@wrong("line_of_fire", says="Steel under the lane leaves no shot")
def shoots_through_steel_with_a_strong_gun(world, tank, prey):
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return None if STEEL in kinds and tank.gun.power < STEEL.broken_by else direction


@wrong("line_of_fire", says="Steel is under just one corner of the lane")
def skips_the_last_tile(world, tank, prey):
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)[:-1]]
    return None if STEEL in kinds else direction


@wrong("line_of_fire", says="Only the given `prey` and steel matter")
def aims_at_the_first_player(world, tank, prey):
    prey = world.players[0].tank
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return None if STEEL in kinds else direction


@wrong("line_of_fire", says="Only the given `prey` and steel matter")
def loses_a_prey_in_the_forest(world, tank, prey):
    if any(tile_at(world.terrain, *c).kind.above for c in tiles_under(prey.box)):
        return None
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return None if STEEL in kinds else direction


@wrong("line_of_fire", says="Only the given `prey` and steel matter")
def is_blocked_by_other_tanks(world, tank, prey):
    x, y = tank.box.centre
    dx, dy = (prey.box.centre.x - x, prey.box.centre.y - y)
    if abs(dx) <= IN_LINE and abs(dy) <= FIRING_RANGE:
        direction = Direction.DOWN if dy > 0 else Direction.UP
        lane = Box(x - BULLET_SIZE / 2, min(y, y + dy), BULLET_SIZE, abs(dy))
    elif abs(dy) <= IN_LINE and abs(dx) <= FIRING_RANGE:
        direction = Direction.RIGHT if dx > 0 else Direction.LEFT
        lane = Box(min(x, x + dx), y - BULLET_SIZE / 2, abs(dx), BULLET_SIZE)
    else:
        return None
    kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(lane)]
    return (
        None
        if STEEL in kinds
        or any(overlaps(lane, t.box) for t in world.tanks if t not in (tank, prey))
        else direction
    )


@right("line_of_fire")
def walks_down_each_lane(world, tank, prey):
    (x, y), (px, py) = tank.box.centre, prey.box.centre
    for way in Direction:
        along = (px - x) * way.dx + (py - y) * way.dy
        if 0 < along <= FIRING_RANGE and abs((px - x) * way.dy + (py - y) * way.dx) <= IN_LINE:
            probe = Box.around(tank.box.centre, BULLET_SIZE)
            for distance in [*range(2, int(along) - 2, 4), along - 2]:
                for col, row in tiles_under(probe.moved(way, distance)):
                    if tile_at(world.terrain, col, row).kind == STEEL:
                        return None
            return way


@right("line_of_fire")
def walks_the_lane(world, tank, prey):
    x, y = tank.box.centre
    for way in Direction:
        dx, dy = prey.box.x - tank.box.x, prey.box.y - tank.box.y
        along, aside = dx * way.dx + dy * way.dy, dx * way.dy + dy * way.dx
        if 0 < along <= FIRING_RANGE and abs(aside) <= IN_LINE and along > abs(aside):
            for half in range(int(2 * along)):
                middle = x + way.dx * (half + 0.5) / 2, y + way.dy * (half + 0.5) / 2
                w, h = (0.5, BULLET_SIZE) if way.dx else (BULLET_SIZE, 0.5)
                slab = Box(middle[0] - w / 2, middle[1] - h / 2, w, h)
                if any(tile_at(world.terrain, *cell).kind is STEEL for cell in tiles_under(slab)):
                    return None
            return way


@wrong("hunt", says="even while it reloads")
def fires_while_it_reloads(world, tank, prey, chase, wander):
    if overlaps(tank.box.grown(RAM_REACH), prey.box) and tank.reload == 0:
        tank.action, tank.reload = IDLE, RAM_TICKS
        hurt(world, prey, tank.gun.damage, tank)
    elif way := line_of_fire(world, tank, prey):
        tank.action = Action(way, fire=True)


@wrong("hunt", says="not across plus down")
def adds_across_and_down(world, tank, prey, chase, wander):
    if overlaps(tank.box.grown(RAM_REACH), prey.box):
        tank.action = IDLE
        if tank.reload == 0:
            hurt(world, prey, tank.gun.damage, tank)
            tank.reload = RAM_TICKS
    elif way := line_of_fire(world, tank, prey):
        tank.action = Action(way, fire=True)
    elif abs(tank.box.x - prey.box.x) + abs(tank.box.y - prey.box.y) <= SIGHT_RADIUS:
        chase(world, tank, prey)
    else:
        wander(world, tank)


@wrong("hunt", says="set the action themselves")
def stores_what_chase_returns(world, tank, prey, chase, wander):
    if overlaps(tank.box.grown(RAM_REACH), prey.box):
        tank.action = IDLE
        if tank.reload == 0:
            hurt(world, prey, tank.gun.damage, tank)
            tank.reload = RAM_TICKS
    elif way := line_of_fire(world, tank, prey):
        tank.action = Action(way, fire=True)
    else:
        tank.action = chase(world, tank, prey)


@wrong("hunt", says="Only a ram with a `reload` of 0 hurts the prey")
def hunts_the_first_player(world, tank, prey, chase, wander):
    prey = world.players[0].tank
    if overlaps(tank.box.grown(RAM_REACH), prey.box):
        tank.action = IDLE
        if tank.reload == 0:
            hurt(world, prey, tank.gun.damage, tank)
            tank.reload = RAM_TICKS
    elif (direction := line_of_fire(world, tank, prey)) is not None:
        tank.action = Action(direction, fire=True)
    elif dist(tank.box.centre, prey.box.centre) <= SIGHT_RADIUS:
        chase(world, tank, prey)
    else:
        wander(world, tank)


@wrong("hunt", says="A shielded prey is rammed like any other")
def passes_over_a_shield(world, tank, prey, chase, wander):
    if overlaps(tank.box.grown(RAM_REACH), prey.box):
        tank.action = IDLE
        if tank.reload == 0 and not prey.shield:
            hurt(world, prey, tank.gun.damage, tank)
            tank.reload = RAM_TICKS
    elif (direction := line_of_fire(world, tank, prey)) is not None:
        tank.action = Action(direction, fire=True)
    elif dist(tank.box.centre, prey.box.centre) <= SIGHT_RADIUS:
        chase(world, tank, prey)
    else:
        wander(world, tank)


@wrong("hunt", says="but only the distance decides whether it is seen")
def cannot_see_into_the_forest(world, tank, prey, chase, wander):
    if overlaps(tank.box.grown(RAM_REACH), prey.box):
        tank.action = IDLE
        if tank.reload == 0:
            hurt(world, prey, tank.gun.damage, tank)
            tank.reload = RAM_TICKS
    elif (direction := line_of_fire(world, tank, prey)) is not None:
        tank.action = Action(direction, fire=True)
    elif dist(tank.box.centre, prey.box.centre) <= SIGHT_RADIUS and not any(
        tile_at(world.terrain, *c).kind.above for c in tiles_under(prey.box)
    ):
        chase(world, tank, prey)
    else:
        wander(world, tank)


@right("hunt")
def returns_after_each_rule(world, tank, prey, chase, wander):
    way = line_of_fire(world, tank, prey)
    tank.action = Action(way, way is not None)
    if overlaps(prey.box, tank.box.grown(0.5)):
        if not tank.reload:
            tank.reload = 30
            hurt(world, prey, attacker=tank, damage=tank.gun.damage)
        tank.action = Action()
        return
    if way:
        return
    if (tank.box.x - prey.box.x) ** 2 + (tank.box.y - prey.box.y) ** 2 > SIGHT_RADIUS**2:
        return wander(world, tank)
    chase(world, tank, prey)


@right("hunt")
def calls_everything_with_keywords(world, tank, prey, chase, wander):
    if overlaps(a=prey.box, b=tank.box.grown(margin=RAM_REACH)):
        tank.action = Action()
        if not tank.reload:
            tank.reload = RAM_TICKS
            hurt(world, tank=prey, damage=tank.gun.damage, attacker=tank)
    elif way := line_of_fire(world=world, tank=tank, prey=prey):
        tank.action = Action(direction=way, fire=True)
    elif dist(tank.box.centre, prey.box.centre) > SIGHT_RADIUS:
        wander(world=world, tank=tank)
    else:
        chase(world=world, tank=tank, prey=prey)


@right("collect_pick_ups")
def calls_the_gift_with_keywords(world, gifts):
    for player in world.players:
        if player.tank and player.tank.alive:
            mine = [p for p in world.pick_ups if overlaps(p.box, player.tank.box)]
            world.pick_ups = [p for p in world.pick_ups if p not in mine]
            for prize in mine:
                world.announce(event=Event.PICK_UP_TAKEN, box=prize.box)
                gifts[prize.kind](world=world, tank=player.tank)
            add_points(world, player, PICK_UP_POINTS * len(mine))


@wrong("spread", says="`deque([cell])`")
def queues_the_goals_two_numbers(goal, is_open, limit):
    frontier = deque(goal)
    col, row = frontier.popleft()
    return {goal: (col, row)}


@wrong("hold_frozen", says="`while` where you need `if`")
def loops_until_the_timer_ends(world):
    while world.freeze_timer > 0:
        world.freeze_timer -= 1


@wrong("hold_frozen", says="the `action` of every one of `world.enemies` is")
def takes_the_first_tank_for_the_player(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in world.tanks[1:]:
            enemy.action = IDLE


@wrong("hold_frozen", says="the `action` of every one of `world.enemies` is")
def skips_as_many_tanks_as_there_are_players(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in world.tanks[len(world.players) :]:
            enemy.action = IDLE


@wrong("hold_frozen", says="The clock freezes only `world.enemies`")
def spares_only_player_one(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in [tank for tank in world.tanks if tank is not world.players[0].tank]:
            enemy.action = IDLE


@wrong("hold_frozen", says="the `action` of every one of `world.enemies` is")
def freezes_only_basic_tanks(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in [tank for tank in world.enemies if tank.kind.name == "basic"]:
            enemy.action = IDLE


@wrong("hold_frozen", says="the `action` of every one of `world.enemies` is")
def spares_the_boss(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in [tank for tank in world.enemies if tank not in world.bosses]:
            enemy.action = IDLE


@wrong("hold_frozen", says="the `action` of every one of `world.enemies` is")
def freezes_only_those_that_drive(world):
    if world.freeze_timer > 0:
        world.freeze_timer -= 1
        for enemy in world.enemies:
            if enemy.action.direction:
                enemy.action = IDLE


@wrong("run_shovel", says="`while` where you need `if`")
def loops_until_the_shovel_ends(world):
    while world.shovel_timer > 0:
        world.shovel_timer -= 1


@wrong("run_shovel", says="Every cell of `base_wall` gets a whole tile")
def builds_only_on_walls_and_bare_ground(world):
    if world.shovel_timer <= 0:
        return
    world.shovel_timer -= 1
    blinking = world.shovel_timer < WARNING_TICKS
    kind = BRICK if blinking and world.shovel_timer // BLINK_TICKS % 2 == 0 else STEEL
    for col, row in base_wall(world):
        cell = cell_box(col, row)
        if world.terrain.tiles[row][col].kind.letter in ".BS" and not any(
            overlaps(cell, tank.box) for tank in world.tanks_near(cell)
        ):
            world.terrain.put(col, row, Tile(kind))


@wrong("slide_on_ice", says="`while` where you need `if`")
def loops_until_the_slide_ends(world):
    tank = world.players[0].tank
    if tank.action.direction is not None:
        tank.slide = SLIDE_DISTANCE
        return
    while tank.slide > 0:
        tank.slide -= tank.kind.speed


@wrong("slide_on_ice", says="Each of two players slides")
def only_the_last_player(world):
    for player in world.players[-1:]:
        tank = player.tank
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)


@wrong("slide_on_ice", says="Each of two players slides")
def stops_after_a_sliding_tank(world):
    for player in world.players:
        tank = player.tank
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)
            return


@wrong("slide_on_ice", says="Each of two players slides")
def stops_after_a_steering_tank(world):
    for player in world.players:
        tank = player.tank
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
            return
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)


@wrong("slide_on_ice", says="so that a sliding tank can still fire or build")
def drops_the_rest_of_the_action(world):
    for player in world.players:
        tank = player.tank
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = type(tank.action)(tank.facing, tank.action.fire)


@wrong("slide_on_ice", says="It is on ice with no direction")
def stops_when_blocked(world):
    for player in world.players:
        tank = player.tank
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0 and not tank.blocked:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)


@wrong("slide_on_ice", says="wherever it is in `world.tanks`")
def finds_the_tank_by_the_players_number(world):
    for player in world.players:
        tank = player.tank and world.tanks[min(player.number, len(world.tanks) - 1)]
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)


@wrong("slide_on_ice", says="wherever it is in `world.tanks`")
def takes_the_first_tanks_for_the_players(world):
    for tank in [t for t in world.tanks[: len(world.players)]]:
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)
