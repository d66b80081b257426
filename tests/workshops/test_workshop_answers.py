"""Each workshop takes an answer of another shape, and says the true thing about wrong ones."""

from pathlib import Path

import pytest

from course.checking.engine import check_stage
from course.curriculum.installed import COURSE, ROOT

OTHER_ANSWERS = Path(__file__).with_name("other_answers")
WORKSHOPS = [unit for unit in COURSE if unit.is_workshop]

# A slip in the reference, the task that it fails, and words of the message.
SLIPS = [
    ("w4", "tank.box = tank.previous = goal", "tank.box = goal", "pads_carry", "sliding"),
    ("w4", "tank.player and ", "", "pads_carry", "An enemy jumped"),
    ("w4", "world.level.field.w", "208", "pads_show", "the right pad"),
    ("w4", "tank.state(Traveller)", "world.state(Traveller)", "pads_rest", "memory of its own"),
    ("w4", " and fits(world, tank, goal)", "", "pads_block", "does not fit"),
    ("w4", "    return game.with", "    game.with", "pads_show", "Is `return` missing?"),
    ("w4", "def teleport(world: World)", "def teleport()", "pads_carry", "teleport() takes 0"),
    ("w4", '"move_tanks"', '"move_tank"', "pads_carry", "There is no move_tank"),
    ("w4", "8, palette.VIOLET", '8, "violet"', "pads_show", "a colour is (red, green, blue)"),
    ("w4", "def is_on(tank: Tank, pad: Box) -> bool:", "def is_on(", "pads_show", "teleporters.py"),
    ("w5", 'before="stop_at_walls"', 'after="stop_at_walls"', "steel_deflects", "and stopped"),
    (
        "w5",
        "-direction.dy, direction.dx",
        "direction.dy, -direction.dx",
        "steel_deflects",
        "clockwise",
    ),
    ("w5", "bounces = bullet.state", "bounces = world.state", "bounces_run_out", "second bullet"),
    (
        "w5",
        "walls_under(world, bullet) == {STEEL}",
        "STEEL in walls_under(world, bullet)",
        "other_walls_stop",
        "only kind",
    ),
    ("w6", "bullet.fresh and ", "", "shells_show", "counted once"),
    ("w6", "bullet.alive or ", "", "shells_dig", "should still be there"),
    ("w6", "is BRICK", "is not EMPTY", "shells_dig", "only brick"),
    ("w6", " and bullet.owner.player", "", "shells_are_earned", "An enemy's shot"),
    ("w7", "len(roll.counted)", "len(world.enemies)", "ghosts_appear", "The 3rd, 6th"),
    ("w7", 'swap("clear_of_walls", ', "with_fits(", "ghosts_pass_walls", "adding one cannot"),
    (
        "w7",
        "ghost.facing if still_ahead > NEARLY_LEVEL else ",
        "",
        "ghosts_haunt",
        "change its mind",
    ),
    ("w7", ", fire=ghost.action.fire", "", "ghosts_are_shy", "stopped firing"),
    ("w7", "elif players:", "else:", "ghosts_haunt", "ValueError"),
    ("w7", "ghost.action = IDLE", "ghost.stun = 1", "ghosts_are_shy", "The ghost fired"),
    ("w8", "if world.tick >= mine.armed_at else", "if True else", "mines_drop", "looks the same"),
    (
        "w8",
        "while near := [other for other in mines if is_in_blast(mine, other.box)]:",
        "near = [other for other in mines if is_in_blast(mine, other.box)]\n    while near:",
        "mines_chain",
        "ValueError",
    ),
    ("w8", " and world.tick >= mine.armed_at and", " and", "mines_explode", "armed 30 ticks"),
    ("w8", "BLAST_DAMAGE, mine.owner", "BLAST_DAMAGE, None", "mines_explode", "`killer`"),
    ("w8", " and not is_on_one", "", "mines_are_few", "held down"),
    ("w8", "owner.player is tank.player", "owner is tank", "mines_are_few", "a new tank"),
    ("w8", " and mine in mines", "", "mines_chain", "ValueError"),
    ("w8", "if world.level.routes:", "if False:", "mines_drop", "Build is for turrets"),
    ("w9", "(combo.multiplier - 1)", "combo.multiplier", "combos_pay", "pays for each once"),
    ("w9", 'after="credit_kills"', 'after="remove_dead"', "combos_pay", "before `remove_dead`"),
    ("w9", " or player.tank is None", "", "combos_end", "Losing your tank"),
    (
        "w9",
        "if player.tank and combo.multiplier > 1",
        "if player.tank",
        "combos_show",
        "no multiplier",
    ),
    ("w10", "GUARDS + world.queue", "world.queue + GUARDS", "boss_calls_guards", "in front"),
    ("w10", " and not temper.has_called_guards", "", "boss_calls_guards", "once"),
    ("w10", " and not world.freeze_timer", "", "boss_rages", "frozen"),
    ("w10", "ticks_left <= WARNING_TICKS", "ticks_left < 0", "boss_warns", "looks the same"),
    ("w11", "world.camera.box)", "world.view)", "drone_chooses", "only when a frame is drawn"),
    ("w11", "SPEED = 3", "SPEED = 5", "drone_fetches", "3 pixels a tick"),
    ("w11", "return min(", "return max(", "drone_chooses", "nearest"),
    (
        "w12",
        "for player in world.players if player.tank",
        "for player in world.players",
        "turrets_hurry",
        "None",
    ),
    ("w12", "barrel.heat > 0\n", "barrel.heat > 90\n", "turrets_jam", "works again at 0"),
    ("w12", "max(0, turret.cooldown - 1)", "turret.cooldown - 1", "turrets_hurry", "below 0"),
    ("w12", "elif barrel.heat:", "else:", "turrets_jam", "stops at 0"),
    (
        "w13",
        "game.with_mode(HILL, king_of_the_hill)",
        "king_of_the_hill(game).with_mode(HILL, lambda g: g)",
        "hill_is_a_mode",
        "Classic level",
    ),
    ("w13", "world.outcome is None and ", "", "hill_is_held", "not lost"),
    ("w13", " and not any(tank.is_enemy for tank in on_it)", "", "hill_is_held", "pauses"),
    ("w13", "ceil(", "int(", "hill_shows", "rounded up"),
]


def verdicts(unit, source, tmp_path, only=None):
    (tmp_path / unit.folder).mkdir()
    (tmp_path / unit.folder / unit.tasks[0].file).write_text(source, encoding="utf-8")
    return list(check_stage(unit, tmp_path, only=only))


def text_in(folder, unit):
    return (folder / unit.tasks[0].file).read_text(encoding="utf-8")


@pytest.mark.parametrize("unit", WORKSHOPS, ids=lambda unit: unit.key)
def test_an_answer_of_another_shape_passes(unit, tmp_path):
    found = verdicts(unit, text_in(OTHER_ANSWERS, unit), tmp_path)
    assert [verdict.message for verdict in found if verdict.status != "passed"] == []


@pytest.mark.parametrize("unit", WORKSHOPS, ids=lambda unit: unit.key)
def test_a_step_that_does_nothing_earns_nothing(unit, tmp_path):
    idle = "def extend(game):\n    return game.with_step(lambda world: None)\n"
    assert sum(verdict.score for verdict in verdicts(unit, idle, tmp_path)) == 0


@pytest.mark.parametrize(("key", "old", "new", "task", "says"), SLIPS)
def test_a_slip_gets_the_right_message(key, old, new, task, says, tmp_path):
    source = text_in(COURSE[key].reference, COURSE[key])
    assert old in source
    [verdict] = verdicts(COURSE[key], source.replace(old, new, 1), tmp_path, [task])
    print(verdict.message)
    assert verdict.status in ("failed", "error")
    assert says in verdict.message


def test_an_armed_mine_may_blink(tmp_path):
    unit = COURSE["w8"]
    blinks = "mine.armed_at and world.tick % 20 < 10 else"
    source = text_in(unit.reference, unit).replace("mine.armed_at else", blinks)
    assert blinks in source
    [verdict] = verdicts(unit, source, tmp_path, ["mines_drop"])
    assert verdict.status == "passed"


def test_a_replacement_for_credit_kills_must_count_them(tmp_path):
    unit = COURSE["w9"]
    source = text_in(OTHER_ANSWERS, unit).replace("[tank.kind.name] += 1", "")
    [verdict] = verdicts(unit, source, tmp_path, ["combos_pay"])
    assert "go on counting" in verdict.message


def test_memory_outside_the_world_is_named(tmp_path):
    unit = COURSE["w8"]
    source = text_in(unit.reference, unit).replace("world.state(Minefield)", "FIELD")
    [verdict] = verdicts(unit, f"{source}\nFIELD = Minefield()\n", tmp_path, ["mines_drop"])
    assert "Every level must start afresh" in verdict.message


@pytest.mark.parametrize("unit", WORKSHOPS, ids=lambda unit: unit.key)
def test_it_has_the_house_shape(unit):
    lesson = unit.lesson.read_text(encoding="utf-8")
    assert 40 <= len(text_in(unit.reference, unit).splitlines()) <= 120
    assert 400 <= len(lesson.split()) <= 700
    assert all(f"<!-- task: {t.name} -->" in lesson and len(t.hints) == 3 for t in unit.tasks)
    assert f"{unit.folder}/README.md" in unit.builds_on.lesson.read_text(encoding="utf-8")


@pytest.mark.parametrize(("key", "example"), [("w7", "ghost"), ("w13", "survival")])
def test_the_manuals_mods_are_no_answers(key, example, tmp_path):
    source = (ROOT / "docs" / "mods" / f"{example}.py").read_text(encoding="utf-8")
    assert sum(verdict.score for verdict in verdicts(COURSE[key], source, tmp_path)) == 0


def test_no_two_tasks_of_the_course_share_a_name():
    names = [task.name for unit in COURSE for task in unit.tasks]
    assert len(names) == len(set(names))
