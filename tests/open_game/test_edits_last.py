"""What a student changes in an early stage of their playground is the rule in stage 13 too."""

import shutil

import pytest

from course.curriculum.installed import COURSE
from game.levels import format_level
from game.levels.bundled import showdown_level

WIRING = "wiring.py"


def added(code, call):
    """Return the edit that adds some code to a wiring, and one call to its cartridge."""
    return WIRING, None, f"{code}\nCARTRIDGE = CARTRIDGE.{call}\n"


EDITS = {
    "tanks drive at double speed": (3, "driving.py", "= tank.kind.speed", "= 2 * tank.kind.speed"),
    "a step that stuns everybody now and then": (
        3,
        *added(
            "def daze(world):\n"
            "    for tank in world.tanks:\n"
            "        tank.stun += 9 * (world.tick % 40 == 0)",
            "with_step(daze)",
        ),
    ),
    "a smaller hit box": (4, "obstacles.py", "tiles_under(box)", "tiles_under(box.grown(-2))"),
    "bare ground is a wall": (
        4,
        "obstacles.py",
        "return not tile",
        "return tile.kind.name != 'empty' and not tile",
    ),
    "water is no obstacle": (4, "obstacles.py", " and tank.has_boat)", ")"),
    "tanks keep their distance": (4, "obstacles.py", "overlaps(box,", "overlaps(box.grown(6),"),
    "a test added to fits": (
        4,
        *added(
            "def on_the_left(world, tank, box):\n    return box.x < 120", "with_fits(on_the_left)"
        ),
    ),
    "no snapping": (4, *added("", "using(turn=turn_on_the_spot)")),
    "bullets expire after 40 pixels": (
        5,
        *added(
            "class Range:\n"
            "    flown = 0\n"
            "def expire(world, bullet):\n"
            "    bullet.state(Range).flown += 2\n"
            "    bullet.alive = bullet.alive and bullet.state(Range).flown <= 40",
            "with_hit_handler(expire)",
        ),
    ),
    "forest stops bullets": (5, "flight.py", ".kind.stops_bullets:", ".kind.letter in 'BSEF ':"),
    "a handler is swapped": (
        6,
        *added("def spare(world, bullet): pass", "swap(damage_tiles, spare)"),
    ),
    "enemies never fire": (7, *added("", "without(pull_trigger)")),
    "enemies cannot be hurt": (8, "combat.py", "tank.shield > 0", "tank.is_enemy"),
    "everyone starts with a shield": (
        8,
        *added(
            "def shield(world):\n    world.tanks[0].shield = 9999\n    world.tanks[0].health = 9",
            "with_setup(shield)",
        ),
    ),
    "a point for every tick": (
        9,
        "score.py",
        "    for tank in",
        "    world.players[0].score += 1\n    for tank in",
    ),
    "bare ground is slippery": (10, "ice.py", "if ICE not in kinds:", "if not kinds:"),
    "forest is slippery": (10, "ice.py", "import ICE", "import FOREST as ICE"),
    "a pick-up out of nowhere": (
        10,
        "upgrades.py",
        "        touched = ",
        "        gifts['star'](world, tank)\n        touched = ",
    ),
}


@pytest.fixture
def play(tanks, tmp_path, monkeypatch):
    """Let the bot play one level, with woods along the bottom, and return the digest."""
    (tmp_path / "lessons" / COURSE[1].folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    lines = format_level(showdown_level()).splitlines()
    lines[-12:] = [row.replace(".", "F") for row in lines[-12:]]
    (tmp_path / "woods.txt").write_text("\n".join(lines), encoding="utf-8")
    return lambda *words: tanks("simulate", *words, "--level", "woods.txt", "--ticks", 900)[
        "digest"
    ]


@pytest.mark.parametrize("edit", EDITS)
def test_stage_10_and_stage_13_agree(edit, play, tmp_path):
    stage, name, old, new = EDITS[edit]
    folder = tmp_path / "playground" / COURSE[stage].folder
    shutil.copytree(COURSE[stage].reference, folder, ignore=shutil.ignore_patterns("__pycache__"))
    text = (folder / name).read_text(encoding="utf-8")
    (folder / name).write_text(text.replace(old, new) if old else text + new, encoding="utf-8")
    assert play(10, "--playground") == play(13, "--playground") != play(10)
