"""The pictures of the mod project."""

from course.curriculum.installed import COURSE
from course.kit.scenes import add_tank, scene
from course.pictures import Film, Run, Sketch, snapshot, strip
from course.playing import cartridge_in
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.geometry import DIRECTIONS, Box, Direction
from game.kinds import ARMOUR, BASIC, ENEMY_KINDS
from game.levels import campaign


def _powder_keg() -> Cartridge:
    return cartridge_in(f"solutions.{COURSE[13].folder}", [COURSE["mod"].reference / "mod.py"])


def _ambush() -> Run:
    game = _powder_keg().without("think", "pull_trigger", "judge_level")
    empty = ". " * 22
    world = scene("\n".join([empty] * 3 + [f". > > {'. ' * 19}"] * 2 + [empty] * 3))
    keg = ENEMY_KINDS["keg"]
    for kind, x, y in ((keg, 88, 24), (ARMOUR, 96, 0), (keg, 112, 40), (BASIC, 136, 24)):
        add_tank(world, x, y, Direction.LEFT, kind)
    return Run(game, world)


def goal() -> Film:
    return _ambush().film("wait 15, fire, wait 50").poster(0.5)


def sprite() -> Film:
    def draw(canvas: Canvas) -> None:
        for place, way in enumerate(DIRECTIONS):
            canvas.sprite(f"keg_{way.name.lower()}_0", 4 + 20 * place, 4)

    run = _ambush()
    shape = run.still(Box(84, 20, 24, 24), shapes=True).title("No PNG")
    return strip(shape, snapshot(draw, Box(0, 0, 84, 24)).title("With keg.png"))


def levels() -> Film:
    game = _powder_keg()
    stills: list[Sketch] = [Run(game, each).still().title(each.name) for each in campaign("quarry")]
    return strip(*stills)
