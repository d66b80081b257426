# A Window, a timer, vectors, a queue of turns, and round cells with eyes on a chequered board.
import random
from collections import deque
from pathlib import Path

import pygame as pg
from pygame import Vector2 as V

STEP = pg.event.custom_type()
KEYS = {pg.K_UP: V(0, -1), pg.K_DOWN: V(0, 1), pg.K_LEFT: V(-1, 0), pg.K_RIGHT: V(1, 0)}


class App:
    def __init__(self):
        pg.init()
        self.window = pg.Window("Snake", (480, 400))
        self.screen = self.window.get_surface()
        self.font = pg.Font(size=28)
        self.picture = pg.transform.smoothscale(
            pg.image.load(Path(__file__).with_name("apple.png")), (26, 26)
        )
        self.sound = pg.Sound(Path(__file__).with_name("crunch.wav"))
        self.ground = pg.Surface((480, 400))
        for n in range(192):
            if (n + n // 16) % 2:
                self.ground.fill((20, 50, 20), (n % 16 * 30, n // 16 * 30, 30, 30))
        self.reset()

    def reset(self):
        self.cells = deque(V(x, 6) for x in (4, 3, 2))
        self.apple, self.way, self.turns, self.state = V(11, 6), V(1, 0), deque(), "ready"
        pg.time.set_timer(STEP, 0)

    def key(self, key):
        if self.state == "over":
            if key == pg.K_SPACE:
                self.reset()
        elif key in KEYS and KEYS[key] != -(self.turns[-1] if self.turns else self.way):
            self.turns.append(KEYS[key])
            if self.state == "ready":
                self.state = "playing"
                pg.time.set_timer(STEP, 200)

    def step(self):
        self.way = self.turns.popleft() if self.turns else self.way
        head = self.cells[0] + self.way
        if head in self.cells or not pg.Rect(0, 0, 16, 12).collidepoint(head):
            self.state = "over"
            return
        self.cells.appendleft(head)
        if head != self.apple:
            self.cells.pop()
            return
        pg.mixer.Channel(1).play(self.sound)
        while self.apple in self.cells:
            self.apple = V(divmod(random.Random().randrange(192), 16)[::-1])

    def draw(self):
        self.screen.blit(self.ground)
        for index, cell in enumerate(self.cells):
            colour = "forestgreen" if index else "gold"
            pg.draw.circle(self.screen, colour, cell * 30 + (15, 15), 14)
        for eye in (10, 20):
            pg.draw.circle(self.screen, "white", self.cells[0] * 30 + (eye, 10), 3)
        self.screen.blit(self.picture, self.apple * 30 + (2, 2))
        words = f"{len(self.cells) - 3} apples ({self.state})"
        self.screen.blit(self.font.render(words, False, "white"), (200, 370))
        if self.state == "over":
            self.screen.blit(self.font.render("GAME OVER", True, "black", "white"), (180, 100))
            self.screen.fill("white", (self.cells[0] * 30, (30, 30)))
        self.window.flip()

    def run(self):
        clock = pg.Clock()
        while not pg.event.peek(pg.WINDOWCLOSE):
            for event in pg.event.get(exclude=pg.WINDOWCLOSE):
                if event.type == pg.KEYDOWN:
                    self.key(event.key)
                elif event.type == STEP and self.state == "playing":
                    self.step()
            self.draw()
            clock.tick(30)
        self.window.destroy()


App().run()
