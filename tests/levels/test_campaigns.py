"""The levels that come with the game, and the check that says whether a level can be played."""

import pytest
import pytiled_parser

from course.cli import main
from game.kinds import ENEMY_KINDS
from game.level import Mode
from game.levels import campaign, format_level, parse_level, training_level
from game.levels.playability import problems
from game.levels.words import terrain_letters
from game.modes import BUNDLED_LEVELS
from solutions.stage10_power_ups.wiring import CARTRIDGE
from solutions.stage13_full_game.wiring import CARTRIDGE as FULL_GAME

CLASSIC, EXPEDITION, DEFENCE = (campaign(mode) for mode in Mode)
EVERY_LEVEL = [training_level(), *CLASSIC, *EXPEDITION, *DEFENCE]


def kinds(level):
    return [kind for kind, _, _ in level.objects]


@pytest.mark.parametrize("level", EVERY_LEVEL, ids=lambda level: level.name)
def test_a_bundled_level_is_playable_and_can_be_carried_as_text(level):
    assert len(level.starts) == 2
    assert problems(level, CARTRIDGE.reachable) == []
    assert parse_level(format_level(level)) == level


@pytest.mark.parametrize("mode", [Mode.EXPEDITION, Mode.DEFENCE])
def test_the_full_game_has_ten_playable_maps_of_its_own(mode):
    FULL_GAME.insert()
    levels = campaign(mode)
    assert len({level.name for level in levels}) == len({level.rows for level in levels}) == 10
    for level in levels:
        assert len(level.starts) == 2 and 0 < len(level.setting("briefing")) <= 80
        assert problems(level, FULL_GAME.reachable) == []
        assert parse_level(format_level(level)) == level


@pytest.mark.parametrize(("mode", "count"), list(zip(Mode, (35, 5, 5), strict=True)))
def test_a_campaign_is_a_numbered_list_of_different_levels(mode, count):
    levels = campaign(mode)
    assert [level.number for level in levels] == list(range(1, count + 1))
    assert levels[-1].number == count and levels[1:3] == [levels[1], levels[2]]
    assert {level.mode for level in levels} == {mode}
    assert len({level.name for level in levels}) == len({level.rows for level in levels}) == count


def test_the_training_level_shows_every_terrain():
    assert set("".join(training_level().rows)) == set(".BSWFIE")


def test_classic_levels_have_twenty_enemies_and_a_boss_every_seventh():
    for level in CLASSIC:
        assert (level.field.w, level.field.h, level.base) == (208, 208, (96, 192, 16, 16))
        assert len(level.enemies) == 20
        assert level.enemies.count("boss") == (level.number % 7 == 0)


def test_terrain_and_enemies_arrive_one_at_a_time():
    def first(has):
        return next(level.number for level in CLASSIC if has(level))

    terrain = [first(lambda level, t=t: t in "".join(level.rows)) for t in "SFWI"]
    newcomers = ("fast", "power", "armour", "boss")
    enemies = [first(lambda level, kind=kind: kind in level.enemies) for kind in newcomers]
    assert terrain == sorted(set(terrain))
    assert enemies == sorted(set(enemies))


def test_expeditions_scroll_have_supplies_and_end_with_the_boss():
    for level in EXPEDITION:
        assert level.field.w >= 48 * 8 and level.field.h >= 40 * 8
        assert 10 <= sum(kind in ENEMY_KINDS for kind in kinds(level)) <= 35
        assert {"player", "exit", "medkit", "star"} <= set(kinds(level))
    assert [kinds(level).count("boss") for level in EXPEDITION] == [0, 0, 0, 0, 1]


def test_convoys_drive_from_the_edge_to_the_base_in_growing_waves():
    hits = {"armour": 4, "boss": 16}
    for level in DEFENCE:
        for route in level.routes:
            assert {8, 200} & set(route[0]) and route[-1] == level.base.centre
        strengths = [sum(hits.get(kind, 1) for kind in wave) for wave in level.waves]
        assert 5 <= len(strengths) <= 10 and strengths == sorted(strengths)


@pytest.mark.parametrize("mode", [Mode.EXPEDITION, Mode.DEFENCE])
def test_another_reader_of_tiled_maps_sees_the_same_terrain(mode):
    for path, level in zip(
        sorted((BUNDLED_LEVELS / mode).glob("*.tmj")), campaign(mode), strict=True
    ):
        tiled = pytiled_parser.parse_map(path)
        tileset = tiled.tilesets[1]
        letters = {
            number + 1: terrain_letters()[tile.class_] for number, tile in tileset.tiles.items()
        }
        assert tuple("".join(map(letters.get, row)) for row in tiled.layers[0].data) == level.rows
        assert tileset.image.is_file()


def walled(settings, wall, bottom="....EE...."):
    rows = ["." * 10] * 3 + [wall] + ["." * 10] * 2 + [bottom] * 2
    return f"players: 0,48 64,48\n{settings}\n" + "\n".join(rows)


CONVOY = "mode: defence\nwave: basic\nroute: "


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (walled("spawns: 0,0", "BBBBBBBBBB"), None),
        (walled("spawns: 0,0", "SSSS..WWWW"), None),
        (walled("spawns: 0,0", "SSSS.WWWWW"), "spawn point at 0,0 cannot reach player 1"),
        (walled("spawns: 0,48", ".........."), "is on a player's start"),
        (walled("spawns: 0,0", "..........", "...SEES..."), None),
        (walled("spawns: 0,0\nenemies: none", ".........."), "no enemies"),
        (walled("spawns: 0,16", "SSSSSSSSSS"), "is on steel"),
        (walled("mode: expedition", ".........."), "no exit"),
        (walled("mode: expedition\nobject: exit 0,0", "WWWWWWWWWW"), "reach the exit at 0,0"),
        (walled(CONVOY + "40,8 40,56", "BBBB..BBBB"), None),
        (walled(CONVOY + "40,8 40,56", "BBBBB.BBBB"), "Route 1 runs into a wall"),
        (walled(CONVOY + "40,8 72,8", ".........."), "does not end at the base"),
        (walled(CONVOY + "8,8 8,56 40,56", ".........."), "Player 1 starts on route 1"),
    ],
)
def test_what_spoils_a_level_is_said(text, expected):
    found = problems(parse_level(text, draft=True), CARTRIDGE.reachable)
    assert [expected in sentence for sentence, _ in found] == ([True] if expected else [])


def test_a_base_shut_in_by_steel_is_noticed():
    text = "..........\n" * 4 + "...SSSS...\n" + "...SEES...\n" * 2
    assert problems(parse_level(text), CARTRIDGE.reachable) == [
        ("No tank can reach the base: it is shut in by steel or water.", (32, 40, 16, 16))
    ]


def test_the_command_prints_a_tiled_map_as_text(capsys):
    assert main(["level", str(next((BUNDLED_LEVELS / "defence").glob("01-*")))]) == 0
    printed = capsys.readouterr()
    assert (parse_level(printed.out), printed.err) == (DEFENCE[0], "")


def test_the_command_warns_of_problems_and_refuses_mistakes(tmp_path, capsys):
    path = tmp_path / "mine.txt"
    path.write_text(walled("", "SSSSSSSSSS"), encoding="utf-8")
    assert main(["level", str(path)]) == 0
    assert "warning: Enemies from the spawn point" in capsys.readouterr().err
    path.write_text("..\n.X\n", encoding="utf-8")
    assert main(["level", str(path)]) == 2
    assert "line 2, column 2" in capsys.readouterr().err


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.DEFENCE])
def test_an_object_that_the_mode_would_leave_out_is_reported(mode):
    level = parse_level("object: star 0,96\n" + format_level(campaign(mode)[0]))
    assert problems(level, CARTRIDGE.reachable) == [
        ("The star at 0,96 will not appear: only Expedition levels have objects.", (0, 96, 16, 16))
    ]
