"""The screenshots in the player's guide and the editor's."""

from functools import partial

from course.arena.entrants import entrant_named
from course.arena.fights import Fixture, arena_for, fight
from course.authoring.pictures.arcade import new_arcade
from course.pictures.film import encode
from course.pictures.run import photograph
from game.bots.bot import Bot
from game.editor import Editor
from game.engine.mouse import LEFT_BUTTON
from game.engine.program import Inputs, Program
from game.geometry import Point
from game.level import Mode
from game.levels import campaign, format_level
from game.replays.tape import Replay
from game.scenes import Scene
from game.screen import SCREEN
from game.screens.menu import Menu
from game.screens.replay_viewer import ReplayViewer
from game.storage.records import Clear, Feat, Records
from game.storage.settings import Settings
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

THOUGHTFUL_TICK = 140


def playing_title() -> bytes:
    return _menu()


def playing_modes() -> bytes:
    return _menu("Play")


def playing_guide() -> bytes:
    return _menu("Play", "How to play")


def playing_levels() -> bytes:
    return _menu("Play", "Classic")


def playing_controls() -> bytes:
    return _menu("Controls")


def playing_tally() -> bytes:
    with new_arcade() as arcade:
        arcade.tick(Inputs())
        arcade.new_game(campaign(Mode.CLASSIC)[4], in_campaign=True)
        assert arcade.playthrough
        bots = [Bot(arcade.playthrough.match, number) for number in range(2)]
        while not arcade.idle:
            playing = arcade.scene is Scene.PLAY
            arcade.tick(Inputs([bot.action() for bot in bots] if playing else []))
        return _screenshot(arcade)


def arena_thoughts() -> bytes:
    bots = (entrant_named("champion"), entrant_named("veteran"))
    reel = fight(Fixture(bots, arena_for(2), seed=2, wants_reel=True)).reel
    assert reel
    viewer = ReplayViewer(Replay(CARTRIDGE.stage, [reel]), CARTRIDGE, TASKS, Settings())
    for _ in range(THOUGHTFUL_TICK):
        viewer.tick(Inputs())
    return _screenshot(viewer)


def editor() -> bytes:
    return _editor("M", Inputs(pointer=Point(56, 168)))


def editor_enemies() -> bytes:
    return _editor("N")


def editor_defence() -> bytes:
    return _editor("8", mode=Mode.DEFENCE)


def editor_problem() -> bytes:
    steel, spawn = "2", Point(8, 8)
    wall = map(_click, [Point(8, 24), Point(24, 24), Point(24, 8)])
    return _editor(steel, *wall, Inputs(pointer=spawn))


def _menu(*labels: str) -> bytes:
    """Click these buttons, from the title on."""
    with new_arcade() as arcade:
        arcade.store.reach(Mode.CLASSIC, 12)
        arcade.store.reach(Mode.EXPEDITION, 3)
        feats = [
            Feat(Mode.CLASSIC, level, "hard" if level < 3 else "normal") for level in range(1, 7)
        ]
        arcade.store.add_records(Records(dict.fromkeys(feats, Clear(2400, flawless=True))))
        for label in labels:
            assert isinstance(arcade.screen, Menu)
            [button] = [item for item in arcade.screen.items() if item.label == label]
            arcade.tick(_click(button.box.centre))
        return _screenshot(arcade)


def _editor(key: str, *mouse: Inputs, mode: Mode = Mode.CLASSIC) -> bytes:
    """Open a copy of a level, press a key, and then use the mouse."""
    with new_arcade() as arcade:
        path = arcade.store.folder / "copy.txt"
        path.write_text(format_level(campaign(mode)[3]), encoding="utf-8")
        program = Editor(arcade.cartridge, path)
        for inputs in (Inputs(keys=[key]), *mouse):
            program.tick(inputs)
            program.tick(Inputs())
        return _screenshot(program)


def _click(point: Point) -> Inputs:
    return Inputs(pointer=point, clicks=[LEFT_BUTTON])


def _screenshot(program: Program) -> bytes:
    return encode([photograph(partial(program.draw, blend=1.0), SCREEN)])
