"""The pictures of the site's home page, and of "Before you start"."""

from io import BytesIO

from PIL import Image

from course.authoring.pictures.sprites import sprite
from course.pictures import Film, Run, Sketch, snapshot
from course.pictures.film import encode
from course.pictures.run import photograph
from game.geometry import Box
from game.level import Mode
from game.levels import campaign
from game.look.debug import DebugView
from game.screen import SCREEN


def home_game() -> bytes:
    run = Run(13, campaign(Mode.CLASSIC)[4], seed=3, players=2).play("bot 330")
    frames = [photograph(run.match.draw, SCREEN) for _ in run.ticks("bot 360")]
    return encode(frames[::2], fps=15, poster=0.55)


def home_logo() -> bytes:
    return _sprite_file("logo")


def home_scene() -> bytes:
    return _sprite_file("title_scene")


def home_icon() -> bytes:
    return _sprite_file("player1_up_0", scale=4)


def debug_view() -> Film:
    debug = DebugView()
    debug.grid = True
    run = Run(4).play("up 16")

    def shot(run: Run) -> Sketch:
        area = Box(4, 140, 128, 72)
        return snapshot(lambda canvas: run.match.draw(canvas, overlay=debug.draw), area).caption(
            f"Tick {run.world.tick}: y = {run.tank.box.y:g}"
        )

    return run.film("up 6", shot, speed=0.06)


def _sprite_file(name: str, scale: int = 1) -> bytes:
    image = sprite(name)
    size = (image.width * scale, image.height * scale)
    file = BytesIO()
    image.resize(size, Image.Resampling.NEAREST).save(file, "png", optimize=True)
    return file.getvalue()
