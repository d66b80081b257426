"""What is done in the window while it is timed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice
from random import Random

from benchmarks.maps import crossings, town
from benchmarks.rig import Rig
from game.actions import DIRECTION_OF, Action, Button
from game.bots.bot import Bot
from game.challenges.endless import endless_level
from game.engine.keys import Controls
from game.engine.match import Match
from game.engine.program import Launch
from game.entities import new_tank
from game.geometry import DIRECTIONS, TILE_SIZE, Point
from game.kinds import ENEMY_KINDS, count_bosses
from game.level import Level, Mode
from game.levels import campaign
from game.scenes import Scene
from game.screen import FIELD_AREA
from game.screens.arcade import Arcade
from game.screens.practice import program_for
from game.versus import ladder
from game.versus.brains import LoadedBrain, Seat
from game.world import World

TICKS = 1800
"""A minute of play."""
RACE_TICKS = 5 * TICKS
"""Several games, since one lucky pick-up can change the cost of a whole minute."""
CROWD_TILES = 256
KEY_OF = Controls().keys[0]
STEERING = {direction: KEY_OF[button] for button, direction in DIRECTION_OF.items()}


def play(
    rig: Rig,
    level: Level,
    arrange: Callable[[World], bool],
    ticks: int = TICKS,
    opponent: str = "rookie",
) -> None:
    """Let a bot play the full game, afresh whenever it ends. It stands for a person, so is untimed.

    `arrange` may change the world before each tick, and returns whether that tick counts.
    """
    arcade = program_for(rig.cartridge, Launch(seed=0))
    assert isinstance(arcade, Arcade)
    arcade.store.set(opponent=opponent)
    arcade.new_game(level, in_campaign=False)
    playthrough = arcade.playthrough
    assert playthrough
    rig.load(arcade)
    rig.tap("Enter")
    while playthrough.world.tick == 0:
        rig.step(counts=False)
    rig.start_music()
    for seed in count():
        world, player = playthrough.world, _player_for(playthrough.match, seed)
        while not world.outcome:
            if len(rig.tick_us) >= ticks:
                return
            assert arcade.scene is Scene.PLAY, "Stay in the window: losing the focus pauses it."
            counts = arrange(world)
            _work_controls(rig, player.action(), world)
            rig.step(counts)
        playthrough.start_level()


def _player_for(match: Match, seed: int) -> Bot | Seat:
    if match.world.mode.has_sides:
        return Seat(match.world, 0, LoadedBrain(ladder.code_of("veteran"), str(seed)))
    return Bot(match, seed=seed)


def _work_controls(rig: Rig, action: Action, world: World) -> None:
    keys = [STEERING[action.direction]] if action.direction else []
    rig.hold(*keys, *[KEY_OF[Button.FIRE]] * action.fire)
    if action.site:
        (col, row), camera = action.site, world.camera.box
        x, y = (col + 1) * TILE_SIZE - camera.x, (row + 1) * TILE_SIZE - camera.y
        rig.click(Point(FIELD_AREA.x + x, FIELD_AREA.y + y))


def four_enemies(world: World) -> bool:
    world.spawn_timer = 0  # The bot kills faster than enemies usually arrive.
    return len(world.enemies) == 4


def first_level(rig: Rig) -> None:
    """Play Classic's first level, counting only the ticks with four enemies on the field."""
    play(rig, campaign(Mode.CLASSIC)[0], four_enemies, RACE_TICKS)


def last_level(mode: Mode, rig: Rig) -> None:
    play(rig, campaign(mode)[-1], lambda world: bool(world.enemies))


def boss_fight(level: Level, rig: Rig) -> None:
    """Send a level's bosses in first, and count only the ticks with one on the field."""
    queue = sorted(level.enemies, key=lambda name: count_bosses([name]), reverse=True)
    level = replace(level, enemies=tuple(queue))
    play(rig, level, lambda world: any(tank.kind.boss for tank in world.enemies))


def versus(opponent: str, rig: Rig) -> None:
    """Play the arena with the most forest. The opponent's thinking is part of the tick."""
    arena = max(campaign("versus"), key=lambda level: "".join(level.rows).count("F"))
    play(rig, arena, lambda world: True, opponent=opponent)


def last_boss(rig: Rig) -> None:
    boss_fight(campaign(Mode.CLASSIC)[-1], rig)


def endless(rig: Rig) -> None:
    """Play the first level that has two bosses."""
    boss_fight(endless_level(0, 12), rig)


def crowd(tanks: int, rig: Rig) -> None:
    """Play a large Classic map on which `tanks` enemies are always driving and firing."""
    dice, places = Random(0), crossings(CROWD_TILES)
    kinds = [kind for kind in ENEMY_KINDS.values() if not kind.boss]

    def arrange(world: World) -> bool:
        world.players[0].lives = 3
        while len(world.enemies) < tanks:
            tank = new_tank(dice.choice(kinds), dice.choice(places), dice.choice(DIRECTIONS))
            x, y, size, _ = tank.box
            if all(max(abs(x - o.box.x), abs(y - o.box.y)) >= size for o in world.tanks):
                world.tanks.append(tank)
        return True

    play(rig, town(CROWD_TILES), arrange)


def scrolling(rig: Rig) -> None:
    """Drive along the streets of a huge map, so that the view never rests."""
    rig.load(program_for(rig.cartridge, Launch(town(512), seed=0)))
    rig.tap("Enter")
    rig.step(counts=False)
    for key in "DA":
        rig.hold(key)
        for _ in range(TICKS // 2):
            rig.step()


def menus(rig: Rig) -> None:
    """Open each page of the title screen but the editor, move about in it, and go back."""
    for page in islice(cycle([0, 1, 2, 4, 5]), 40):
        rig.load(program_for(rig.cartridge, Launch()))
        for key in [*["Down"] * page, "Enter", *["Down"] * 6, "Escape"]:
            rig.tap(key)
            rig.step()


def editor(tiles: int, rig: Rig) -> None:
    """Draw short strokes with the keyboard, which scrolls a large map."""
    from game.editor import Editor  # It must not count towards the memory of playing.

    program = Editor(rig.cartridge)
    program.bench.load(town(tiles))
    rig.load(program)
    for key in islice(cycle("DSDWAS"), 40):
        for keys in [(key, "Space")] * 12 + [(key,)] * 12:
            rig.hold(*keys)
            rig.step()
    assert program.bench.level != town(tiles)


FIRST_LEVEL = "Classic, first level"
MODE_SCENES: dict[str, Callable[[Rig], None]] = {
    "Classic, last boss": last_boss,
    "Expedition, last level": partial(last_level, Mode.EXPEDITION),
    "Defence, last level": partial(last_level, Mode.DEFENCE),
    "Versus, against the rookie": partial(versus, "rookie"),
    "Versus, against the champion": partial(versus, "champion"),
    "Endless, two bosses": endless,
}
OTHER_SCENES: dict[str, Callable[[Rig], None]] = {
    "Scrolling, 512x512": scrolling,
    "20 tanks, 256x256": partial(crowd, 20),
    "200 tanks, 256x256": partial(crowd, 200),
    "Menus": menus,
    "Editor, 26x26": partial(editor, 26),
    "Editor, 100x100": partial(editor, 100),
    "Editor, 512x512": partial(editor, 512),
}
SCENES = {FIRST_LEVEL: first_level, **MODE_SCENES, **OTHER_SCENES}
