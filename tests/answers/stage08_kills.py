"""Other answers to stage 8. This file is read, never imported: see test_answer_bank.py."""


@wrong("hurt", says="Health stops at 0")
def lets_health_go_negative(world, tank, damage, attacker):
    tank.health -= damage
    if tank.health > 0:
        world.announce(Event.TANK_HURT, tank.box)
    else:
        tank.killer = attacker
        world.announce(Event.ENEMY_DESTROYED, tank.box)


@wrong("hurt", says="the function ends there")
def carries_on_after_the_shield(world, tank, damage, attacker):
    if tank.shield > 0:
        world.announce(Event.SHIELD_HIT, tank.box)
    tank.health = max(0, tank.health - damage)
    if tank.alive:
        world.announce(Event.TANK_HURT, tank.box)
    else:
        tank.killer = attacker
        world.announce(Event.ENEMY_DESTROYED if tank.is_enemy else Event.PLAYER_DESTROYED, tank.box)


@wrong("hurt", says="and only then")
def names_a_killer_at_every_hit(world, tank, damage, attacker):
    tank.health, tank.killer = max(0, tank.health - damage), attacker
    world.announce(Event.TANK_HURT if tank.alive else Event.ENEMY_DESTROYED, tank.box)


@right("hurt")
def chooses_the_event_first(world, tank, damage, attacker):
    if tank.shield:
        event = Event.SHIELD_HIT
    elif damage < tank.health:
        event, tank.health = Event.TANK_HURT, tank.health - damage
    else:
        event = Event.PLAYER_DESTROYED if tank.player else Event.ENEMY_DESTROYED
        tank.health, tank.killer = 0, attacker
    world.announce(event, tank.box)


@wrong("hit_tanks", says="A bullet passes every tank whose `is_enemy` is the")
def spares_only_the_owner(world, bullet):
    for tank in world.tanks_near(bullet.box):
        if tank is not bullet.owner and overlaps(bullet.box, tank.box):
            bullet.alive = False
            hurt(world, tank, bullet.damage, bullet.owner)


@wrong("hit_tanks", says="leave the loop after a hit")
def hurts_every_tank_it_touches(world, bullet):
    if not bullet.alive:
        return
    for tank in world.tanks_near(bullet.box):
        if tank.alive and tank.is_enemy != bullet.owner.is_enemy and overlaps(bullet.box, tank.box):
            bullet.alive = False
            hurt(world, tank, bullet.damage, bullet.owner)


@wrong("hit_tanks", says="set its `alive` to False")
def lets_the_bullet_fly_on(world, bullet):
    for tank in world.tanks_near(bullet.box):
        if tank.is_enemy != bullet.owner.is_enemy and overlaps(bullet.box, tank.box):
            hurt(world, tank, bullet.damage, bullet.owner)


@right("hit_tanks")
def takes_the_last_of_the_targets(world, bullet):
    foes = [t for t in world.tanks if t.health > 0 and t.is_enemy is not bullet.owner.is_enemy]
    touched = [tank for tank in foes if overlaps(tank.box, bullet.box)]
    if touched and bullet.alive:
        hurt(world, touched[-1], bullet.damage, bullet.owner)
        bullet.alive = False


@wrong("remove_dead", says="skips the next item")
def removes_while_looping(world):
    for tank in world.tanks:
        if not tank.alive:
            world.tanks.remove(tank)
            if tank.player:
                tank.player.tank = None


@wrong("remove_dead", says="while the dead tank is still in the list")
def tells_the_players_too_late(world):
    world.tanks = [tank for tank in world.tanks if tank.alive]
    for tank in world.tanks:
        if tank.player and not tank.alive:
            tank.player.tank = None


@wrong("remove_dead", says="Nothing was removed")
def keeps_the_new_list_to_itself(world):
    tanks = [tank for tank in world.tanks if tank.alive]


@wrong("remove_dead", says="These tanks have lost some health")
def removes_the_damaged_too(world):
    for tank in world.tanks:
        if tank.player is not None and (not tank.alive):
            tank.player.tank = None
    world.tanks = [tank for tank in world.tanks if tank.health == tank.max_health]


@right("remove_dead")
def edits_the_list_in_place(world):
    for index in reversed(range(len(world.tanks))):
        if world.tanks[index].health <= 0:
            del world.tanks[index]
    for player in world.players:
        if player.tank not in world.tanks:
            player.tank = None


@wrong("update_effects", says="Do you age the old ones before you add it?")
def starts_the_new_ones_first(world):
    world.effects += [Effect(EFFECT_OF[e], box.centre) for e, box in world.events if e in EFFECT_OF]
    for effect in world.effects:
        effect.age += 1
    world.effects = [effect for effect in world.effects if effect.age < effect.kind.duration]


@wrong("update_effects", says="equals its duration is finished")
def keeps_it_a_tick_too_long(world):
    for effect in world.effects:
        effect.age += 1
    world.effects = [effect for effect in world.effects if effect.age <= effect.kind.duration]


@wrong("update_effects", says="skips the next item")
def drops_while_looping(world):
    for effect in world.effects:
        effect.age += 1
        if effect.age >= effect.kind.duration:
            world.effects.remove(effect)


@wrong("update_effects", says="Each event starts an effect of its own")
def drops_repeats(world):
    for effect in world.effects:
        effect.age += 1
    world.effects = [effect for effect in world.effects if effect.age < effect.kind.duration]
    for event, box in dict.fromkeys(world.events):
        if event in EFFECT_OF:
            world.effects.append(Effect(EFFECT_OF[event], box.centre))


@right("update_effects")
def makes_every_effect_anew(world):
    older = [Effect(e.kind, e.centre, e.age + 1) for e in world.effects]
    world.effects[:] = [effect for effect in older if effect.age != effect.kind.duration]
    for announcement in world.events:
        if kind := EFFECT_OF.get(announcement.event):
            world.effects += [Effect(kind, announcement.box.centre, 0)]


@wrong("draw_effect", says="wants a radius")
def passes_the_diameter(canvas, effect):
    frame = effect.age // effect.kind.ticks_per_frame
    width = effect.kind.size * (0.5 + 0.5 * frame / (len(effect.kind.colors) - 1))
    canvas.circle(effect.centre, width, effect.kind.colors[frame])


@wrong("draw_effect", says="only 2 steps")
def divides_by_the_number_of_frames(canvas, effect):
    frame = effect.age // effect.kind.ticks_per_frame
    width = effect.kind.size * (0.5 + 0.5 * frame / len(effect.kind.colors))
    canvas.circle(effect.centre, width / 2, effect.kind.colors[frame])


@wrong("draw_effect", says="The core does not show")
def draws_the_core_first(canvas, effect):
    frame = effect.age // effect.kind.ticks_per_frame
    width = effect.kind.size * (0.5 + 0.5 * frame / (len(effect.kind.colors) - 1))
    if effect.kind.core:
        canvas.circle(effect.centre, width / 4, effect.kind.core)
    canvas.circle(effect.centre, width / 2, effect.kind.colors[frame])


@right("draw_effect")
def adds_a_step_for_each_frame(canvas, effect):
    kind, width = effect.kind, effect.kind.size / 2
    frame = int(effect.age / kind.ticks_per_frame)
    for _ in range(frame):
        width += kind.size / 2 / (len(kind.colors) - 1)
    canvas.circle(effect.centre, width * 0.5, kind.colors[frame])
    canvas.circle(effect.centre, width * 0.25, kind.core or kind.colors[frame])


@wrong("trail", says="only the distance flown")
def leaves_out_the_bullets_size(bullet):
    a, b = bullet.previous, bullet.box
    return Box(min(a.x, b.x), min(a.y, b.y), abs(a.x - b.x), abs(a.y - b.y))


@wrong("trail", says="the smaller x and y")
def always_starts_at_the_box(bullet):
    a, b = bullet.previous, bullet.box
    return Box(b.x, b.y, abs(a.x - b.x) + b.w, abs(a.y - b.y) + b.h)


@right("trail")
def takes_the_outermost_edges(bullet):
    a, b = bullet.previous, bullet.box
    x, y = min(a.x, b.x), min(a.y, b.y)
    return Box(x, y, max(a.right, b.right) - x, max(a.bottom, b.bottom) - y)


@wrong("cancel_bullets", says="The other bullet flew through this spot earlier in")
def compares_the_boxes(world, bullet):
    for other in world.bullets_near(bullet.box):
        opposed = other.owner.is_enemy != bullet.owner.is_enemy
        if opposed and bullet.alive and other.alive and overlaps(bullet.box, other.box):
            bullet.alive = other.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)


@wrong("cancel_bullets", says="both stop")
def stops_only_one(world, bullet):
    for other in world.bullets_near(bullet.box):
        if other.owner.is_enemy != bullet.owner.is_enemy and overlaps(bullet.box, trail(other)):
            bullet.alive = False


@wrong("cancel_bullets", says="compare the owners' `is_enemy`")
def compares_the_owners(world, bullet):
    for other in world.bullets_near(bullet.box):
        if other.owner is not bullet.owner and overlaps(bullet.box, trail(other)):
            bullet.alive = other.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)


@wrong("cancel_bullets", says="They overlap and are from different sides")
def never_from_behind(world, bullet):
    if not bullet.alive:
        return
    from_enemy = bullet.owner.is_enemy
    for other in world.bullets_near(bullet.box):
        opposed = other.owner.is_enemy != from_enemy
        if (
            opposed
            and other.direction is not bullet.direction
            and other.alive
            and overlaps(bullet.box, trail(other))
        ):
            bullet.alive = other.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
            return


@wrong("cancel_bullets", says="The enemy has been destroyed")
def spares_the_bullets_of_the_dead(world, bullet):
    if not bullet.alive:
        return
    from_enemy = bullet.owner.is_enemy
    for other in world.bullets_near(bullet.box):
        opposed = other.owner.is_enemy != from_enemy
        if opposed and other.alive and other.owner.alive and overlaps(bullet.box, trail(other)):
            bullet.alive = other.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
            return


@wrong("cancel_bullets", says="They overlap and are from different sides")
def spares_fresh_bullets(world, bullet):
    if not bullet.alive:
        return
    from_enemy = bullet.owner.is_enemy
    for other in world.bullets_near(bullet.box):
        opposed = other.owner.is_enemy != from_enemy
        if opposed and other.alive and not other.fresh and overlaps(bullet.box, trail(other)):
            bullet.alive = other.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
            return


@wrong("cancel_bullets", says="Two bullets that cancel both stop")
def lets_the_stronger_bullet_fly_on(world, bullet):
    if not bullet.alive:
        return
    from_enemy = bullet.owner.is_enemy
    for other in world.bullets_near(bullet.box):
        opposed = other.owner.is_enemy != from_enemy
        if opposed and other.alive and overlaps(bullet.box, trail(other)):
            bullet.alive, other.alive = bullet.power > other.power, other.power > bullet.power
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
            return


@wrong("cancel_bullets", says="The enemy has been destroyed")
def finds_the_side_in_the_list_of_enemies(world, bullet):
    if not bullet.alive:
        return
    from_enemy = bullet.owner.is_enemy
    for other in world.bullets_near(bullet.box):
        opposed = (other.owner in world.enemies) != from_enemy
        if opposed and other.alive and overlaps(bullet.box, trail(other)):
            bullet.alive = other.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
            return


@right("cancel_bullets")
def searches_from_the_end(world, bullet):
    for other in reversed(world.bullets):
        if not (bullet.alive and other.alive) or other.owner.is_enemy == bullet.owner.is_enemy:
            continue
        if overlaps(trail(other), bullet.box):
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
            other.alive, bullet.alive = False, False


@wrong("hit_tanks", says="Rules go by `box`")
def tests_where_the_bullet_is_drawn(world, bullet):
    for tank in world.tanks_near(bullet.box):
        foe = tank.alive and tank.is_enemy != bullet.owner.is_enemy
        if bullet.alive and foe and overlaps(bullet.shown, tank.shown):
            bullet.alive = False
            hurt(world, tank, bullet.damage, bullet.owner)


@wrong("hit_tanks", says="`overlaps` wants a Box for `a`, and you gave it a Bullet")
def overlaps_the_things_themselves(world, bullet):
    for tank in world.tanks:
        if overlaps(bullet, tank):
            bullet.alive = False


@wrong("hit_tanks", says="The bullet overlaps a tank of the other side")
def only_fresh(world, bullet):
    if not bullet.alive or not bullet.fresh:
        return
    for tank in world.tanks_near(bullet.box):
        if (
            overlaps(bullet.box, tank.box)
            and tank.alive
            and (tank.is_enemy != bullet.owner.is_enemy)
        ):
            bullet.alive = False
            hurt(world, tank, bullet.damage, bullet.owner)
            return


@wrong("hit_tanks", says="even after that tank has left the world")
def looks_for_the_owner_among_the_enemies(world, bullet):
    if not bullet.alive:
        return
    for tank in world.tanks_near(bullet.box):
        if (
            overlaps(bullet.box, tank.box)
            and tank.alive
            and (tank.is_enemy != (bullet.owner in world.enemies))
        ):
            bullet.alive = False
            hurt(world, tank, bullet.damage, bullet.owner)
            return


@wrong("hurt", says="worked out from its `health`")
def sets_alive(world, tank, damage, attacker):
    tank.alive = False


@wrong("hurt", says="The event goes by the `is_enemy` of the tank hit")
def goes_by_the_attacker(world, tank, damage, attacker):
    if tank.shield > 0:
        world.announce(Event.SHIELD_HIT, tank.box)
        return
    tank.health = max(0, tank.health - damage)
    if tank.alive:
        world.announce(Event.TANK_HURT, tank.box)
    else:
        tank.killer = attacker
        world.announce(
            Event.ENEMY_DESTROYED
            if not (attacker and attacker.is_enemy)
            else Event.PLAYER_DESTROYED,
            tank.box,
        )


@wrong("hurt", says="A tank is a player's unless it `is_enemy`")
def knows_only_player_one(world, tank, damage, attacker):
    if tank.shield > 0:
        world.announce(Event.SHIELD_HIT, tank.box)
        return
    tank.health = max(0, tank.health - damage)
    if tank.alive:
        world.announce(Event.TANK_HURT, tank.box)
    else:
        tank.killer = attacker
        world.announce(
            Event.ENEMY_DESTROYED if tank is not world.players[0].tank else Event.PLAYER_DESTROYED,
            tank.box,
        )
