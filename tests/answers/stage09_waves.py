"""Other answers to stage 9. This file is read, never imported: see test_answer_bank.py."""


@wrong("line_up_enemies", says="one place late")
def counts_from_zero(world):
    names = world.level.enemies
    world.queue = [Recruit(ENEMY_KINDS[name], i in CARRIERS) for i, name in enumerate(names)]


@wrong("line_up_enemies", says="still names")
def queues_the_names(world):
    world.queue = [Recruit(name, i in CARRIERS) for i, name in enumerate(world.level.enemies, 1)]


@wrong("line_up_enemies", says="names repeat")
def finds_the_place_with_index(world):
    names = world.level.enemies
    world.queue = [Recruit(ENEMY_KINDS[name], names.index(name) + 1 in CARRIERS) for name in names]


@wrong("line_up_enemies", says="A level may have any number of enemies")
def every_seventh(world):
    world.queue = [
        Recruit(ENEMY_KINDS[name], carries_pick_up=place % 7 == 4)
        for place, name in enumerate(world.level.enemies, start=1)
    ]


@wrong("line_up_enemies", says="`world.queue` needs one recruit for each name")
def at_most_twenty(world):
    world.queue = [
        Recruit(ENEMY_KINDS[name], carries_pick_up=place in CARRIERS)
        for place, name in enumerate(world.level.enemies[:20], start=1)
    ]


@right("line_up_enemies")
def fills_the_old_list(world):
    world.queue.clear()
    for name in world.level.enemies:
        world.queue.append(Recruit(ENEMY_KINDS[name], len(world.queue) + 1 in CARRIERS))


@wrong("send_next_enemy", says="and not before")
def pops_before_it_knows(world):
    world.spawn_timer = max(0, world.spawn_timer - 1)
    if world.spawn_timer == 0 and world.queue and len(world.enemies) < world.enemy_limit:
        spawns, recruit = world.level.spawns, world.queue.pop(0)
        corner = spawns[(len(spawns) // 2 + world.enemies_sent) % len(spawns)]
        if tank := spawn_enemy(world, recruit.kind, corner):
            tank.carries_pick_up = recruit.carries_pick_up
            world.enemies_sent += 1
            world.spawn_timer = world.spawn_delay


@wrong("send_next_enemy", says="belongs to the middle point")
def starts_on_the_left(world):
    spawns = world.level.spawns
    spawn_enemy(world, world.queue[0].kind, spawns[world.enemies_sent % len(spawns)])


@wrong("send_next_enemy", says="in this same tick")
def comes_a_tick_late(world):
    if world.spawn_timer > 0:
        world.spawn_timer -= 1
    elif world.queue and len(world.enemies) < world.enemy_limit:
        spawns = world.level.spawns
        corner = spawns[(len(spawns) // 2 + world.enemies_sent) % len(spawns)]
        if tank := spawn_enemy(world, world.queue[0].kind, corner):
            tank.carries_pick_up = world.queue.pop(0).carries_pick_up
            world.enemies_sent += 1
            world.spawn_timer = world.spawn_delay


@right("send_next_enemy")
def rotates_the_points_and_slices_the_queue(world):
    world.spawn_timer = max(world.spawn_timer - 1, 0)
    if world.spawn_timer == 0 and world.queue and len(world.enemies) < world.enemy_limit:
        points = list(world.level.spawns)
        for _ in range(len(points) // 2 + world.enemies_sent):
            points.append(points.pop(0))
        (kind, carries), *rest = world.queue
        if tank := spawn_enemy(world, kind, points[0]):
            tank.carries_pick_up, world.queue = carries, rest
            world.spawn_timer, world.enemies_sent = world.spawn_delay, world.enemies_sent + 1


@wrong("add_points", says="without ever being equal")
def waits_for_the_exact_score(world, player, points):
    player.score += points
    if player.score == EXTRA_LIFE_SCORE:
        player.lives, player.earned_extra_life = player.lives + 1, True
        world.announce(Event.EXTRA_LIFE, start_box(world, player))


@wrong("add_points", says="so that it is given once")
def never_sets_the_flag(world, player, points):
    player.score += points
    if player.score >= EXTRA_LIFE_SCORE and not player.earned_extra_life:
        player.lives += 1
        world.announce(Event.EXTRA_LIFE, start_box(world, player))


@wrong("add_points", says="Only this player's own `score` and")
def once_for_the_whole_team(world, player, points):
    player.score += points
    if player.score >= EXTRA_LIFE_SCORE and (not any(p.earned_extra_life for p in world.players)):
        player.earned_extra_life = True
        player.lives += 1
        world.announce(Event.EXTRA_LIFE, start_box(world, player))


@wrong("add_points", says="Only this player's own `score` and")
def adds_up_the_team(world, player, points):
    player.score += points
    if sum(p.score for p in world.players) >= EXTRA_LIFE_SCORE and (not player.earned_extra_life):
        player.earned_extra_life = True
        player.lives += 1
        world.announce(Event.EXTRA_LIFE, start_box(world, player))


@wrong("add_points", says="even for a player who has none left")
def needs_a_life(world, player, points):
    player.score += points
    if player.lives and player.score >= EXTRA_LIFE_SCORE and (not player.earned_extra_life):
        player.earned_extra_life = True
        player.lives += 1
        world.announce(Event.EXTRA_LIFE, start_box(world, player))


@right("add_points")
def leaves_early(world, player, points):
    player.score = points + player.score
    if player.earned_extra_life or player.score < 20_000:
        return
    world.announce(Event.EXTRA_LIFE, start_box(world, player))
    player.lives, player.earned_extra_life = player.lives + 1, True


@wrong("credit_kills", says="to the `player` of its `killer`")
def rewards_player_one(world):
    for tank in world.enemies:
        if not tank.alive:
            add_points(world, world.players[0], tank.kind.points)
            world.players[0].kills[tank.kind.name] += 1


@wrong("credit_kills", says="knows about the extra life")
def adds_to_the_score_itself(world):
    for tank in world.tanks:
        if not tank.alive and tank.killer and tank.killer.player:
            tank.killer.player.score += tank.kind.points
            tank.killer.player.kills[tank.kind.name] += 1


@wrong("credit_kills", says="under the `name`")
def counts_under_the_kind(world):
    for tank in world.tanks:
        if not tank.alive and tank.killer and tank.killer.player:
            add_points(world, tank.killer.player, tank.kind.points)
            tank.killer.player.kills[tank.kind] += 1


@right("credit_kills")
def goes_player_by_player(world):
    wrecks = [tank for tank in world.enemies if tank.health == 0 and tank.killer]
    for player in world.players:
        kinds = [tank.kind for tank in wrecks if tank.killer.player is player]
        player.kills.update(kind.name for kind in kinds)
        add_points(world, player, sum(kind.points for kind in kinds))


@right("credit_kills")
def finds_the_player_by_number(world):
    for tank in world.tanks:
        if not tank.alive and tank.killer is not None and (tank.killer.player is not None):
            player = world.players[tank.killer.player.number]
            add_points(world, player, tank.kind.points)
            player.kills[tank.kind.name] += 1


@wrong("lose_lives", says="has paid already")
def charges_for_having_no_tank(world):
    for player in world.players:
        if player.tank is None or not player.tank.alive:
            player.lives -= 1
            player.gun, player.respawn_timer = player_gun(), RESPAWN_TICKS


@wrong("lose_lives", says="with a new `player_gun()`")
def only_takes_the_stars(world):
    for player in world.players:
        if player.tank and not player.tank.alive:
            player.lives -= 1
            player.gun.stars, player.respawn_timer = 0, RESPAWN_TICKS


@wrong("lose_lives", says="Call it, with brackets")
def forgets_the_brackets(world):
    for player in world.players:
        if player.tank and not player.tank.alive:
            player.lives -= 1
            player.gun, player.respawn_timer = player_gun, RESPAWN_TICKS


@wrong("lose_lives", says="so a star would improve every new tank")
def shares_the_tanks_gun(world):
    for player in world.players:
        if player.tank is not None and (not player.tank.alive):
            player.lives -= 1
            player.gun = player.tank.kind.gun
            player.respawn_timer = RESPAWN_TICKS


@wrong("lose_lives", says="so they lose nothing")
def charges_for_any_damage(world):
    for player in world.players:
        if player.tank is not None and (player.tank.health < player.tank.max_health):
            player.lives -= 1
            player.gun = player_gun()
            player.respawn_timer = RESPAWN_TICKS


@right("lose_lives")
def starts_from_the_wrecks(world):
    for player in [tank.player for tank in world.tanks if tank.player and tank.health < 1]:
        player.respawn_timer, player.gun = 30, player_gun()
        player.lives = player.lives - 1


@wrong("respawn_players", says="on top of a tank")
def does_not_look_at_the_start(world):
    for player in world.players:
        if player.tank is None and player.lives > 0:
            player.respawn_timer = max(0, player.respawn_timer - 1)
            if player.respawn_timer == 0:
                enter_field(world, player)


@wrong("respawn_players", says="only touches the start")
def trusts_tanks_near(world):
    for player in world.players:
        if player.tank is None and player.lives > 0:
            player.respawn_timer = max(0, player.respawn_timer - 1)
            if player.respawn_timer == 0 and not world.tanks_near(start_box(world, player)):
                enter_field(world, player)


@wrong("respawn_players", says="never below 0")
def counts_below_zero(world):
    for player in world.players:
        if player.tank is None and player.lives > 0:
            player.respawn_timer -= 1
            if player.respawn_timer <= 0:
                enter_field(world, player)


@wrong("respawn_players", says="Any tank on the start means waiting")
def ignores_wrecks(world):
    for player in world.players:
        if player.tank is not None or player.lives <= 0:
            continue
        if player.respawn_timer > 0:
            player.respawn_timer -= 1
        start = start_box(world, player)
        occupied = any(overlaps(start, tank.box) for tank in world.tanks_near(start) if tank.alive)
        if player.respawn_timer == 0 and (not occupied):
            enter_field(world, player)


@wrong("respawn_players", says="Only a player whose `tank` is None gets one")
def replaces_a_wreck(world):
    for player in world.players:
        if (player.tank is not None and player.tank.alive) or player.lives <= 0:
            continue
        if player.respawn_timer > 0:
            player.respawn_timer -= 1
        start = start_box(world, player)
        occupied = any(overlaps(start, tank.box) for tank in world.tanks_near(start))
        if player.respawn_timer == 0 and (not occupied):
            enter_field(world, player)


@right("respawn_players")
def uses_for_and_else(world):
    for player in reversed([p for p in world.players if p.lives and not p.tank]):
        player.respawn_timer = max(0, player.respawn_timer - 1)
        if not player.respawn_timer:
            for tank in world.tanks:
                if overlaps(tank.box, start_box(world, player)):
                    break
            else:
                enter_field(world, player)


@wrong("hit_base", says="The bullet overlaps the base")
def skips_stopped_bullets(world, bullet):
    if bullet.alive and world.level.base and overlaps(bullet.box, world.level.base):
        world.base_destroyed = True


@wrong("hit_base", says="falls only once")
def destroys_it_again(world, bullet):
    if world.level.base and overlaps(bullet.box, world.level.base):
        world.base_destroyed = True
        world.announce(Event.BASE_DESTROYED, world.level.base)


@wrong("hit_base", says="even a player's own")
def spares_the_players_base(world, bullet):
    if bullet.owner.is_enemy and overlaps(bullet.box, world.level.base):
        world.base_destroyed = True
        world.announce(Event.BASE_DESTROYED, world.level.base)


@right("hit_base")
def ignores_flying_bullets(world, bullet):
    if bullet.alive or world.base_destroyed or not world.level.base:
        return
    world.base_destroyed = overlaps(world.level.base, bullet.box)
    if world.base_destroyed:
        world.announce(Event.BASE_DESTROYED, world.level.base)


@wrong("judge_level", says="only when none of them has any")
def loses_with_the_first_player_out(world):
    if world.base_destroyed or any(player.lives == 0 for player in world.players):
        world.outcome = Outcome.LOST


@wrong("judge_level", says="or in the queue")
def forgets_the_queue(world):
    if world.base_destroyed or all(player.lives == 0 for player in world.players):
        world.outcome = Outcome.LOST
    elif not world.enemies:
        world.quiet_ticks += 1


@wrong("judge_level", says="decided already")
def changes_its_mind(world):
    if world.base_destroyed or all(player.lives == 0 for player in world.players):
        world.outcome = Outcome.LOST
    elif not world.enemies and not world.queue:
        world.quiet_ticks += 1
        if world.quiet_ticks >= VICTORY_DELAY:
            world.outcome = Outcome.WON


@wrong("judge_level", says="but only `world.queue` and `world.enemies` have to")
def waits_for_the_bullets(world):
    if world.outcome is not None:
        return
    if world.base_destroyed or all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
    elif not world.queue and (not world.enemies and not world.bullets):
        world.quiet_ticks += 1
        if world.quiet_ticks >= VICTORY_DELAY:
            world.outcome = Outcome.WON


@right("judge_level")
def adds_things_up(world):
    if world.outcome is None:
        if sum(player.lives for player in world.players) == 0 or world.base_destroyed:
            world.outcome = Outcome.LOST
            return
        if len(world.queue) + len(world.enemies) == 0:
            world.quiet_ticks += 1
        if world.quiet_ticks == VICTORY_DELAY:
            world.outcome = Outcome.WON


@right("line_up_enemies")
def appends_to_the_empty_queue(world):
    for place, name in enumerate(world.level.enemies, 1):
        world.queue.append(Recruit(ENEMY_KINDS[name], place in CARRIERS))


@wrong(
    "send_next_enemy", says="`spawn_enemy` wants a TankKind for `kind`, and you gave it a Recruit"
)
def spawns_the_recruit(world):
    spawn_enemy(world, world.queue[0], world.level.spawns[0])


@wrong("send_next_enemy", says="Only the first recruit leaves the queue")
def removes_every_equal_recruit(world):
    if world.spawn_timer > 0:
        world.spawn_timer -= 1
    if world.spawn_timer > 0 or not world.queue or len(world.enemies) >= world.enemy_limit:
        return
    spawns = world.level.spawns
    corner = spawns[(len(spawns) // 2 + world.enemies_sent) % len(spawns)]
    tank = spawn_enemy(world, world.queue[0].kind, corner)
    if tank is not None:
        first = world.queue[0]
        tank.carries_pick_up = first.carries_pick_up
        world.queue = [recruit for recruit in world.queue if recruit != first]
        world.enemies_sent += 1
        world.spawn_timer = world.spawn_delay


@wrong("credit_kills", says="wants a Player for `player`, and you gave it a Tank")
def pays_the_tank(world):
    for tank in world.tanks:
        if not tank.alive and tank.killer:
            add_points(world, tank.killer, tank.kind.points)


@wrong("credit_kills", says="and its killer need not be on the field any more")
def skips_the_first(world):
    for tank in world.tanks[1:]:
        if not tank.alive and tank.killer is not None and (tank.killer.player is not None):
            player = tank.killer.player
            add_points(world, player, tank.kind.points)
            player.kills[tank.kind.name] += 1


@wrong("credit_kills", says="and its killer need not be on the field any more")
def compares_with_the_players_present_tank(world):
    for tank in world.tanks:
        if (
            not tank.alive
            and tank.killer is not None
            and (tank.killer in [p.tank for p in world.players])
        ):
            player = tank.killer.player
            add_points(world, player, tank.kind.points)
            player.kills[tank.kind.name] += 1


@wrong("credit_kills", says="and its killer need not be on the field any more")
def skips_as_many_as_players(world):
    for tank in world.tanks[len(world.players) :]:
        if not tank.alive and tank.killer is not None and (tank.killer.player is not None):
            player = tank.killer.player
            add_points(world, player, tank.kind.points)
            player.kills[tank.kind.name] += 1
