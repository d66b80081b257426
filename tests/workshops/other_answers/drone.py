"""A class with methods, complex numbers for places, and a sprite."""

from ..stage04_collisions.boxes import overlaps


def middle(thing):
    return complex(*thing.box.centre)


class Drone:
    at = load = None

    def go(self, goal):
        gap = goal - self.at
        self.at = goal if abs(gap) <= 3 else self.at + 3 * gap / abs(gap)
        return self.at == goal

    def work(self, world, tank):
        self.at = middle(tank) if self.at is None else self.at
        wanted = [p for p in world.pick_ups if overlaps(p.box, world.camera.box)]
        wanted = [p for p in wanted if p.kind not in {"key", "medkit"}]
        wanted.sort(key=lambda p: abs(middle(p) - self.at))
        if self.load in world.pick_ups:
            self.go(middle(tank))
            self.load.box = self.load.box._replace(x=self.at.real - 8, y=self.at.imag - 8)
        elif not wanted:
            self.go(middle(tank))
        elif self.go(middle(wanted[0])):
            self.load = wanted[0]


def step(world):
    if world.players[0].tank:
        world.state(Drone).work(world, world.players[0].tank)


def paint(canvas, world):
    if (at := world.state(Drone).at) is not None:
        canvas.sprite("pickup_star", at.real - 8, at.imag - 12 + world.tick // 10 % 2)


def extend(game):
    return game.with_step(step).with_painter(paint)
