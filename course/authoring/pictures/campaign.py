"""The 35 Classic levels on one sheet."""

from PIL import Image, ImageDraw

from course.authoring.pictures.sprites import sprite
from course.pictures.film import encode
from game import levels, palette
from game.art.atlas import ART
from game.art.font import LINE_HEIGHT, lit_pixels
from game.geometry import TILE_SIZE
from game.level import Level, Mode
from game.tiles import TILE_TABLE

COLUMNS = 7
GAP = 12
TEXT_SCALE = 2


def _draw_level(level: Level) -> Image.Image:
    """Return the terrain of `level` at its real size."""
    picture = Image.new("RGBA", (int(level.field.w), int(level.field.h)), palette.FLOOR)
    with Image.open(ART / "tiles.png") as strip:
        tiles = {
            letter: strip.crop((index * TILE_SIZE, 0, (index + 1) * TILE_SIZE, TILE_SIZE))
            for index, letter in enumerate(TILE_TABLE)
        }
    for row, letters in enumerate(level.rows):
        for col, letter in enumerate(letters.replace("E", ".")):
            picture.alpha_composite(tiles[letter], (col * TILE_SIZE, row * TILE_SIZE))
    if level.base is not None:
        picture.alpha_composite(sprite("base_0"), (int(level.base.x), int(level.base.y)))
    return picture


def campaign() -> bytes:
    """Return the whole campaign with a block of seven to each row, so bosses are on the right."""
    classic = levels.campaign(Mode.CLASSIC)
    side = int(classic[0].field.w)
    across, down = side + GAP, side + LINE_HEIGHT * TEXT_SCALE + 2 * GAP
    size = (COLUMNS * across + GAP, len(classic) // COLUMNS * down + GAP)
    sheet = Image.new("RGB", size, palette.INK)
    pen = ImageDraw.Draw(sheet)
    for index, level in enumerate(classic):
        left, top = GAP + index % COLUMNS * across, GAP + index // COLUMNS * down
        sheet.paste(_draw_level(level), (left, top))
        color = palette.GOLD if "boss" in level.enemies else palette.SILVER
        for x, y in lit_pixels(f"{level.number} {level.name}"):
            x, y = left + x * TEXT_SCALE, top + side + GAP // 2 + y * TEXT_SCALE
            pen.rectangle((x, y, x + TEXT_SCALE - 1, y + TEXT_SCALE - 1), color)
    return encode([sheet])
