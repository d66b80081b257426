"""The mods that the manual shows, as a player meets them."""

import shutil
import wave
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from course.cli import main
from game import palette
from game.actions import Action, Press
from game.desktop.offscreen import Offscreen
from game.desktop.speaker import load_sound
from game.digest import digest
from game.editor import Editor
from game.engine.console import Console
from game.engine.match import Match, new_players
from game.engine.mods import with_mod
from game.engine.program import Inputs, Launch
from game.events import Event
from game.geometry import Direction
from game.kinds import Gun
from game.levels import parse_level
from game.replays.playback import replay_digest
from game.replays.recorder import Recorder
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from game.scenes import Scene
from game.screens.practice import program_for
from game.world import Outcome
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

MODS = Path(__file__).parents[2] / "docs" / "mods"
MINES = MODS.parents[1] / "solutions" / "w08_mines" / "minefield.py"
ROW = "." * 26 + "\n"
GROUND = ROW * 26
HAUNTED = (
    "mode: expedition\nplayers: 0,192\nobject: ghost 48,128\nobject: turbo 0,160\n"
    "object: exit 192,0\n" + ("." * 24 + "LL\n") * 26
)
LAVA_SPOT, GHOST_SPOT, TURBO_SPOT = (204, 100), (51, 136), (1, 168)
"""Points of the field that have the colour of each shape."""


def modded(*mods):
    cartridge = CARTRIDGE
    for mod in mods:
        cartridge = with_mod(cartridge, MODS / f"{mod}.py" if isinstance(mod, str) else mod)
    cartridge.insert()
    return cartridge


class Player:
    """Someone at the full game."""

    def __init__(self, cartridge, level=None, **launch):
        self.game = program_for(cartridge, Launch(level and parse_level(level), seed=1, **launch))
        self.console = Console(cartridge, self.game)
        self.wait(1)
        if level:
            self.hold("Enter", 1)

    @property
    def world(self):
        return self.game.playthrough.world

    def wait(self, ticks):
        for _ in range(ticks):
            self.console.tick()

    def hold(self, key, ticks):
        self.console.inputs.keys.append(key)
        job = self.game.controls.job_of(key)
        self.console.press(Press(*job, True))
        self.wait(ticks)
        self.console.press(Press(*job, False))

    def choose(self, *labels):
        for label in labels:
            next(item for item in self.game.screen.items() if item.label == label).choose()

    def color_at(self, x, y):
        return picture(self.game).get_at((x + 4, y + 4))[:3]


def picture(program):
    return Offscreen(1, DESKTOP.cut_atlas).frame(lambda canvas: program.draw(canvas, 1))


class Words:
    """A canvas that only notes what is written."""

    def __init__(self, program):
        self.seen = set()
        program.draw(self, 1)

    def text(self, text, *place):
        self.seen.add(text)

    def picture(self, key, area, paint, opaque=False):
        paint(self)

    def __getattr__(self, name):
        return lambda *arguments: None


@pytest.mark.parametrize("path", sorted(MODS.glob("*.py")), ids=lambda path: path.stem)
def test_each_is_one_short_file_that_the_manual_names_and_the_bot_can_play(path, tanks):
    assert len(path.read_text(encoding="utf-8").splitlines()) < 50
    assert f"mods/{path.name}" in (MODS.parent / "mods.md").read_text(encoding="utf-8")
    assert tanks("simulate", 10, "--mod", path, "--ticks", 30, "--draw", "288x216")["ticks"] == 30


def test_mines_are_drawn_go_off_replay_truly_and_are_gone_in_the_next_game(tanks, tmp_path):
    lane = "players: 0,48\nspawns: 0,0\nenemies: 2 fast\n" + "..\n" * 26
    me = Player(modded(MINES), lane, record=tmp_path / "game.replay")
    me.hold("E", 1)
    me.hold("S", 28)
    x, y = me.world.view.x, me.world.view.y
    spot = int(8 - x), int(56 - y)
    assert me.color_at(*spot) == palette.SILVER
    me.wait(200)
    assert me.world.players[0].kills["fast"] == 1

    me.hold("E", 1)
    me.console.inputs.keys.append("P")
    me.wait(1)
    me.choose("Restart level")
    me.choose("Yes, restart")
    me.hold("Enter", 1)
    me.hold("S", 28)
    me.wait(4)  # An enemy's bullet is passing, and is red too.
    assert me.color_at(*spot) not in (palette.SILVER, palette.RED)
    me.game.close()

    assert tanks("replay", tmp_path / "game.replay", "--mod", MINES)["reproduces"]
    assert tanks("replay", tmp_path / "game.replay")["reproduces"], (
        "a workshop is found by its name"
    )


def test_a_replay_says_which_mod_it_needs(tmp_path, capsys):
    me = Player(
        modded("tracks"),
        "players: 0,48\nspawns: 0,0\nenemies: fast\n" + "..\n" * 26,
        record=tmp_path / "game.replay",
    )
    me.hold("S", 5)
    me.game.close()
    assert main(["replay", str(tmp_path / "game.replay"), "--check"]) == 2
    assert "--mod tracks.py" in capsys.readouterr().err


def test_an_enemy_a_pick_up_and_a_tile_are_named_in_a_level_and_drawn_as_shapes():
    me = Player(modded("ghost", "turbo", "lava"), HAUNTED)
    assert me.color_at(*LAVA_SPOT) == palette.RED
    assert me.color_at(*GHOST_SPOT) == palette.FROST
    assert me.color_at(*TURBO_SPOT) == palette.TEAL
    me.hold("W", 30)
    assert me.world.event_counts[Event.PICK_UP_TAKEN] == 1
    assert me.world.players[0].tank.box.y < 192 - 30 * 1.5


def test_a_ghost_passes_walls_and_lava_burns():
    walled = ROW * 4 + "S" * 26 + "\n" + ROW * 19 + ("L" * 26 + "\n") * 2
    me = Player(modded("ghost", "lava"), f"mode: expedition\nobject: ghost 64,16\n{walled}")
    [ghost] = me.world.enemies
    ghost.turn_timer = 999
    me.wait(125)
    assert ghost.box.y > 40
    assert me.world.players[0].tank.health == 3  # Its shield lasted three seconds.


@pytest.mark.parametrize(
    "settings", ["spawns: 0,0\nenemies: ghost", "mode: defence\nroute: 8,8 200,8\nwave: ghost"]
)
def test_a_new_enemy_pays_and_is_in_the_tally_in_the_other_modes(settings):
    me = Player(modded("ghost"), f"{settings}\n{GROUND}")
    me.world.siege.timer = 0
    picture(me.game)
    me.wait(3)
    [ghost] = me.world.enemies
    ghost.health, ghost.killer = 0, me.world.players[0].tank
    me.wait(260)
    assert me.game.scene is Scene.TALLY
    assert "500" in Words(me.game).seen
    assert picture(me.game)


def test_how_to_play_explains_them():
    me = Player(modded("ghost", "turbo", "lava"))
    me.choose("Play", "How to play")
    seen = Words(me.game).seen
    me.game.screen.items()[-1].adjust(1)
    seen |= Words(me.game).seen
    me.game.screen.items()[-1].adjust(1)
    assert {"Ignores walls", "Double speed", "Burns tanks"} <= seen | Words(me.game).seen


def test_the_editor_shows_them_paints_the_tile_and_queues_the_enemy(tmp_path):
    cartridge, path = modded("ghost", "turbo", "lava"), tmp_path / "haunted.txt"
    path.write_text(HAUNTED, encoding="utf-8")
    editor = Editor(cartridge, path)
    editor.dialog = None
    frame = picture(editor)
    on_map = {frame.get_at((x, y))[:3] for x in range(208) for y in range(90, 180)}
    assert {palette.RED, palette.FROST, palette.TEAL} <= on_map

    editor = Editor(cartridge)
    editor.tick(Inputs(keys=["O"]))
    [lava] = [each for each in editor.dialog.widgets() if each.swatch.name == "Lava"]
    editor.tick(Inputs(pointer=lava.box.centre, clicks=[1]))
    editor.bench.press()
    editor.bench.release()
    editor.tick(Inputs(keys=["N"]))
    editor.tick(Inputs(keys=["0"]))
    assert any(line.startswith("Ghost. ") for line in Words(editor).seen)
    editor.tick(Inputs(keys=["Escape"]))
    editor.filing.document.save(editor.bench.level, path)
    saved = parse_level(path.read_text(encoding="utf-8"))
    assert saved.enemies[0] == "ghost" and "LL" in "".join(saved.rows)


def test_a_png_beside_a_mod_takes_the_place_of_a_shape_or_a_sprite(tmp_path):
    mods = [Path(shutil.copy(MODS / f"{name}.py", tmp_path)) for name in ("ghost", "turbo", "lava")]
    for name, size in {"ghost": 16, "pickup_turbo": 16, "lava": 8, "player1": 16}.items():
        image = pygame.Surface((size, size))
        image.fill(palette.VIOLET)
        image.fill(palette.PINK, (0, 0, size, size // 2))
        pygame.image.save(image, tmp_path / f"{name}.png")
    me = Player(modded(*mods), HAUNTED)
    assert me.world.enemies[0].facing is Direction.DOWN
    assert me.color_at(56, 141) == palette.PINK  # Its front has turned with it.
    assert me.color_at(*LAVA_SPOT) == me.color_at(8, 172) == me.color_at(8, 202) == palette.VIOLET


def test_a_wav_beside_a_mod_is_played_for_the_event_of_its_name(tmp_path):
    (tmp_path / "noisy.py").write_text(
        "def honk(world):\n"
        "    world.announce('honk', world.view)\n"
        "    world.announce('silent', world.view)\n"
        "def extend(game):\n"
        "    return game.with_step(honk)\n",
        encoding="utf-8",
    )
    for name in ("honk", "shot"):
        with wave.open(str(tmp_path / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(bytes(2 * 8000 * 2))
    me = Player(modded(tmp_path / "noisy.py"), GROUND)
    me.wait(5)
    assert [cue.name for cue in me.game.cues] == ["honk"]
    pygame.mixer.init()
    assert [round(load_sound(name).get_length()) for name in ("honk", "shot")] == [2, 2]
    pygame.mixer.quit()


def test_a_new_mode_is_in_the_menu_under_another_title_and_keeps_its_own_progress(home):
    me = Player(modded("survival"))
    assert "Last Stand" in Words(me.game).seen
    me.choose("Play")
    assert "Survival" in Words(me.game).seen
    me.choose("Survival", "1")
    me.hold("Enter", 1)
    me.world.queue.clear()
    me.wait(1)
    assert me.world.queue
    me.world.tick = 1799
    me.wait(1)
    assert me.world.outcome is Outcome.WON
    me.game.close()
    assert Player(modded("survival")).game.store.reached("survival") == 2
    assert {path.name for path in home.iterdir() if path.name[0] != "."} <= {
        "mods",
        "settings.json",
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["needs a function `extend(game)`"]),
        ("def extend(game)\n", ["bad.py", "SyntaxError"]),
        ("def extend(game):\n    game.using(title='X')\n", ["`return` missing"]),
        ("def extend(game):\n    return game.without('mines')\n", ["bad.py:2", "no mines"]),
        (
            "def lay(world):\n    world.mines = []\n"
            "def extend(game):\n    return game.with_step(lay)",
            ["bad.py:2", "no attribute 'mines'", ".state(YourClass)"],
        ),
        (
            "def extend(game):\n    return game.with_painter(lambda c, w: c.sprite('cat', 0, 0))",
            ["bad.py:2", "no cat.png"],
        ),
    ],
)
def test_a_faulty_mod_gets_a_message(text, words, tmp_path, capsys):
    (tmp_path / "bad.py").write_text(text, encoding="utf-8")
    assert main(["simulate", "--mod", str(tmp_path / "bad.py"), "--draw", "288x216"]) == 2
    message = capsys.readouterr().err
    assert all(word in message for word in words), message


@pytest.mark.parametrize("speed", [2.5, 100])
def test_a_replay_keeps_a_gun_that_a_mod_has_changed(speed):
    match = Match(
        CARTRIDGE, parse_level(GROUND), players=[replace(new_players(1)[0], gun=Gun(speed))]
    )
    recorder = Recorder(TASKS.record_actions)
    recorder.watch(match)
    for _ in range(5):
        match.tick([Action(fire=True)])
    data = REPLAY.encode(Replay(13, recorder.so_far()))
    assert replay_digest(data, CARTRIDGE, TASKS.next_actions) == digest(match.world)
