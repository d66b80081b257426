"""The pixel font. Its letters are drawn in `art/font.txt`."""

import unicodedata
from functools import cache

from game.art.atlas import ART

CHAR_WIDTH = 6
LINE_HEIGHT = 9

FONT_FILE = ART / "font.txt"
UNKNOWN = "□"

# Characters that borrow the picture of another: Cyrillic, stroked Latin, then punctuation.
LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅ" + "ØøŁłĐđı" + "‘’“”–−►◄\t\N{NO-BREAK SPACE}",
    "ABEKMHOPCTXIJS" + "OoLlDdi" + "''\"\"--▶◀  ",
)

Glyph = list[tuple[int, int]]


def lit_pixels(text: str) -> list[tuple[int, int]]:
    """Return the (x, y) of every pixel to fill to write one line, from its top left corner.

    Each character takes `CHAR_WIDTH` pixels. One that the font lacks shows as a box.
    """
    return [
        (index * CHAR_WIDTH + x, y)
        for index, character in enumerate(text)
        for x, y in _glyph(character)
    ]


@cache
def _glyph(character: str) -> Glyph:
    """Return the closest picture there is: the character, else its capital, else no accent."""
    if unicodedata.combining(character):
        return []
    glyphs = _read_font()
    plain = unicodedata.normalize("NFD", character)[0]
    for candidate in (character, character.upper(), plain, plain.upper()):
        name = candidate.translate(LOOK_ALIKES)
        if name in glyphs:
            return glyphs[name]
    return glyphs[UNKNOWN]


@cache
def _read_font() -> dict[str, Glyph]:
    """Read the font file: blocks of pictures side by side, each under its character."""
    glyphs: dict[str, Glyph] = {" ": []}
    for block in FONT_FILE.read_text(encoding="utf-8").strip().split("\n\n"):
        characters, *rows = (line.split() for line in block.splitlines())
        for character, *picture in zip(characters, *rows, strict=True):
            glyphs[character] = [
                (x, y) for y, row in enumerate(picture) for x, dot in enumerate(row) if dot == "#"
            ]
    return glyphs
