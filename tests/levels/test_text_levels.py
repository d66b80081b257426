"""The text form: what people type, what they get wrong, and the way back to text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.geometry import Box, Point
from game.kinds import ENEMY_KINDS
from game.level import Level, MapObject, Mode
from game.levels import LevelError, format_level, parse_level, read_level, training_level
from game.pick_ups import PICK_UPS

ROWS = ("............", "............", "..BBSSWWFFII", ".....EE.....", ".....EE.....")
GRID = "\n".join(ROWS) + "\n"
CLEAN = "name: Ёлка\nenemies: 2 basic, fast\n" + GRID
QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def field(cols, rows, letter="."):
    return (letter * cols + "\n") * rows


def assert_tanks_stand_free(level):
    for x, y in level.starts + level.spawns:
        under = "".join(row[x // 8 : x // 8 + 2] for row in level.rows[y // 8 : y // 8 + 2])
        assert len(under) == 4 and set(under) <= set(".FI")


def test_settings_and_grid_are_read():
    level = parse_level("players: (0, 24), (80,24)\nspawns: 80,0 8,0\nnumber: 9\n" + CLEAN)
    starts, spawns = (Point(0, 24), Point(80, 24)), (Point(8, 0), Point(80, 0))
    assert level == Level("Ёлка", ROWS, starts, spawns, ("basic", "basic", "fast"), 9)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace(GRID, GRID.lower()).encode(),
        CLEAN.replace("enemies: 2 basic", "ENEMIES : Basic x2").encode(),
        CLEAN.replace("\n", " \t\n\n    ").encode(),
        CLEAN.rstrip().encode(),
        CLEAN.replace("\n", " // note: XYZ\n// more\n").encode(),
        CLEAN.replace("BBSSWWFFII", "##@@~~%%--").encode(),
        (GRID + "name: Ёлка\nenemies: basic basic fast").encode(),
        *(
            f"{title}\n{CLEAN}".encode()
            for title in ("My level", "Level 1: Go", "Castle: two", "# Fort", "== 12 wide =", "Ice")
        ),
    ],
)
@pytest.mark.parametrize("name", ["level", "level.json"])
def test_the_same_level_results_however_it_was_saved(tmp_path, saved, name):
    (tmp_path / name).write_bytes(saved)
    assert read_level(tmp_path / name) == parse_level(CLEAN)


def test_a_bare_classic_grid_gets_the_classic_defaults():
    level = parse_level(field(26, 26), "maps/meadow.txt")
    assert level.name == "meadow"
    assert level.starts == ((64, 192), (128, 192))
    assert level.spawns == ((0, 0), (96, 0), (192, 0))
    assert len(level.enemies) == 20
    assert set(level.enemies) == {"basic", "fast", "power", "armour"}
    assert level.base is None


def test_defaults_follow_the_size_of_the_field():
    level = parse_level(field(512, 512))
    assert level.starts == ((2008, 4080), (2072, 4080))
    assert level.spawns == ((0, 0), (2040, 0), (4080, 0))


def test_a_classic_field_from_another_remake_gets_a_base():
    assert parse_level(field(26, 26, "%")).base == Box(96, 192, 16, 16)
    assert parse_level(field(28, 26, "%")).base is None


def test_a_default_point_on_a_wall_moves_to_open_ground():
    text = "BB" + field(26, 26)[2:]
    level = parse_level(text)
    assert level.spawns[0] == (0, 8)
    assert level.rows == tuple(text.split())


def test_a_default_point_deep_inside_a_wall_is_dug_out():
    level = parse_level(field(26, 26, "B"))
    assert level.starts == ((64, 192), (128, 192))
    assert "".join(level.rows).count(".") == 5 * 4
    assert_tanks_stand_free(level)


def test_player_two_starts_beside_a_lone_player_one():
    assert parse_level("players: 0,24\n" + GRID).starts == ((0, 24), (16, 24))


def test_a_draft_may_have_a_start_in_a_wall():
    assert parse_level("players: 16,16\n" + GRID, draft=True).starts == ((16, 16),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("SS", "SX"), "my.txt, line 5, column 6: 'X' is not a tile"),
        ("  ..?.........\n" + GRID, "line 1, column 5: '?' is not a tile"),
        ("XXXXXXXXXXXX\n" + GRID, "line 1, column 1: 'X' is not a tile"),
        ("BB        BB\n" + GRID, "line 1, column 3: ' ' is not a tile"),
        ("ВВ..........\n" + GRID, "line 1, column 1: 'В' is not a tile"),
        (GRID + "....", "line 6, column 5: This row has 4 tiles, but others have 12"),
        ("....\n" + GRID, "line 1, column 5: This row has 4 tiles"),
        ("", "There is no grid"),
        ("Enemys: fast\n" + GRID, "line 1: 'Enemys' is not a setting"),
        ("enemies 3 fast\n" + GRID, "line 1: A setting needs a colon"),
        ("enemies: 3 slow\n" + GRID, "'slow' is not a kind of enemy"),
        ("name: a\nname: b\n" + GRID, "line 2: 'name' is set twice"),
        ("players: 2\n" + GRID, "x,y in pixels"),
        ("players: 16,16\n" + GRID, "Player 1's start at 16,16 is on brick"),
        ("players: 0,0 8,0\n" + GRID, "on top of each other"),
        ("players: 0,0 16,0 32,0\n" + GRID, "3 players"),
        ("spawns: 12,0\n" + GRID, "multiples of 8"),
        ("spawns: 88,0\n" + GRID, "does not fit on the field"),
        ("spawns: none\nenemies: 3\n" + GRID, "no spawn point"),
        ("mode: defence\n" + GRID, "needs a route"),
        (GRID.replace("EE", "E.", 1), "one block of 2x2"),
        ("version: 2\nweather: rain\n" + GRID, "Update Tanchiki"),
        ("enemies: 999999999 basic\n" + GRID, "the limit is 10,000"),
        ("wave: 9000 basic\n" * 2 + GRID, "the limit is 10,000"),
        pytest.param(field(1025, 2), "1024x1024", id="too wide"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(LevelError) as error:
        parse_level(text, "my.txt")
    assert message in str(error.value)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\xff")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(33 * 2**20)
    causes = {"picture": "UTF-8", "huge": "32 MiB", "absent": "no such file", "": "not a file"}
    for name, cause in causes.items():
        with pytest.raises(LevelError, match=cause):
            read_level(tmp_path / name)


corners = st.builds(Point, *[st.sampled_from(range(0, 80, 8))] * 2)
waypoints = st.builds(Point, st.floats(0, 96), st.floats(0, 96))
squads = st.lists(st.sampled_from(list(ENEMY_KINDS)), max_size=6).map(tuple)
objects = st.builds(lambda kind, at: MapObject(kind, *at), st.sampled_from(list(PICK_UPS)), corners)


def tuples(items, **sizes):
    return st.lists(items, **{"max_size": 3} | sizes).map(tuple)


@QUICK
@given(
    st.builds(
        Level,
        name=st.text(max_size=20) | st.sampled_from(["a // b", '"a"', " a", "a\\", "none"]),
        rows=tuples(st.text(".BSWFI", min_size=12, max_size=12), min_size=12, max_size=12),
        starts=tuples(corners, max_size=2),
        spawns=st.lists(corners, max_size=3).map(sorted).map(tuple),
        enemies=squads,
        number=st.integers(1, 999),
        mode=st.sampled_from(Mode),
        objects=tuples(objects),
        routes=tuples(tuples(waypoints, min_size=2, unique=True)),
        waves=tuples(squads),
    )
)
def test_every_field_survives_being_written_and_read(level):
    assert parse_level(format_level(level), draft=True) == level


@QUICK
@given(st.data())
def test_an_edited_file_gives_a_sound_level_or_a_message(data):
    text = data.draw(st.sampled_from([CLEAN, GRID, format_level(training_level())]))
    pieces = ["\n", "//", ":", "E", "#", "8", "-", '"', "mode: defence\n", "object: boss 0,0\n"]
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 2))
        text = (
            text[:at] + data.draw(st.sampled_from(pieces) | st.text(max_size=3)) + text[at + cut :]
        )
    try:
        level = parse_level(text, "my.txt")
    except LevelError as error:
        assert str(error).startswith("my.txt")
    else:
        assert_tanks_stand_free(level)
        assert parse_level(format_level(level)) == level


@QUICK
@given(st.integers(2, 9), st.integers(2, 9), st.randoms(use_true_random=False))
def test_any_grid_is_given_free_places_to_start(cols, rows, random):
    level = parse_level("\n".join("".join(random.choices(".BSWF", k=cols)) for _ in range(rows)))
    assert level.starts
    assert_tanks_stand_free(level)
    assert parse_level(format_level(level)) == level
