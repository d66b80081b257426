"""Tiled maps that were made for another game, and say what things are in its words."""

import pytest

from game.geometry import Point
from game.levels import LevelError, read_level

TILES = ("BRICK", "SteelWall", "water_2", "BUSH", "Ice", "eagle")
DATA = "0,0,0,0,0,0,0,0," * 3 + "1,2,3,4,5,0,0,0," + "0,0,0,6,6,0,0,0," * 2
OBJECTS = """
    <object name="player_spawn_2" x="48" y="32"/> <object name="player_spawn" x="0" y="32"/>
    <object name="enemy_spawn" x="0" y="0"/> <object class="EnemySpawnPoint" x="24" y="0"/>
    <object x="48" y="0"><properties>
        <property name="spawn_point_type" value="enemy_spawn"/>
    </properties></object>"""
COUNTS = {"enemy_armor": 1, "enemy_basic": 4, "enemy_power": 0, "enemy_speed": 2.5}


def listed(values):
    lines = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(lines)}</properties>"


@pytest.fixture
def load(tmp_path):
    def load(describe=lambda word: {"tile_type": word}, data=DATA, objects=OBJECTS, counts=COUNTS):
        tiles = [f'<tile id="{n}">{listed(describe(word))}</tile>' for n, word in enumerate(TILES)]
        path = tmp_path / "yard.tmx"
        path.write_text(
            f"""<map width="8" height="6" tilewidth="8" tileheight="8">{listed(counts)}
            <tileset firstgid="1">{"".join(tiles)}</tileset>
            <layer><data encoding="csv">{data.rstrip(",")}</data></layer>
            <objectgroup>{objects}</objectgroup></map>""",
            encoding="utf-8",
        )
        return read_level(path)

    return load


@pytest.mark.parametrize(
    "describe",
    [
        lambda word: {"tile_type": word, "blocks_tanks": "true", "becomes": "empty"},
        lambda word: {"TerrainType": word},
        lambda word: {"looks": word},
        lambda word: {word.removesuffix("Wall"): "true", "metal": "false"},
    ],
)
def test_a_map_in_another_games_words_loads(load, describe):
    level = load(describe)
    assert level.rows[3:] == ("BSWFI...", "...EE...", "...EE...")
    assert level.starts == (Point(0, 32), Point(48, 32))
    assert level.spawns == (Point(0, 0), Point(24, 0), Point(48, 0))
    assert level.enemies == ("basic", "basic", "armour", "basic", "basic")
    assert level.mode == "classic"


def test_its_spawn_points_clear_the_brick_under_them(load):
    assert load(data="1" + DATA[1:]) == load()


def test_the_base_may_be_an_object(load):
    eagle = '<object name="Eagle" x="24" y="32"/>'
    assert load(data=DATA.replace("6", "0"), objects=OBJECTS + eagle) == load()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"describe": lambda _: {"tile_type": "LAVA", "becomes": "ice"}}, "'LAVA' is not a terr"),
        ({"describe": lambda _: {"type": "base_destroyed"}}, "'base_destroyed' is not a terrain"),
        ({"describe": lambda _: {"ice": "true", "water": "true"}}, "both 'ice' and 'water'"),
        ({"counts": {"enemy_fast": "lots"}}, "'enemy_fast': 'lots' is not a whole number"),
        ({"counts": {"enemy_fast": 999_999_999}}, "the limit is 10,000"),
    ],
)
def test_what_is_not_plain_is_refused(load, change, words):
    with pytest.raises(LevelError, match=words):
        load(**change)
