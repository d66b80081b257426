from dataclasses import dataclass, field
from random import shuffle

WAYS = {"up": -1j, "down": 1j, "left": -1, "right": 1}
BOARD = [complex(x, y) for x in range(16) for y in range(12)]


@dataclass
class Game:
    snake: list = field(default_factory=lambda: [4 + 6j, 3 + 6j, 2 + 6j])
    apple: complex = 11 + 6j
    way: complex = 0
    lost: bool = False

    def press(self, name):
        if name in WAYS and self.snake[0] + WAYS[name] != self.snake[1]:
            self.way = WAYS[name]
        return Game() if self.lost and name == "space" else self

    def step(self, on_apple):
        head = self.snake[0] + self.way
        self.lost |= bool(self.way) and (head in self.snake or head not in BOARD)
        if self.way and not self.lost:
            self.snake = [head, *(self.snake if head == self.apple else self.snake[:-1])]
            if head == self.apple:
                on_apple()
                shuffle(BOARD)
                self.apple = next(cell for cell in BOARD if cell not in self.snake)
