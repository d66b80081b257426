"""Wrong and right answers for stage 12. This file is parsed, and never imported."""


@wrong("step_towards", says="do not overshoot")
def always_takes_a_whole_step(start, goal, reach):
    dx, dy = goal.x - start.x, goal.y - start.y
    distance = sqrt(dx * dx + dy * dy)
    return Point(start.x + dx / distance * reach, start.y + dy / distance * reach)


@wrong("step_towards", says="too far in all")
def steps_on_each_axis(start, goal, reach):
    dx, dy = goal.x - start.x, goal.y - start.y
    return Point(start.x + max(-reach, min(dx, reach)), start.y + max(-reach, min(dy, reach)))


@wrong("step_towards", says="divided by a distance of 0")
def divides_first(start, goal, reach):
    dx, dy = goal.x - start.x, goal.y - start.y
    share = reach / sqrt(dx * dx + dy * dy)
    return goal if share >= 1 else Point(start.x + dx * share, start.y + dy * share)


@wrong("step_towards", says="It goes at most `reach`")
def takes_no_reach_for_arrival(start, goal, reach):
    dx, dy = (goal.x - start.x, goal.y - start.y)
    distance = sqrt(dx * dx + dy * dy)
    if distance <= reach or not reach:
        return goal
    return Point(start.x + dx * reach / distance, start.y + dy * reach / distance)


@wrong("step_towards", says="It goes at most `reach`")
def snaps_from_close_by(start, goal, reach):
    dx, dy = (goal.x - start.x, goal.y - start.y)
    distance = sqrt(dx * dx + dy * dy)
    if distance <= max(reach, 0.5):
        return goal
    return Point(start.x + dx * reach / distance, start.y + dy * reach / distance)


@right("step_towards")
def measures_back_from_the_goal(start, goal, reach):
    distance = sqrt((start.x - goal.x) ** 2 + (start.y - goal.y) ** 2)
    left = max(0, distance - reach) / distance if distance else 0
    return Point(goal.x + (start.x - goal.x) * left, goal.y + (start.y - goal.y) * left)


@wrong("follow_route", says="tank's centre that steps")
def steers_the_corner(world, tank):
    corner = step_towards(Point(tank.box.x, tank.box.y), tank.route[tank.waypoint], tank.kind.speed)
    tank.box = Box(corner.x, corner.y, TANK_SIZE, TANK_SIZE)


@wrong("follow_route", says="It faces the point from where it was before the step")
def faces_after_the_step(world, tank):
    goal = tank.route[tank.waypoint]
    centre = step_towards(tank.box.centre, goal, tank.kind.speed)
    tank.box = Box.around(centre, TANK_SIZE)
    tank.facing = towards(goal.x - centre.x, goal.y - centre.y)
    tank.waypoint += centre == goal


@wrong("follow_route", says="The waypoint goes up by 1 in the tick in which the")
def arrives_within_a_pixel(world, tank):
    if tank.waypoint >= len(tank.route):
        return
    start, goal = (tank.box.centre, tank.route[tank.waypoint])
    if start != goal:
        tank.facing = towards(goal.x - start.x, goal.y - start.y)
    centre = step_towards(start, goal, tank.kind.speed)
    tank.box = Box.around(centre, TANK_SIZE)
    if abs(centre.x - goal.x) + abs(centre.y - goal.y) < 1:
        tank.waypoint += 1


@wrong("follow_route", says="Nothing stops it")
def waits_while_stunned(world, tank):
    if tank.stun:
        return
    if tank.waypoint >= len(tank.route):
        return
    start, goal = (tank.box.centre, tank.route[tank.waypoint])
    if start != goal:
        tank.facing = towards(goal.x - start.x, goal.y - start.y)
    centre = step_towards(start, goal, tank.kind.speed)
    tank.box = Box.around(centre, TANK_SIZE)
    if centre == goal:
        tank.waypoint += 1


@wrong("follow_route", says="The waypoint goes up by 1 in the tick in which the")
def stops_at_the_last_waypoint(world, tank):
    if tank.waypoint >= len(tank.route):
        return
    start, goal = (tank.box.centre, tank.route[tank.waypoint])
    if start != goal:
        tank.facing = towards(goal.x - start.x, goal.y - start.y)
    centre = step_towards(start, goal, tank.kind.speed)
    tank.box = Box.around(centre, TANK_SIZE)
    if centre == goal and tank.waypoint < len(tank.route) - 1:
        tank.waypoint += 1


@wrong("follow_route", says="The waypoint goes up by 1 in the tick in which the")
def finds_the_waypoint_with_index(world, tank):
    if tank.waypoint >= len(tank.route):
        return
    start, goal = (tank.box.centre, tank.route[tank.waypoint])
    if start != goal:
        tank.facing = towards(goal.x - start.x, goal.y - start.y)
    centre = step_towards(start, goal, tank.kind.speed)
    tank.box = Box.around(centre, TANK_SIZE)
    if centre == goal:
        tank.waypoint = tank.route.index(goal) + 1


@right("follow_route")
def shifts_the_box(world, tank):
    for goal in tank.route[tank.waypoint : tank.waypoint + 1]:
        x, y = tank.box.centre
        end = step_towards(Point(x, y), goal, tank.kind.speed)
        if (end.x, end.y) != (x, y):
            tank.facing = towards(end.x - x, end.y - y)
        tank.box = tank.box.shifted(end.x - x, end.y - y)
        tank.waypoint += 1 if end == goal else 0


@wrong("run_battle", says="skips the next rocket")
def removes_while_looping(world, move_enemy, work_turret, move_rocket):
    for tank in world.enemies:
        if tank.alive:
            move_enemy(world, tank)
    for turret in world.turrets:
        work_turret(world, turret)
    for rocket in world.rockets:
        move_rocket(world, rocket)
        if not rocket.alive:
            world.rockets.remove(rocket)


@wrong("run_battle", says="only the enemies that are alive")
def moves_every_tank(world, move_enemy, work_turret, move_rocket):
    for tank in world.tanks:
        move_enemy(world, tank)
    for turret in world.turrets:
        work_turret(world, turret)
    for rocket in world.rockets:
        move_rocket(world, rocket)


@wrong("run_battle", says="Move only the enemies that are alive")
def stops_at_a_wreck(world, move_enemy, work_turret, move_rocket):
    for tank in world.enemies:
        if not tank.alive:
            break
        else:
            move_enemy(world, tank)
    for turret in world.turrets:
        work_turret(world, turret)
    for rocket in world.rockets:
        move_rocket(world, rocket)
    world.rockets = [rocket for rocket in world.rockets if rocket.alive]


@wrong("run_battle", says="then every turret")
def rests_turrets_that_cool_down(world, move_enemy, work_turret, move_rocket):
    for tank in world.enemies:
        if tank.alive:
            move_enemy(world, tank)
    for turret in world.turrets:
        if turret.cooldown == 0:
            work_turret(world, turret)
    for rocket in world.rockets:
        move_rocket(world, rocket)
    world.rockets = [rocket for rocket in world.rockets if rocket.alive]


@wrong("run_battle", says="Every rocket gets its turn")
def skips_rockets_whose_target_is_gone(world, move_enemy, work_turret, move_rocket):
    for tank in world.enemies:
        if tank.alive:
            move_enemy(world, tank)
    for turret in world.turrets:
        work_turret(world, turret)
    for rocket in world.rockets:
        if rocket.target.alive:
            move_rocket(world, rocket)
    world.rockets = [rocket for rocket in world.rockets if rocket.alive]


@wrong("run_battle", says="then every turret")
def moves_the_leader_first(world, move_enemy, work_turret, move_rocket):
    for tank in sorted(world.enemies, key=lambda tank: -tank.waypoint):
        if tank.alive:
            move_enemy(world, tank)
    for turret in world.turrets:
        work_turret(world, turret)
    for rocket in world.rockets:
        move_rocket(world, rocket)
    world.rockets = [rocket for rocket in world.rockets if rocket.alive]


@right("run_battle")
def loops_over_a_copy(world, move_enemy, work_turret, move_rocket):
    for tank in [tank for tank in world.tanks if tank.is_enemy and tank.health > 0]:
        move_enemy(world, tank)
    for place in range(len(world.turrets)):
        work_turret(world, world.turrets[place])
    for rocket in list(world.rockets):
        move_rocket(world, rocket)
        if not rocket.alive:
            world.rockets.remove(rocket)


@wrong("count_leaks", says="still heading for its last waypoint")
def leaks_one_waypoint_early(world):
    for tank in world.enemies:
        if tank.alive and tank.waypoint >= len(tank.route) - 1:
            world.siege.lives -= 1
            world.siege.log.append(Record(world.siege.wave, Fate.LEAKED, 0))
            world.announce(Event.LEAK, tank.box)
            tank.health = 0
            world.tanks.remove(tank)


@wrong("count_leaks", says="rockets will chase")
def leaves_it_alive(world):
    for tank in world.enemies:
        if tank.alive and tank.waypoint == len(tank.route):
            world.siege.lives -= 1
            world.tanks.remove(tank)


@right("count_leaks")
def collects_them_first(world):
    arrived = [t for t in world.enemies if t.health > 0 and not t.route[t.waypoint :]]
    world.tanks = [tank for tank in world.tanks if tank not in arrived]
    world.siege.lives -= min(len(arrived), world.siege.lives)
    for tank in reversed(arrived):
        tank.health = 0
        world.announce(Event.LEAK, tank.box)
        world.siege.log += [Record(wave=world.siege.wave, fate=Fate.LEAKED, reward=0)]


@wrong("choose_target", says="Even a score of 0")
def starts_the_best_score_at_zero(turret, tanks):
    best, highest = None, 0
    for tank in tanks:
        score = tank.waypoint + WOUND_WEIGHT * (1 - tank.health / tank.max_health)
        if score > highest:
            best, highest = tank, score
    return best


@wrong("choose_target", says="range is a circle")
def uses_a_square(turret, tanks):
    for tank in tanks:
        gap = max(abs(tank.box.x - turret.box.x), abs(tank.box.y - turret.box.y))
        if gap <= turret.model.range:
            return tank
    return None


@right("choose_target")
def sorts_the_candidates(turret, tanks):
    from math import dist

    near = [t for t in tanks if dist(t.box.centre, turret.box.centre) <= turret.model.range]
    near = [tank for tank in near if tank.player is None and tank.health > 0]
    near.sort(key=lambda tank: (-tank.waypoint, tank.health / tank.max_health))
    return near[0] if near else None


@wrong("run_turret", says="in the very tick")
def waits_one_tick_too_long(world, turret):
    if turret.cooldown > 0:
        turret.cooldown -= 1
    elif target := choose_target(turret, world.tanks):
        box = Box.around(turret.box.centre, ROCKET_SIZE)
        world.rockets.append(Rocket(box, target, turret.model.damage, turret.owner))
        turret.cooldown, turret.aim = turret.model.cooldown_ticks, target.box.centre
        world.announce(Event.ROCKET_LAUNCHED, box)


@wrong("run_turret", says="only a shot")
def restarts_without_a_target(world, turret):
    turret.cooldown -= 1
    if turret.cooldown <= 0:
        turret.cooldown = turret.model.cooldown_ticks
        if target := choose_target(turret, world.tanks):
            box = Box.around(turret.box.centre, ROCKET_SIZE)
            world.rockets.append(Rocket(box, target, turret.model.damage, turret.owner))
            turret.aim = target.box.centre
            world.announce(Event.ROCKET_LAUNCHED, box)


@wrong("run_turret", says="the model's damage and the turret's owner")
def owner_is_player_one(world, turret):
    if turret.cooldown > 0:
        turret.cooldown -= 1
    if turret.cooldown > 0:
        return
    target = choose_target(turret, world.tanks)
    if target is not None:
        box = Box.around(turret.box.centre, ROCKET_SIZE)
        world.rockets.append(
            Rocket(
                box, target, turret.model.damage, world.players[0].tank if world.players else None
            )
        )
        turret.cooldown = turret.model.cooldown_ticks
        turret.aim = target.box.centre
        world.announce(Event.ROCKET_LAUNCHED, box)


@wrong("run_turret", says="It fires at the tank that `choose_target` picks")
def takes_the_last_tank(world, turret):
    if turret.cooldown > 0:
        turret.cooldown -= 1
    if turret.cooldown > 0:
        return
    target = choose_target(turret, world.tanks[-1:])
    if target is not None:
        box = Box.around(turret.box.centre, ROCKET_SIZE)
        world.rockets.append(Rocket(box, target, turret.model.damage, turret.owner))
        turret.cooldown = turret.model.cooldown_ticks
        turret.aim = target.box.centre
        world.announce(Event.ROCKET_LAUNCHED, box)


@wrong("run_turret", says="It fires at the tank that `choose_target` picks")
def skips_the_first(world, turret):
    if turret.cooldown > 0:
        turret.cooldown -= 1
    if turret.cooldown > 0:
        return
    target = choose_target(turret, world.tanks[len(world.players) :])
    if target is not None:
        box = Box.around(turret.box.centre, ROCKET_SIZE)
        world.rockets.append(Rocket(box, target, turret.model.damage, turret.owner))
        turret.cooldown = turret.model.cooldown_ticks
        turret.aim = target.box.centre
        world.announce(Event.ROCKET_LAUNCHED, box)


@wrong("run_turret", says="Its `aim` changes only when it fires")
def aims_while_it_cools_down(world, turret):
    if seen := choose_target(turret, world.tanks):
        turret.aim = seen.box.centre
    if turret.cooldown > 0:
        turret.cooldown -= 1
    if turret.cooldown > 0:
        return
    target = choose_target(turret, world.tanks)
    if target is not None:
        box = Box.around(turret.box.centre, ROCKET_SIZE)
        world.rockets.append(Rocket(box, target, turret.model.damage, turret.owner))
        turret.cooldown = turret.model.cooldown_ticks
        turret.aim = target.box.centre
        world.announce(Event.ROCKET_LAUNCHED, box)


@wrong("run_turret", says="Its `aim` changes only when it fires")
def forgets_its_aim_without_a_target(world, turret):
    if turret.cooldown > 0:
        turret.cooldown -= 1
    if turret.cooldown > 0:
        return
    target = choose_target(turret, world.tanks)
    if target is not None:
        box = Box.around(turret.box.centre, ROCKET_SIZE)
        world.rockets.append(Rocket(box, target, turret.model.damage, turret.owner))
        turret.cooldown = turret.model.cooldown_ticks
        turret.aim = target.box.centre
        world.announce(Event.ROCKET_LAUNCHED, box)
    else:
        turret.aim = turret.box.centre


@right("run_turret")
def always_looks_for_a_target(world, turret):
    turret.cooldown = max(turret.cooldown - 1, 0)
    target = choose_target(turret, world.enemies)
    if target and not turret.cooldown:
        rocket = Rocket(turret.box.grown(-6), target, turret.model.damage, owner=turret.owner)
        world.announce(Event.ROCKET_LAUNCHED, rocket.box)
        world.rockets = [*world.rockets, rocket]
        turret.aim, turret.cooldown = target.box.centre, turret.model.cooldown_ticks


@wrong("fly_rocket", says="Its target is gone")
def chases_a_wreck(world, rocket):
    centre = step_towards(rocket.box.centre, rocket.target.box.centre, ROCKET_SPEED)
    rocket.box = Box.around(centre, ROCKET_SIZE)
    if centre == rocket.target.box.centre:
        rocket.alive = False
        hurt(world, rocket.target, rocket.damage, rocket.owner)
        world.announce(Event.ROCKET_HIT, rocket.box)


@wrong("fly_rocket", says="`hurt` makes one announcement")
def takes_the_health_itself(world, rocket):
    centre = step_towards(rocket.box.centre, rocket.target.box.centre, ROCKET_SPEED)
    rocket.box = Box.around(centre, ROCKET_SIZE)
    if centre == rocket.target.box.centre:
        rocket.alive = False
        rocket.target.health -= rocket.damage
        world.announce(Event.ROCKET_HIT, rocket.box)


@wrong("fly_rocket", says="The rocket's owner is the attacker")
def credits_player_one(world, rocket):
    target = rocket.target
    if not target.alive:
        rocket.alive = False
        return
    centre = step_towards(rocket.box.centre, target.box.centre, ROCKET_SPEED)
    rocket.box = Box.around(centre, ROCKET_SIZE)
    if centre == target.box.centre:
        rocket.alive = False
        hurt(world, target, rocket.damage, world.players[0].tank)
        world.announce(Event.ROCKET_HIT, rocket.box)


@wrong("fly_rocket", says="whether or not it has an owner")
def needs_an_owner(world, rocket):
    target = rocket.target
    if not target.alive or rocket.owner is None:
        rocket.alive = False
        return
    centre = step_towards(rocket.box.centre, target.box.centre, ROCKET_SPEED)
    rocket.box = Box.around(centre, ROCKET_SIZE)
    if centre == target.box.centre:
        rocket.alive = False
        hurt(world, target, rocket.damage, rocket.owner)
        world.announce(Event.ROCKET_HIT, rocket.box)


@wrong("fly_rocket", says="or when it lands on the centre and hurts it")
def hits_from_half_a_pixel(world, rocket):
    target = rocket.target
    if not target.alive:
        rocket.alive = False
        return
    centre = step_towards(rocket.box.centre, target.box.centre, ROCKET_SPEED)
    rocket.box = Box.around(centre, ROCKET_SIZE)
    if abs(centre.x - target.box.centre.x) + abs(centre.y - target.box.centre.y) < 1:
        rocket.alive = False
        hurt(world, target, rocket.damage, rocket.owner)
        world.announce(Event.ROCKET_HIT, rocket.box)


@wrong("fly_rocket", says="A shielded target is hit like any other")
def passes_a_shield(world, rocket):
    target = rocket.target
    if not target.alive:
        rocket.alive = False
        return
    centre = step_towards(rocket.box.centre, target.box.centre, ROCKET_SPEED)
    rocket.box = Box.around(centre, ROCKET_SIZE)
    if centre == target.box.centre:
        rocket.alive = False
        target.shield or hurt(world, target, rocket.damage, rocket.owner)
        world.announce(Event.ROCKET_HIT, rocket.box)


@right("fly_rocket")
def announces_first(world, rocket):
    rocket.alive = rocket.target.alive
    if rocket.alive:
        goal = rocket.target.box.centre
        x, y = step_towards(rocket.box.centre, goal, ROCKET_SPEED)
        rocket.box = Box(x - 2, y - 2, 4, 4)
        rocket.alive = (x, y) != goal
        if not rocket.alive:
            world.announce(Event.ROCKET_HIT, rocket.box)
            hurt(world, rocket.target, rocket.damage, attacker=rocket.owner)


@wrong("pay_rewards", says="what REWARDS has")
def pays_the_points(world):
    for tank in world.enemies:
        if not tank.alive:
            world.siege.money += tank.kind.points


@wrong("pay_rewards", says="Leave the wrecks")
def removes_the_wreck(world):
    for tank in world.enemies:
        if not tank.alive:
            world.siege.money += REWARDS[tank.kind.name]
            world.siege.log.append(Record(world.siege.wave, Fate.KILLED, REWARDS[tank.kind.name]))
            world.tanks.remove(tank)


@right("pay_rewards")
def adds_them_up(world):
    rewards = [REWARDS[t.kind.name] for t in reversed(world.tanks) if t.is_enemy and not t.health]
    world.siege.money += sum(rewards)
    world.siege.log.extend(Record(world.siege.wave, Fate.KILLED, each) for each in rewards)


@wrong("combat_report", says="that was asked for")
def counts_every_wave(siege, wave):
    kills = sum(record.fate is Fate.KILLED for record in siege.log)
    earned = sum(record.reward for record in siege.log)
    return Report(wave, kills, len(siege.log) - kills, earned, siege.money, siege.lives)


@wrong("combat_report", says="only reads")
def empties_the_log(siege, wave):
    records, siege.log = siege.log, []
    kills = sum(record.fate is Fate.KILLED for record in records)
    earned = sum(record.reward for record in records)
    return Report(wave, kills, len(records) - kills, earned, siege.money, siege.lives)


@wrong("combat_report", says="A record's `fate` says whether it is a kill")
def tells_a_leak_by_its_reward(siege, wave):
    records = [record for record in siege.log if record.wave == wave]
    fates = [Fate.KILLED if record.reward else Fate.LEAKED for record in records]
    earned = sum(record.reward for record in records)
    kills, leaks = (fates.count(Fate.KILLED), fates.count(Fate.LEAKED))
    return Report(wave, kills, leaks, earned, siege.money, siege.lives)


@right("combat_report")
def keeps_running_totals(siege, wave):
    counts, earned = {Fate.KILLED: 0, Fate.LEAKED: 0}, 0
    for number, fate, reward in siege.log:
        if number == wave:
            counts[fate] += 1
            earned += reward
    return Report(wave, *counts.values(), earned, lives=siege.lives, money=siege.money)


@wrong("count_leaks", says="`world.enemies` is only a copy")
def removes_from_the_copy(world):
    for tank in world.enemies:
        world.siege.lives -= 1
        world.enemies.remove(tank)


@wrong("count_leaks", says="A tank leaks at the end of its own `route`")
def takes_one_route_for_all(world):
    siege = world.siege
    for tank in world.enemies:
        if tank.alive and tank.waypoint == len(world.enemies[0].route):
            siege.lives = max(0, siege.lives - 1)
            siege.log.append(Record(siege.wave, Fate.LEAKED, 0))
            world.announce(Event.LEAK, tank.box)
            tank.health = 0
            world.tanks.remove(tank)


@wrong("choose_target", says="from math import hypot")
def forgets_to_import_hypot(turret, tanks):
    return min(tanks, key=lambda tank: hypot(tank.box.x, tank.box.y), default=None)


@wrong("choose_target", says="pick the tank that has lost the largest share of its")
def by_health_lost(turret, tanks):
    x, y = turret.box.centre
    reach = turret.model.range
    best, highest = (None, -1.0)
    for tank in tanks:
        centre = tank.box.centre
        dx, dy = (centre.x - x, centre.y - y)
        if dx * dx + dy * dy <= reach * reach and tank.is_enemy and tank.alive:
            threat = tank.waypoint + WOUND_WEIGHT * (tank.max_health - tank.health) / 100
            if threat > highest:
                best, highest = (tank, threat)
    return best


@wrong("choose_target", says="Every living enemy in range counts")
def stops_at_a_player(turret, tanks):
    x, y = turret.box.centre
    reach = turret.model.range
    best, highest = (None, -1.0)
    for tank in tanks:
        if not tank.is_enemy:
            break
        centre = tank.box.centre
        dx, dy = (centre.x - x, centre.y - y)
        if dx * dx + dy * dy <= reach * reach and tank.is_enemy and tank.alive:
            threat = tank.waypoint + WOUND_WEIGHT * (1 - tank.health / tank.max_health)
            if threat > highest:
                best, highest = (tank, threat)
    return best


@wrong("choose_target", says="Every living enemy in range counts")
def passes_over_a_shield(turret, tanks):
    x, y = turret.box.centre
    reach = turret.model.range
    best, highest = (None, -1.0)
    for tank in tanks:
        centre = tank.box.centre
        dx, dy = (centre.x - x, centre.y - y)
        if dx * dx + dy * dy <= reach * reach and tank.is_enemy and tank.alive and not tank.shield:
            threat = tank.waypoint + WOUND_WEIGHT * (1 - tank.health / tank.max_health)
            if threat > highest:
                best, highest = (tank, threat)
    return best


@wrong("pay_rewards", says="from .convoys import count_leaks")
def forgets_an_import_of_this_stage(world):
    count_leaks(world)


@wrong("pay_rewards", says="wherever it is on its route and whoever destroyed it")
def pays_for_no_kill_by_an_enemy(world):
    siege = world.siege
    for tank in world.enemies:
        if not tank.alive and not (tank.killer and tank.killer.is_enemy):
            reward = REWARDS[tank.kind.name]
            siege.money += reward
            siege.log.append(Record(siege.wave, Fate.KILLED, reward))


@wrong("pay_rewards", says="wherever it is on its route and whoever destroyed it")
def pays_nothing_at_the_end_of_the_route(world):
    siege = world.siege
    for tank in world.enemies:
        if not tank.alive and tank.waypoint < len(tank.route):
            reward = REWARDS[tank.kind.name]
            siege.money += reward
            siege.log.append(Record(siege.wave, Fate.KILLED, reward))
