"""Run a student's Snake, and read the board from each frame. The rules are the checkers' affair."""

import re
import zlib
from collections import Counter
from functools import lru_cache, partial
from typing import Any

import pygame

from course.runner.drivers import Work
from course.runner.pretend.computer import Computer, Person, SwitchedOff
from course.runner.pretend.media import Media
from course.runner.programs import run_main

CELL, COLUMNS, ROWS = 30, 16, 12
SIZE = WIDTH, HEIGHT = 480, 400
SPOTS = (10, 15, 20)
"""A cell is read at nine spots near its middle, so its shape and its decoration do not matter."""
MOST_NUMBERS = 10
STALK = (40, 90, 250)
"""In place of apple.png comes an apple with a mark in this colour, to tell it from a circle."""


def play(work: Work, person: Person) -> None:
    """Run main.py until it ends, or `person` switches off."""
    media = Media({"apple.png": _apple()})
    with Computer(person, partial(_read, media), media).switched_on():
        run_main(work.folder, "main.py", ends_with=SwitchedOff)


def _read(media: Media, window: pygame.Surface, title: str) -> tuple[Any, ...]:
    """Return the size, the title, a letter for each cell, a checksum of the strip, whether the
    apple is the picture, and the numbers that have been written so far."""
    if window.get_size() != SIZE:
        return window.get_size(), title, "", 0, False, ()
    buffer: Any = window.get_buffer()
    with memoryview(buffer) as raw, raw.cast("I") as pixels:
        lines = (WIDTH * (row * CELL + spot) for row in range(ROWS) for spot in SPOTS)
        samples = b"".join(pixels[start : start + WIDTH : 5].tobytes() for start in lines)
        strip = zlib.crc32(pixels[ROWS * CELL * WIDTH :])
    board = _board(samples, window.get_shifts())
    has_picture = "@" in board and _has_stalk(window, board.index("@"))
    numbers = {int(digits) for digits in re.findall(r"\d{1,9}", " ".join(media.written))}
    return SIZE, title, board, strip, has_picture, tuple(sorted(numbers)[:MOST_NUMBERS])


@lru_cache(maxsize=4)
def _board(samples: bytes, shifts: tuple[int, ...]) -> str:
    size = len(samples) // ROWS
    return "".join(_row(samples[at : at + size], shifts) for at in range(0, len(samples), size))


@lru_cache(maxsize=64)
def _row(samples: bytes, shifts: tuple[int, ...]) -> str:
    """`samples` has every fifth pixel of three lines."""
    pixels = memoryview(samples).cast("I")
    letters = {pixel: _letter(*(pixel >> s & 255 for s in shifts[:3])) for pixel in set(pixels)}
    row = ""
    for col in range(COLUMNS):
        places = (line * WIDTH + col * CELL + spot for line in range(3) for spot in SPOTS)
        seen = Counter(letters[pixels[place // 5]] for place in places)
        row += max("H@o?", key=seen.__getitem__) if seen["."] < len(SPOTS) ** 2 - 2 else "."
    return row


def _letter(red: int, green: int, blue: int) -> str:
    """`H` is yellow, `o` green, `@` red, `.` dark, and `?` anything else."""
    hue, saturation, brightness, _ = pygame.Color(red, green, blue).hsva
    if brightness < 39:
        return "."
    if saturation < 30 or 170 < hue < 330:
        return "?"
    return "H" if 30 <= hue < 70 else "o" if 70 <= hue <= 170 else "@"


def _apple() -> pygame.Surface:
    apple = pygame.Surface((CELL, CELL), pygame.SRCALPHA)
    pygame.draw.circle(apple, "red", (15, 16), 13)
    apple.fill(STALK, (11, 0, 8, 6))
    return apple


def _has_stalk(window: pygame.Surface, place: int) -> bool:
    row, col = divmod(place, COLUMNS)
    cell = window.subsurface(col * CELL, row * CELL, CELL, CELL)
    return pygame.mask.from_threshold(cell, STALK, (12, 12, 12, 255)).count() > 0
