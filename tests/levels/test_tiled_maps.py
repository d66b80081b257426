"""Tiled maps, in each of the ways that Tiled saves them."""

import base64
import gzip
import json
import struct
import subprocess
import sys
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level import Mode
from game.levels import LevelError, format_level, parse_level, read_level

ROWS = ("........", "........", "........", "........", "BSWFI.EE", "......EE")
CLASSES = ("empty", "brick", "steel", "water", "forest", "ice", "base", "medkit")
NUMBERS = [".BSWFIE".index(letter) + 1 for letter in "".join(ROWS)]
PACKED = struct.pack(f"<{len(NUMBERS)}I", *NUMBERS)
TILESET = {"name": "ground", "tiles": [{"id": i, "type": kind} for i, kind in enumerate(CLASSES)]}
XML_TILES = "".join(f'<tile id="{i}" class="{kind}"/>' for i, kind in enumerate(CLASSES))
PLAYER = {"type": "player", "x": 0, "y": 0, "width": 16, "height": 16}
ROUTE = {"type": "route", "x": 8, "y": 8, "polyline": [{"x": 0, "y": 0}, {"x": 48, "y": 0}]}


def b64(data):
    return base64.b64encode(data).decode()


def ground(**changes):
    return {"type": "tilelayer", "name": "ground", "data": list(NUMBERS)} | changes


def things(*objects, **changes):
    return {"type": "objectgroup", "name": "things", "objects": list(objects)} | changes


def group(*layers, **changes):
    return {"type": "group", "layers": list(layers)} | changes


def json_map(*layers, **changes):
    size = {"width": 8, "height": 6, "tilewidth": 8, "tileheight": 8}
    parts = {"tilesets": [TILESET | {"firstgid": 1}], "layers": list(layers) or [ground()]}
    return json.dumps(size | parts | changes)


def xml_map(data, more="", tileset=f'<tileset firstgid="1">{XML_TILES}</tileset>'):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
        <map orientation="orthogonal" width="8" height="6" tilewidth="8" tileheight="8"
        infinite="0">
        {tileset}<group><layer name="ground">{data}</layer></group>{more}</map>"""


def properties(**values):
    return [{"name": name, "type": "string", "value": value} for name, value in values.items()]


CSV = f'<data encoding="csv">\n{",".join(map(str, NUMBERS))}\n</data>'


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    template = (
        '<template><tileset firstgid="1" source="set.tsx"/><object gid="8" height="8"/></template>'
    )
    (folder / "kit.tx").write_text(template, encoding="utf-8")
    (folder / "set.tsj").write_text(json.dumps(TILESET), encoding="utf-8")
    (folder / "set.tsx").write_text(f"<tileset>{XML_TILES}</tileset>", encoding="utf-8")

    def load(text, encoding="utf-8"):
        (folder / "map").write_text(text, encoding=encoding)
        return read_level(folder / "map")

    return load


OLD_TILES = {str(i): {"type": kind} for i, kind in enumerate(CLASSES)}
FORMS = {
    "list": json_map(),
    "csv": json_map(ground(encoding="csv")),
    "base64": json_map(ground(encoding="base64", data=b64(PACKED))),
    "zlib": json_map(
        ground(encoding="base64", compression="zlib", data=b64(zlib.compress(PACKED)))
    ),
    "gzip": json_map(
        ground(encoding="base64", compression="gzip", data=b64(gzip.compress(PACKED)))
    ),
    "flipped": json_map(ground(data=[number | 0xE0000000 for number in NUMBERS])),
    "groups": json_map(group(group(ground()))),
    "hidden layer": json_map(ground(), group(ground(data=[2] * 48), visible=False)),
    "two layers": json_map(ground(data=[1] * 32 + [2] * 16), ground(data=[0] * 32 + NUMBERS[32:])),
    "Tiled 1.9": json_map().replace('"type": "brick"', '"class": "Brick"'),
    "Tiled 1.0": json_map(tilesets=[{"firstgid": 1, "tiles": OLD_TILES}], properties={}),
    "tsj": json_map(tilesets=[{"firstgid": 1, "source": "set.tsj"}]),
    "tsx": json_map(tilesets=[{"firstgid": 1, "source": "set.tsx"}]),
    "our tileset, left behind": json_map(tilesets=[{"firstgid": 1, "source": "x/tanchiki.tsj"}]),
    "second tileset": json_map(
        ground(data=[number + 99 for number in NUMBERS]),
        tilesets=[{"firstgid": 1}, TILESET | {"firstgid": 100}],
    ),
    "xml csv": xml_map(CSV),
    "xml tags": xml_map("<data>" + "".join(f'<tile gid="{n}"/>' for n in NUMBERS) + "</data>"),
    "xml base64": xml_map(f'<data encoding="base64">\n  {b64(PACKED)}\n</data>'),
    "xml zlib": xml_map(
        f'<data encoding="base64" compression="zlib">{b64(zlib.compress(PACKED))}</data>'
    ),
    "xml tsj": xml_map(CSV, tileset='<tileset firstgid="1" source="set.tsj"/>'),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_form_gives_the_level_that_the_text_does(load, form, encoding):
    assert load(FORMS[form], encoding) == parse_level("\n".join(ROWS), "map")


@pytest.mark.parametrize(
    "layer",
    [
        things({"type": "medkit", "x": 32, "y": 8, "width": 16, "height": 16}),
        things({"class": "Medkit", "x": 30.6, "y": 9.2, "point": True}),
        things({"name": "medkit", "type": "", "x": 32, "y": 8}),
        things({"gid": 8 | 0x80000000, "x": 32, "y": 24, "width": 16, "height": 16}),
        things({"template": "kit.tx", "x": 32, "y": 16}),
        things({"type": "medkit", "x": 48, "y": 8, "width": 16, "height": 16, "rotation": 90}),
        group(things({"type": "medkit", "x": 8, "y": 0}, offsetx=8), offsetx=16, offsety=8),
    ],
)
def test_an_object_is_placed_by_its_top_left_corner(load, layer):
    level = load(json_map(ground(), things(PLAYER, {"text": {"text": "a note"}}), layer))
    assert level.mode is Mode.EXPEDITION
    assert level.objects == (("player", 0, 0), ("medkit", 32, 8))
    assert level.starts == ((0, 0), (16, 0))


def test_other_tile_sizes_are_scaled(load):
    layer = things(PLAYER, {"type": "exit", "x": 128, "y": 16})
    level = load(json_map(ground(), layer, tilewidth=32, tileheight=16))
    assert level.objects[1] == ("exit", 32, 8)


def test_an_expedition_always_has_a_player_object(load):
    level = load(json_map(ground(), things({"type": "exit", "x": 48, "y": 0})))
    assert level.objects[0] == ("player", *level.starts[0])


def test_a_classic_map_may_place_its_own_spawns(load):
    layer = things(PLAYER, {"type": "spawn", "x": 48, "y": 0})
    level = load(json_map(ground(), layer, properties=properties(enemies="2 boss", Name="Duel")))
    assert (level.name, level.mode, level.objects) == ("Duel", Mode.CLASSIC, ())
    assert (level.spawns, level.enemies) == (((48, 0),), ("boss", "boss"))


def test_routes_and_waves_are_read_from_json_and_xml(load):
    level = load(json_map(ground(), things(ROUTE), properties=properties(waves="2 fast; boss")))
    assert level.mode is Mode.DEFENCE
    assert level.routes == (((8, 8), (56, 8)),)
    assert level.waves == (("fast", "fast"), ("boss",))
    more = """<properties><property name="waves">2 fast\nboss</property></properties>
        <objectgroup><object type="route" x="8" y="8"><polyline points="0,0 48,0"/></object>
        </objectgroup>"""
    assert load(xml_map(CSV, more)) == level


def nested(depth):
    return group(nested(depth - 1)) if depth else ground()


MISTAKES = {
    "untick Infinite": json_map(infinite=True),
    "Tile Layer Format": json_map(ground(encoding="base64", compression="zstd", data="")),
    "Orthogonal": json_map(orientation="isometric"),
    "Tile 8 of the tileset 'ground' is used at (0, 0). It has no class": json_map(
        ground(data=[9] * 48)
    ),
    "'lava' is not a terrain": json_map().replace("water", "lava"),
    "needs 'gone.tsx'. There is no such": json_map(
        tilesets=[{"firstgid": 1, "source": "gone.tsx"}]
    ),
    "the 48 tiles": json_map(ground(data=NUMBERS[1:])),
    "data is damaged": json_map(ground(encoding="base64", compression="zlib", data="AAAA")),
    "offset back to 0": json_map(ground(offsetx=3)),
    "Object '7' on layer 'things': It has no class": json_map(ground(), things({"id": 7})),
    "'dragon' is not a kind of object": json_map(ground(), things({"type": "dragon"})),
    "outside the map": json_map(ground(), things(PLAYER | {"x": 900})),
    "is on brick": json_map(ground(), things(PLAYER | {"y": 32})),
    "must be a polyline": json_map(ground(), things({"type": "route"})),
    "at least one wave": json_map(ground(), things(ROUTE)),
    "Wave 2 of": json_map(properties=properties(waves="fast\nslow")),
    "holds a 'tileset'": "<tileset/>",
    "cut short": json_map()[:-9],
    "'width' is missing": '{"layers": []}',
    "1024x1024": json_map(width=10**9),
    "layers together": json_map(*[ground()] * 5, width=1024, height=1024),
    "10,001 objects": json_map(ground(), things(*[{}] * 10_001)),
    "inside each other": json_map(nested(33)),
    "nested too deeply": "<map>" + "<group>" * 50_000 + "</group>" * 50_000 + "</map>",
    "XML entities": '<!DOCTYPE map [<!ENTITY a "b">]><map/>',
    "tags and brackets": "<map>" + "<a/>" * 1_200_000,
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_map_that_cannot_be_used_names_the_cause(load, message):
    with pytest.raises(LevelError) as error:
        load(MISTAKES[message])
    assert message in str(error.value)


def test_compressed_data_is_not_unpacked_past_the_size_of_the_map(load):
    load(json_map())  # So that importing the reader is not counted.
    data = b64(zlib.compress(bytes(20_000_000)))
    tracemalloc.start()
    try:
        with pytest.raises(LevelError, match="the 48 tiles"):
            load(json_map(ground(encoding="base64", compression="zlib", data=data)))
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_large_map_loads(load):
    level = load(json_map(ground(data=[5] * 512 * 512), width=512, height=512))
    assert level.rows == ("F" * 512,) * 512


def test_text_levels_do_not_import_the_tiled_reader():
    code = "import sys, game.levels as l; l.training_level(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.levels.text" in loaded and "game.levels.tiled" not in loaded


def slots(node):
    """Yield every (container, key) in a JSON document, apart from most of the tile numbers."""
    for key in list(node) if isinstance(node, dict) else range(min(len(node), 3)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_map_with_any_value_changed_gives_a_level_or_a_message(load, data):
    layer = things(dict(PLAYER), ROUTE, {"template": "kit.tx", "x": 32, "y": 16})
    root = json.loads(json_map(group(ground()), layer, properties=properties(waves="boss")))
    container, key = data.draw(st.sampled_from(list(slots(root))))
    if data.draw(st.integers(0, 4)):
        container[key] = data.draw(scalars | st.lists(scalars, max_size=2) | st.just({}))
    else:
        del container[key]
    try:
        level = load(json.dumps(root))
    except LevelError as error:
        assert str(error).endswith(".")
    else:
        assert parse_level(format_level(level)) == level
