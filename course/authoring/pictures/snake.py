"""The pictures of the Snake project, drawn by its reference."""

import random
from collections.abc import Iterator

import pygame
from PIL import Image

from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Sketch, strip
from game.geometry import Box
from solutions.snake.main import CELL, DIRECTION_OF_KEY, HERE, STRIP, Cell, Game, draw, rect_of

WINDOW = Box(0, 0, *STRIP.bottomright)
CLOSE_UP = Box(1 * CELL, 4 * CELL, 6 * CELL, 4 * CELL)
UP, LEFT, RIGHT = (0, -1), (-1, 0), (1, 0)


def _shot(game: Game, area: Box = WINDOW) -> Sketch:
    pygame.font.init()
    screen = pygame.Surface(STRIP.bottomright)
    draw(screen, game, pygame.Font(None, 30), pygame.image.load(HERE / "apple.png"))
    part = screen.subsurface(*area)
    image = Image.frombytes("RGB", part.get_size(), pygame.image.tobytes(part, "RGB"))
    return Sketch(area).image(image, area)


def _box(cell: Cell) -> Box:
    return Box(*rect_of(cell))


def goal() -> Film:
    game = Game()

    def badness(direction: Cell) -> tuple[bool, int]:
        col, row = game.next_to_head(direction)
        return (col, row) in game.snake, abs(col - game.apple[0]) + abs(row - game.apple[1])

    def frames() -> Iterator[Sketch]:
        while not game.is_over:
            if game.score < 4:
                game.turn(min(DIRECTION_OF_KEY.values(), key=badness))
            game.step()
            yield _shot(game).pad(left=140, right=140)

    random.seed(4)
    return Film(frames(), fps=6).poster(0.8)


def loop() -> Sketch:
    sketch = Sketch(Box(0, 0, 100, 25)).node("set up", Box(1, 3, 14, 11), MUTED)
    for index, words in enumerate(["read\nevents", "update", "draw", "flip,\nwait"]):
        x = 21 + 20 * index
        sketch.arrow((x - 4.5 - (not index), 8.5), (x - 0.5, 8.5), TEXT)
        sketch.node(words, Box(x, 3, 15, 11))
    sketch.line((88.5, 14.5), (88.5, 19), (28.5, 19), color=TEXT).arrow(
        (28.5, 19), (28.5, 14.5), TEXT
    )
    return sketch.label("60 times a second", (58, 19.5), MUTED, "below")


def board() -> Sketch:
    sketch = _shot(Game())
    for col in range(16):
        sketch.label(str(col), ((col + 0.5) * CELL, 0), MUTED, "above")
        sketch.line((col * CELL, 0), (col * CELL, STRIP.top), color=(60, 60, 70), width=1)
    for row in range(12):
        sketch.label(str(row), (0, (row + 0.5) * CELL), MUTED, "left")
        sketch.line((0, row * CELL), (STRIP.right, row * CELL), color=(60, 60, 70), width=1)
    sketch.dot((120, 180), OTHER).label("x = 120, y = 180", (120, 174), OTHER, "above")
    sketch.label("y = 360", STRIP.topright, MUTED, "right")
    return sketch.pad(left=40, top=30, right=100)


def step() -> Film:
    game = Game()
    tail = _box(game.snake[-1])
    before = _shot(game, CLOSE_UP).title("Before")
    game.turn(UP)
    game.step()
    after = _shot(game, CLOSE_UP).title("After a step up").box(tail, BAD, dashed=True)
    head = _box(game.snake[0])
    after.box(head, GOOD).label("added", (head.centre.x, head.y), GOOD, "above")
    return strip(before, after.label("removed", (tail.centre.x, tail.bottom), BAD, "below"))


def quick_keys() -> Film:
    game = Game()
    head = _box(game.snake[0]).centre
    wrong = _shot(game, CLOSE_UP).arrow(head, _box(game.next_to_head(LEFT)).centre, BAD)
    for direction in (RIGHT, UP, LEFT):
        game.turn(direction)
    game.step()
    return strip(
        wrong.wrong("Ask the last key").caption("Up, Left: into the neck"),
        _shot(game, CLOSE_UP).right("Ask the neck").caption("Up, Left: Left is ignored"),
    )


def states() -> Sketch:
    sketch = Sketch(Box(0, 0, 100, 24))
    for x, name, color in ((2, "waiting", MUTED), (41, "playing", FOCUS), (80, "over", BAD)):
        sketch.node(name, Box(x, 4, 18, 9), color)
    for x, cause in ((20, "arrow key"), (59, "crash")):
        sketch.arrow((x + 1, 8.5), (x + 20, 8.5), TEXT).label(cause, (x + 10, 8), TEXT, "above")
    sketch.line((89, 13.5), (89, 18), (11, 18), color=TEXT).arrow((11, 18), (11, 13.5), TEXT)
    return sketch.label("Space", (50, 18.5), TEXT, "below")
