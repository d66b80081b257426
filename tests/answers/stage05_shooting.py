"""Other answers to stage 5. This file is read, never imported: see test_answer_bank.py."""


@wrong("muzzle_box", says="Its corner is where its centre should be")
def puts_the_corner_on_the_edge(tank):
    x, y = tank.box.centre
    return Box(x + 8 * tank.facing.dx, y + 8 * tank.facing.dy, BULLET_SIZE, BULLET_SIZE)


@wrong("muzzle_box", says="half a tank from the centre")
def moves_a_whole_tank(tank):
    return Box.around(tank.box.centre, BULLET_SIZE).moved(tank.facing, TANK_SIZE)


@wrong("muzzle_box", says="only for drawing")
def starts_from_the_picture(tank):
    return Box.around(tank.shown.centre, BULLET_SIZE).moved(tank.facing, TANK_SIZE / 2)


@right("muzzle_box")
def has_a_case_for_each_facing(tank):
    box = tank.box
    x = {"LEFT": box.x, "RIGHT": box.right}.get(tank.facing.name, box.x + 8)
    y = {"UP": box.y, "DOWN": box.bottom}.get(tank.facing.name, box.y + 8)
    return Box(x - 2, y - 2, 4.0, 4.0)


@wrong("may_fire", says="is this very tank")
def counts_everybodys_bullets(world, tank):
    return tank.reload == 0 and len(world.bullets) < tank.gun.limit


@wrong("may_fire", says="one too many")
def allows_the_limit_itself(world, tank):
    count = sum(bullet.alive and bullet.owner is tank for bullet in world.bullets)
    return tank.reload == 0 and count <= tank.gun.limit


@wrong("may_fire", says="Count only `alive` ones")
def counts_stopped_bullets(world, tank):
    count = sum(bullet.owner is tank for bullet in world.bullets)
    return tank.reload == 0 and count < tank.gun.limit


@wrong("may_fire", says="It may fire while the number of its own bullets is")
def allows_only_one(world, tank):
    return not tank.reload and not any(b.alive and b.owner is tank for b in world.bullets)


@wrong("may_fire", says="A bullet counts only if its `owner` is this very")
def counts_by_kind(world, tank):
    if tank.reload > 0:
        return False
    in_the_air = [
        bullet for bullet in world.bullets if bullet.owner.kind is tank.kind and bullet.alive
    ]
    return len(in_the_air) < tank.gun.limit


@wrong("may_fire", says="A bullet counts only if its `owner` is this very")
def counts_by_player(world, tank):
    if tank.reload > 0:
        return False
    in_the_air = [
        bullet for bullet in world.bullets if bullet.owner.player is tank.player and bullet.alive
    ]
    return len(in_the_air) < tank.gun.limit


@wrong("may_fire", says="Only its `reload` and its bullets matter")
def holds_fire_while_stunned(world, tank):
    if tank.reload > 0 or tank.stun > 0:
        return False
    in_the_air = [bullet for bullet in world.bullets if bullet.owner is tank and bullet.alive]
    return len(in_the_air) < tank.gun.limit


@wrong("may_fire", says="It may fire while the number of its own bullets is")
def skips_fresh(world, tank):
    if tank.reload > 0:
        return False
    in_the_air = [
        bullet for bullet in world.bullets if bullet.owner is tank and bullet.alive and bullet.fresh
    ]
    return len(in_the_air) < tank.gun.limit


@wrong("may_fire", says="A bullet counts only if its `owner` is this very")
def counts_the_players_old_bullets(world, tank):
    if tank.reload > 0:
        return False
    in_the_air = [
        bullet
        for bullet in world.bullets
        if (bullet.owner is tank or (tank.player and bullet.owner.player is tank.player))
        and bullet.alive
    ]
    return len(in_the_air) < tank.gun.limit


@right("may_fire")
def counts_down_what_is_spare(world, tank):
    spare = tank.gun.limit
    for bullet in world.bullets:
        if bullet.alive and bullet.owner == tank:
            spare -= 1
    return spare > 0 and not tank.reload


@wrong("fire_guns", says="with its brackets")
def names_may_fire_without_calling_it(world):
    for tank in world.tanks:
        if tank.action.fire and may_fire:
            box, gun = muzzle_box(tank), tank.gun
            world.bullets.append(Bullet(box, tank.facing, tank, gun.speed, gun.power, gun.damage))
            tank.reload = gun.reload_ticks
            world.announce(Event.SHOT, box)


@wrong("fire_guns", says="After a shot, set `tank.reload`")
def forgets_to_reload(world):
    for tank in world.tanks:
        if tank.action.fire and may_fire(world, tank):
            box, gun = muzzle_box(tank), tank.gun
            world.bullets.append(Bullet(box, tank.facing, tank, gun.speed, gun.power, gun.damage))
            world.announce(Event.SHOT, box)


@wrong("fire_guns", says="the power and the damage of `tank.gun`")
def leaves_out_power_and_damage(world):
    for tank in world.tanks:
        if tank.action.fire and may_fire(world, tank):
            world.bullets.append(Bullet(muzzle_box(tank), tank.facing, tank, tank.gun.speed))
            tank.reload = tank.gun.reload_ticks
            world.announce(Event.SHOT, muzzle_box(tank))


@wrong("fire_guns", says="not the tank's")
def announces_the_tank(world):
    for tank in world.tanks:
        if tank.action.fire and may_fire(world, tank):
            box, gun = muzzle_box(tank), tank.gun
            world.bullets.append(Bullet(box, tank.facing, tank, gun.speed, gun.power, gun.damage))
            tank.reload = gun.reload_ticks
            world.announce(Event.SHOT, tank.box)


@wrong("fire_guns", says="but it wants to fire and `may_fire`")
def skips_a_stunned_tank(world):
    for tank in world.tanks:
        if tank.action.fire and not tank.stun and may_fire(world, tank):
            box, gun = (muzzle_box(tank), tank.gun)
            world.bullets.append(Bullet(box, tank.facing, tank, gun.speed, gun.power, gun.damage))
            tank.reload = gun.reload_ticks
            world.announce(Event.SHOT, box)


@right("fire_guns")
def fires_them_all_and_then_announces(world):
    shots = [
        Bullet(
            muzzle_box(t), t.facing, t, damage=t.gun.damage, power=t.gun.power, speed=t.gun.speed
        )
        for t in reversed(world.tanks)
        if may_fire(world, t) and t.action.fire
    ]
    world.bullets = world.bullets + shots
    for shot in shots:
        shot.owner.reload = shot.owner.gun.reload_ticks
        world.announce(Event.SHOT, shot.box)


@wrong("draw_bullets", says="twice too large")
def takes_the_size_for_the_radius(canvas, world):
    for bullet in world.bullets_near(world.view):
        canvas.circle(bullet.shown.centre, BULLET_SIZE, palette.YELLOW)


@wrong("draw_bullets", says="centred on the corner")
def draws_at_the_corner(canvas, world):
    for bullet in world.bullets_near(world.view):
        canvas.circle((bullet.shown.x, bullet.shown.y), BULLET_SIZE / 2, palette.YELLOW)


@wrong("draw_bullets", says="would look jerky")
def draws_at_the_box(canvas, world):
    for bullet in world.bullets_near(world.view):
        color = palette.RED if bullet.owner.is_enemy else palette.YELLOW
        canvas.circle(bullet.box.centre, BULLET_SIZE / 2, color)


@right("draw_bullets")
def paints_the_red_ones_over(canvas, world):
    for bullet in world.bullets:
        canvas.circle((bullet.shown.x + 2, bullet.shown.y + 2), 2, palette.YELLOW)
    for bullet in world.bullets:
        if bullet.owner.player is None:
            canvas.circle(bullet.shown.centre, bullet.shown.w // 2, palette.RED)


@wrong("fly", says="It could jump through")
def goes_in_one_jump(world, bullet, handlers):
    for distance in [0] * bullet.fresh + [bullet.speed]:
        bullet.box = bullet.box.moved(bullet.direction, distance)
        for handle in handlers:
            handle(world, bullet)
    bullet.fresh = False


@wrong("fly", says="a point-blank shot goes through")
def ignores_fresh(world, bullet, handlers):
    for _ in range(int(bullet.speed / LONGEST_STEP)):
        bullet.box = bullet.box.moved(bullet.direction, LONGEST_STEP)
        for handle in handlers:
            handle(world, bullet)


@wrong("fly", says="only as long as what is left")
def takes_only_whole_steps(world, bullet, handlers):
    if bullet.fresh:
        bullet.fresh = False
        for handle in handlers:
            handle(world, bullet)
    flown = 0
    while bullet.alive and flown < bullet.speed:
        bullet.box = bullet.box.moved(bullet.direction, LONGEST_STEP)
        flown += LONGEST_STEP
        for handle in handlers:
            handle(world, bullet)


@wrong("fly", says="It was stopped, but went on")
def ignores_alive(world, bullet, handlers):
    steps = [0] * bullet.fresh + [0.5] * int(bullet.speed * 2)
    bullet.fresh = False
    for step in steps:
        bullet.box = bullet.box.moved(bullet.direction, step)
        for handle in handlers:
            handle(world, bullet)


@wrong("fly", says="even after one has stopped the bullet")
def returns_at_the_first_hit(world, bullet, handlers):
    steps = [0] * bullet.fresh + [0.5] * int(bullet.speed * 2)
    bullet.fresh = False
    for step in steps:
        bullet.box = bullet.box.moved(bullet.direction, step)
        for handle in handlers:
            handle(world, bullet)
            if not bullet.alive:
                return


@wrong("fly", says="This flight never ends")
def never_counts_down(world, bullet, handlers):
    remaining = bullet.speed
    while bullet.alive and remaining > 0:
        bullet.box = bullet.box.moved(bullet.direction, min(remaining, LONGEST_STEP))
        for handle in handlers:
            handle(world, bullet)


@right("fly")
def takes_equal_steps(world, bullet, handlers):
    from math import ceil

    count, start = ceil(bullet.speed / LONGEST_STEP), bullet.box
    for step in range(0 if bullet.fresh else 1, count + 1):
        if bullet.alive:
            bullet.box = start.moved(bullet.direction, bullet.speed * step / count)
            for handle in handlers:
                handle(world, bullet)
    bullet.fresh = False


@right("fly")
def takes_whole_steps_and_then_the_rest(world, bullet, handlers):
    whole, rest = divmod(bullet.speed, 1)
    steps = [0] * bullet.fresh + [1] * int(whole) + [rest]
    bullet.fresh = False
    while steps and bullet.alive:
        bullet.box = bullet.box.moved(bullet.direction, steps.pop(0))
        for handle in handlers:
            handle(world, bullet)


@wrong("fly_bullets", says="Do you remove from the list while you loop over it")
def removes_while_looping(world, handlers):
    for bullet in world.bullets:
        if bullet.alive:
            fly(world, bullet, handlers)
        if not bullet.alive:
            world.bullets.remove(bullet)


@wrong("fly_bullets", says="Do you store a new list in `world.bullets`?")
def keeps_the_new_list_to_itself(world, handlers):
    for bullet in world.bullets:
        if bullet.alive:
            fly(world, bullet, handlers)
    bullets = [bullet for bullet in world.bullets if bullet.alive]


@wrong("fly_bullets", says="alive once all have flown")
def picks_the_survivors_too_early(world, handlers):
    survivors = []
    for bullet in world.bullets:
        if bullet.alive:
            fly(world, bullet, handlers)
        if bullet.alive:
            survivors.append(bullet)
    world.bullets = survivors


@wrong("fly_bullets", says="Every bullet in `world.bullets` that is `alive`")
def only_near_the_view(world, handlers):
    for bullet in world.bullets_near(world.view):
        if bullet.alive:
            fly(world, bullet, handlers)
    world.bullets = [bullet for bullet in world.bullets if bullet.alive]


@wrong("fly_bullets", says="Every bullet in `world.bullets` that is `alive`")
def drops_the_bullets_of_the_dead(world, handlers):
    for bullet in world.bullets:
        if bullet.alive:
            fly(world, bullet, handlers)
    world.bullets = [bullet for bullet in world.bullets if bullet.alive and bullet.owner.alive]


@wrong("fly_bullets", says="Every bullet in `world.bullets` that is `alive`")
def skips_old(world, handlers):
    for bullet in world.bullets:
        if bullet.alive and bullet.fresh:
            fly(world, bullet, handlers)
    world.bullets = [bullet for bullet in world.bullets if bullet.alive]


@wrong("fly_bullets", says="Every bullet in `world.bullets` that is `alive`")
def only_players(world, handlers):
    for bullet in world.bullets:
        if bullet.alive and not bullet.owner.is_enemy:
            fly(world, bullet, handlers)
    world.bullets = [bullet for bullet in world.bullets if bullet.alive]


@right("fly_bullets")
def removes_from_a_copy(world, handlers):
    for bullet in filter(lambda bullet: bullet.alive, tuple(world.bullets)):
        fly(world, bullet, list(handlers))
    for bullet in world.bullets.copy():
        if not bullet.alive:
            world.bullets.remove(bullet)


@wrong("stop_at_walls", says="Announce it once")
def announces_every_tile(world, bullet):
    for col, row in tiles_under(bullet.box):
        if tile_at(world.terrain, col, row).kind.stops_bullets:
            bullet.alive = False
            world.announce(Event.WALL_HIT, bullet.box)


@wrong("stop_at_walls", says="Water stops tanks, but not bullets")
def asks_about_tanks(world, bullet):
    if any(tile_at(world.terrain, *cell).kind.stops_tanks for cell in tiles_under(bullet.box)):
        bullet.alive = False
        world.announce(Event.WALL_HIT, bullet.box)


@wrong("stop_at_walls", says="not just one")
def returns_after_the_first_tile(world, bullet):
    for col, row in tiles_under(bullet.box):
        if tile_at(world.terrain, col, row).kind.stops_bullets:
            bullet.alive = False
            world.announce(Event.WALL_HIT, bullet.box)
        return


@wrong("stop_at_walls", says="Never set `alive` to True")
def brings_bullets_back(world, bullet):
    hit = any(tile_at(world.terrain, *cell).kind.stops_bullets for cell in tiles_under(bullet.box))
    bullet.alive = not hit
    if hit:
        world.announce(Event.WALL_HIT, bullet.box)


@right("stop_at_walls")
def collects_the_kinds_first(world, bullet):
    kinds = {tile_at(world.terrain, *cell).kind for cell in tiles_under(bullet.box)}
    if [kind for kind in kinds if kind.stops_bullets]:
        world.announce(event=Event.WALL_HIT, box=bullet.box)
        bullet.alive = False


@wrong("fly", says="keeps its own `direction`")
def steers_by_the_owner(world, bullet, handlers):
    left = bullet.speed
    while bullet.fresh or (bullet.alive and left > 0):
        step = 0 if bullet.fresh else min(left, LONGEST_STEP)
        bullet.box = bullet.box.moved(bullet.owner.facing, step)
        bullet.fresh, left = False, left - step
        for handle in handlers:
            handle(world, bullet)


@wrong("fly", says="changes the `speed` of the Bullet")
def counts_down_the_speed_itself(world, bullet, handlers):
    if bullet.fresh:
        bullet.fresh = False
        for handle in handlers:
            handle(world, bullet)
    while bullet.alive and bullet.speed > 0:
        step = min(bullet.speed, LONGEST_STEP)
        bullet.box = bullet.box.moved(bullet.direction, step)
        bullet.speed -= step
        for handle in handlers:
            handle(world, bullet)


@wrong("muzzle_box", says="from game.geometry import DIRECTIONS")
def forgets_an_import(tank):
    return Box.around(tank.box.centre, 4).moved(DIRECTIONS[0], 8)


@wrong("muzzle_box", says="The front is the side that it is `facing`")
def by_the_action(tank):
    middle = Box.around(tank.box.centre, BULLET_SIZE)
    return middle.moved(tank.action.direction or tank.facing, TANK_SIZE / 2)


@wrong("draw_bullets", says="`circle` wants a Point for `centre`, and you gave it a Box")
def gives_circle_a_box(canvas, world):
    for bullet in world.bullets:
        canvas.circle(bullet.shown, 2, palette.YELLOW)


@wrong("draw_bullets", says="whoever that is and wherever they are now")
def takes_player_two_for_an_enemy(canvas, world):
    for bullet in world.bullets_near(world.view):
        color = palette.RED if bullet.owner is not world.players[0].tank else palette.YELLOW
        canvas.circle(bullet.shown.centre, BULLET_SIZE / 2, color)


@wrong("draw_bullets", says="whoever that is and wherever they are now")
def looks_for_the_owner_among_the_enemies(canvas, world):
    for bullet in world.bullets_near(world.view):
        color = palette.RED if bullet.owner in world.enemies else palette.YELLOW
        canvas.circle(bullet.shown.centre, BULLET_SIZE / 2, color)


@wrong("draw_bullets", says="Its other boxes move only once a tick")
def draws_at_previous(canvas, world):
    for bullet in world.bullets_near(world.view):
        color = palette.RED if bullet.owner.is_enemy else palette.YELLOW
        canvas.circle(bullet.previous.centre, BULLET_SIZE / 2, color)


@wrong("draw_bullets", says="whoever that is and wherever they are now")
def only_basic_is_red(canvas, world):
    for bullet in world.bullets_near(world.view):
        color = palette.RED if bullet.owner.kind.name == "basic" else palette.YELLOW
        canvas.circle(bullet.shown.centre, BULLET_SIZE / 2, color)


@wrong("stop_at_walls", says="from ..stage02_map.grid import cell_box")
def uses_an_earlier_stage_unimported(world, bullet):
    cell_box(0, 0)


@wrong("stop_at_walls", says="even one with as much `power` as this one has")
def lets_a_strong_bullet_through(world, bullet):
    for col, row in tiles_under(bullet.box):
        if tile_at(world.terrain, col, row).kind.stops_bullets and bullet.power == 1:
            bullet.alive = False
            world.announce(Event.WALL_HIT, bullet.box)
            return


@wrong("stop_at_walls", says="This bullet is an enemy's")
def lets_enemies_shoot_through(world, bullet):
    if bullet.owner.is_enemy:
        return
    for col, row in tiles_under(bullet.box):
        if tile_at(world.terrain, col, row).kind.stops_bullets:
            bullet.alive = False
            world.announce(Event.WALL_HIT, bullet.box)
            return
