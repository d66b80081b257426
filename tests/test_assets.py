"""The font, sprites and sounds: complete, fit to play with, and built from their sources."""

import json
import math
import shutil
import string
import struct
import wave
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from course.authoring.assets.__main__ import build
from course.authoring.assets.grids import read_grids
from course.authoring.assets.music import perform
from course.authoring.assets.synth import synthesise
from game.art.font import CHAR_WIDTH, LINE_HEIGHT, lit_pixels
from game.errors import UserError
from game.events import Event
from game.kinds import ENEMY_KINDS
from game.sound import BATTLE_NOISE, LOOPS, MUSIC, NEWS, sound_file
from game.storage.settings import Settings
from solutions.stage13_full_game.wiring import CARTRIDGE

ROOT = Path(__file__).parents[1]
ART = ROOT / "game/art"
SOUNDS = ROOT / "game/sounds"
PLACES = json.loads((ART / "atlas.json").read_text(encoding="utf-8"))["frames"]
ENEMIES = sorted(
    {*ENEMY_KINDS, *(row.key for row in CARTRIDGE.content if row.table is ENEMY_KINDS)}
)
PLAYERS = [f"player{n}{stars}" for n in "12" for stars in ("", "star1", "star2", "star3")]
DIRECTIONS = ["up", "right", "down", "left"]


def picture(path):
    with Image.open(path) as image:
        return image.convert("RGBA")


ATLAS = picture(ART / "atlas.png")


def frame(name):
    x, y, w, h = (PLACES[name][key] for key in "xywh")
    return ATLAS.crop((x, y, x + w, y + h))


def silhouette(name):
    return {index for index, alpha in enumerate(frame(name).getchannel("A").tobytes()) if alpha}


def samples(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return struct.unpack(f"{file.getnframes()}h", file.readframes(file.getnframes()))


def copy_sources(root):
    shutil.copytree(ART / "source", root / "game/art/source")
    (root / "game/sounds").mkdir()
    (root / "docs/img").mkdir(parents=True)
    for source in SOUNDS.glob("*.toml"):
        shutil.copy(source, root / "game/sounds")
    return root


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    root = copy_sources(tmp_path_factory.mktemp("assets"))
    build(root)
    return root


def test_every_printable_character_has_a_picture_of_its_own():
    characters = string.ascii_letters + string.digits + string.punctuation + " ←↑→↓▶◀♥★×·…✓□"
    assert len({tuple(lit_pixels(character)) for character in characters}) == len(characters)


def test_the_russian_alphabet_can_be_told_apart():
    alphabet = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя□"
    assert len({tuple(lit_pixels(letter)) for letter in alphabet}) == len(alphabet)


@pytest.mark.parametrize(("text", "shown"), [("Éloïse", "Eloise"), ("Łø", "Lo"), ("中", "□")])
def test_a_missing_character_shows_as_the_closest_there_is(text, shown):
    assert lit_pixels(text) == lit_pixels(shown)


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_stays_inside_its_line(text):
    for x, y in lit_pixels(text):
        assert 0 <= x < len(text) * CHAR_WIDTH - 1
        assert 0 <= y < LINE_HEIGHT - 1


def test_the_committed_pictures_match_their_sources(rebuilt):
    assert json.loads((rebuilt / "game/art/atlas.json").read_bytes())["frames"] == PLACES
    built = [path.relative_to(rebuilt) for path in rebuilt.rglob("*.png")]
    assert len(built) == 4
    stale = [path for path in built if picture(rebuilt / path) != picture(ROOT / path)]
    assert not stale, "Run python -m course.authoring.assets"


def test_the_committed_sounds_match_their_recipes(rebuilt):
    built = list(rebuilt.rglob("*.wav"))
    assert {path.name for path in built} == {path.name for path in SOUNDS.glob("*.wav")}
    for path in built:
        new, old = samples(path), samples(SOUNDS / path.name)
        # Maths libraries round differently, so allow a difference too small to hear.
        assert len(new) == len(old), path.name
        assert math.dist(new, old) < 0.01 * math.hypot(*old), path.name


def heard(name):
    return soundfile.read(sound_file(name))[0]


def loudest_tenth(sound):
    energy = np.cumsum(np.concatenate([[0], sound, np.zeros(2205)]) ** 2)
    return math.sqrt(max(energy[2205:] - energy[:-2205]) / 2205)


@pytest.mark.parametrize("name", MUSIC)
def test_the_committed_music_matches_its_score(rebuilt, name):
    new, old = soundfile.read(rebuilt / f"game/sounds/{name}.ogg")[0], heard(name)
    assert len(new) == len(old)
    # Encoders differ a little. One wrong note would differ far more.
    assert loudest_tenth(new - old) < 0.3 * loudest_tenth(old)


@pytest.mark.parametrize("name", MUSIC + LOOPS)
def test_what_repeats_joins_without_a_click(name):
    sound = heard(name)
    assert abs(sound[0] - sound[-1]) < np.abs(np.diff(sound)).max() / 5


def test_the_music_is_small_and_at_first_quieter_than_any_effect_of_a_level():
    quietest = min(loudest_tenth(heard(name)) for name in NEWS + BATTLE_NOISE)
    for name in MUSIC:
        assert loudest_tenth(heard(name)) * Settings().music_loudness < quietest
        assert sound_file(name).stat().st_size < 300_000


def test_music_and_every_loop_at_full_volume_leave_room_for_effects():
    loops = sum(np.abs(heard(name)).max() for name in LOOPS)
    assert max(np.abs(heard(name)).max() for name in MUSIC) + loops < 0.6


SCORE = """
[tune]
tempo = 60
loudness = -20
form = "one"
voices.bass = { wave = "sine", octave = 3, fade = 0 }
one = { chords = "Am F", bass = "1:8 3:8" }
"""


def test_a_number_is_that_degree_of_each_chord(tmp_path):
    (tmp_path / "music.toml").write_text(SCORE, encoding="utf-8")
    notes = np.split(perform(tmp_path / "music.toml")["tune"], 4)
    hertz = [np.abs(np.fft.rfft(note)).argmax() / 2 for note in notes]
    assert hertz == pytest.approx([220, 261.6, 174.6, 220], abs=0.5)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3:8", "3:7", "the bar '1:8 3:7' does not have 16 steps"),
        ("3:8", "3:8 | 1:16 | 1:16", "3 bars of bass do not go into 2 chords"),
        ("Am", "H", "H is not a chord"),
        ('form = "one"', 'form = "two"', "missing or misspelt .'two'"),
    ],
)
def test_a_mistake_in_a_score_is_named(tmp_path, old, new, message):
    (tmp_path / "music.toml").write_text(SCORE.replace(old, new), encoding="utf-8")
    with pytest.raises(UserError, match=message):
        perform(tmp_path / "music.toml")


@pytest.mark.parametrize("kind", [*PLAYERS, *ENEMIES, "armour1", "armour2", "armour3"])
def test_a_tank_looks_different_in_every_direction_and_tread_step(kind):
    frames = [frame(f"{kind}_{way}_{step}") for way, step in product(DIRECTIONS, "01")]
    assert {each.size for each in frames} == {(16, 16)}
    assert len({each.tobytes() for each in frames}) == 8


@pytest.mark.parametrize(("one", "other"), list(combinations(ENEMIES, 2)))
def test_enemies_differ_in_outline_and_not_only_in_colour(one, other):
    assert len(silhouette(f"{one}_up_0") ^ silhouette(f"{other}_up_0")) >= 20


def test_forest_hides_most_of_a_tank_but_not_all():
    assert 56 <= len(silhouette("forest")) < 64


def test_the_tileset_is_in_the_order_that_maps_rely_on():
    tiles = picture(ART / "tiles.png")
    assert tiles.size == (56, 8)
    assert tiles.crop((0, 0, 8, 8)).getbbox() is None
    for column, name in enumerate(["brick", "steel", "water_0", "forest", "ice"], start=1):
        assert tiles.crop((column * 8, 0, column * 8 + 8, 8)) == frame(name)


@pytest.mark.parametrize("event", Event)
def test_every_event_has_a_sound(event):
    assert max(samples(SOUNDS / f"{event}.wav")) > 1000


def test_no_sound_clicks_at_its_ends_or_clips():
    for path in SOUNDS.glob("*.wav"):
        sound = samples(path)
        assert max(abs(sound[0]), abs(sound[-1])) < 50, path.name
        assert max(map(abs, sound)) < 30000, path.name


def test_a_note_has_its_pitch_length_and_loudness(tmp_path):
    recipes = tmp_path / "recipes.toml"
    voice = '{ wave = "sine", notes = "A4:2", fade = 0 }'
    recipes.write_text(f"[a]\nstep = 0.5\nloudness = -20\nvoices = [{voice}]", encoding="utf-8")
    sound = synthesise(recipes)["a"]
    assert len(sound) == pytest.approx(22050, abs=1)
    rises = sum(sound[index - 1] < 0 <= sound[index] for index in range(1, len(sound)))
    assert rises == pytest.approx(440, abs=1)
    assert max(sound) == pytest.approx(32767 * 0.1 * math.sqrt(2), rel=0.02)


def test_grids_saved_on_windows_read_the_same(tmp_path):
    path = tmp_path / "grids.txt"
    path.write_bytes("# Two.\r\none two \r\nk.  w\r\n.k\tw\r\n \r\n".encode("utf-8-sig"))
    assert read_grids(path, "kw") == {"one": ["k.", ".k"], "two": ["w", "w"]}


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("art/source/terrain.txt", "cccccrrd", "ccccc?rd", r"line \d+, in brick: the letter '\?'"),
        ("art/source/terrain.txt", "crrrrrMd", "crrrrMd", "7 wide and the first is 8"),
        ("art/source/terrain.txt", "crrrrrMd", "", "one row for each of brick"),
        ("art/source/terrain.txt", "steel", "brick", "already a picture called brick"),
        ("art/source/art.toml", '"INK"', '"INKY"', "INKY is neither"),
        ("art/source/art.toml", '"boss", "red"', '"boss", "rad"', "called 'rad'"),
        ("art/source/art.toml", "[paints]", "[paints", "art.toml must be TOML"),
        ("sounds/recipes.toml", "A5>A3:4", "H5", "in shot: H5 is not a note"),
        ("sounds/recipes.toml", "step = 0.03", "step = 30", "step is in seconds"),
        ("sounds/recipes.toml", "step = 0.03", "stop = 0.03", "in shot: a key is missing"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, file, old, new, message):
    path = copy_sources(tmp_path) / "game" / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(UserError, match=message):
        build(tmp_path)
    assert not list(tmp_path.rglob("*.png"))
