"""Runs last in the tick, and jams a turret with one long cooldown."""


class Heat:
    value, until = 0, 0


def step(world):
    for turret in world.turrets:
        heat, (x, y) = turret.state(Heat), turret.box.centre
        places = [tank.box.centre for tank in world.tanks if not tank.is_enemy]
        if world.tick <= heat.until:
            heat.value = 2 * (heat.until - world.tick)
        elif any((p.x - x) ** 2 + (p.y - y) ** 2 <= 1024 for p in places):
            heat.value += 1
            turret.cooldown -= turret.cooldown > 0
            if heat.value == 180:
                heat.until, turret.cooldown = world.tick + 90, 91
        else:
            heat.value = max(0, heat.value - 1)


def paint(canvas, world):
    for turret in world.turrets:
        if value := turret.state(Heat).value:
            canvas.shade(turret.box, (255, 0, 0), value / 200)


def extend(game):
    return game.with_step(step).with_painter(paint)
