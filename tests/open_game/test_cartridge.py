"""Adding to a cartridge, and what its stages and modes make of that."""

from dataclasses import dataclass, field, replace
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.curriculum.installed import COURSE
from game import palette
from game.actions import Action
from game.desktop.offscreen import Offscreen
from game.engine.lineup import name_of
from game.engine.match import Match
from game.geometry import Direction
from game.kinds import BASIC, ENEMY_KINDS, TankKind
from game.level import Mode, ObjectKind
from game.levels import LevelError, campaign, format_level, parse_level
from game.levels.playability import problems
from game.modes import DEFENCE, MODES, GameMode
from game.tiles import TileKind
from game.world import World
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE

TICK = [name_of(step) for step in CARTRIDGE.tick]
GROUND = ("." * 12 + "\n") * 12


def tick_of(cartridge, mode="classic"):
    return [name_of(step) for step in cartridge.for_mode(mode).tick]


def mine(world):
    pass


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("shapes", [False, True])
def test_every_kind_of_addition_works_in_every_mode(mode, shapes):
    called = set()

    def noting(what):
        return lambda *_: called.add(what) or True

    def paint(canvas, world):
        canvas.rect(world.view, palette.PINK)

    adders = ("setup", "step", "fits", "hit_handler", "frame_step", "tile_painter")
    cartridge = CARTRIDGE.with_painter(paint)
    for what in adders:
        cartridge = getattr(cartridge, f"with_{what}")(noting(what))
    match = Match(cartridge.without("clear_of_walls"), campaign(mode)[0])
    match.tick([Action(Direction.UP, fire=True)])
    frame = Offscreen(1, DESKTOP.cut_atlas).frame(lambda canvas: match.draw(canvas, shapes=shapes))
    assert called == set(adders)
    assert frame.get_at((20, 100))[:3] == palette.PINK


def test_a_name_still_finds_its_place_after_a_swap():
    tick = tick_of(CARTRIDGE.with_step(mine, after="end_without_players"), "expedition")
    assert tick[tick.index("mine") - 1] == "judge_expedition"


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.sampled_from(TICK)), st.sampled_from(TICK), st.sampled_from(["before", "after"]))
def test_it_does_not_matter_whether_a_step_is_added_before_others_are_taken_out(gone, place, side):
    added_first = CARTRIDGE.with_step(mine, **{side: place}).without(*gone)
    added_last = CARTRIDGE.without(*gone).with_step(mine, **{side: place})
    assert tick_of(added_first) == tick_of(added_last)
    assert all("mine" in tick_of(added_last, mode) for mode in MODES)


def test_a_change_to_one_mode_leaves_the_others():
    cartridge = CARTRIDGE.with_mode(DEFENCE, lambda game: game.with_step(mine, after="run_waves"))
    assert [mode for mode in MODES if "mine" in tick_of(cartridge, mode)] == ["defence"]


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (
            lambda game: game.with_step(mine, after="move_tank"),
            "no move_tank in the tick.*move_tanks",
        ),
        (lambda game: game.with_step(mine, after="draw_tank"), "no draw_tank in the tick"),
        (lambda game: game.swap("judge", mine), "no judge in the wiring"),
        (lambda game: game.with_step(mine(None)), "not a function"),
        (lambda game: game.with_step(mine, before="think", after="think"), "not both"),
        (lambda game: game.with_mode(DEFENCE, lambda game: None), "`return` missing"),
        (lambda game: game.with_enemy(TankKind("Big one", palette.RED)), "letters a to z"),
        (lambda game: game.with_tile(TileKind("mud", "~", palette.RED)), "capital"),
    ],
)
def test_a_slip_in_the_wiring_is_named_at_once(slip, message):
    with pytest.raises(ValueError, match=message):
        slip(CARTRIDGE)


def test_state_is_one_objects_own_and_a_misspelt_field_is_still_refused():
    @dataclass
    class Marks:
        seen: list = field(default_factory=list)

    first, second = (Match(CARTRIDGE, campaign("classic")[0]) for _ in range(2))
    first.tick([Action(fire=True)])
    world = first.world
    things = [world, world.tanks[0], world.bullets[0], world.players[0], second.world]
    for thing in things:
        thing.state(Marks).seen.append(thing)
    for thing in things:
        assert thing.state(Marks).seen == [thing]
        with pytest.raises(AttributeError):
            thing.helth = 1


def test_content_leaves_with_its_cartridge():
    slow = replace(BASIC, speed=0.5)
    modded = CARTRIDGE.with_enemy(slow).with_enemy(TankKind("imp", palette.RED))
    one, other = Match(modded, campaign("classic")[0]), Match(CARTRIDGE, campaign("classic")[0])
    one.tick()
    assert ENEMY_KINDS["basic"] is slow and "imp" in ENEMY_KINDS
    other.tick()
    assert ENEMY_KINDS["basic"] is BASIC and "imp" not in ENEMY_KINDS


def test_a_level_may_hold_a_cartridges_own_objects_and_settings_and_meets_its_checks():
    def needs_gates(level):
        if len(level.objects) < int(level.setting("laps")):
            yield "Too few gates."

    cartridge = (
        CARTRIDGE.with_object(ObjectKind("gate", "Drive through", "G", palette.LIME))
        .with_setting("laps", int)
        .with_mode(
            GameMode("race", "Be first.", has_queue=False, problems=needs_gates), lambda g: g
        )
    )
    cartridge.insert()
    level = parse_level(f"mode: race\nlaps: 2\nobject: gate 8,8\n{GROUND}")
    assert parse_level(format_level(level)) == level
    assert list(map(str, problems(level, cartridge.reachable))) == ["Too few gates."]
    assert not Match(cartridge, replace(level, mode="expedition")).world.sleepers
    with pytest.raises(LevelError, match="line 1: 'many' is not a value that 'laps' can have"):
        parse_level(f"laps: many\n{GROUND}")


def test_a_world_outside_a_match_holds_no_functions():
    assert not any(World(campaign("classic")[0]).rules)


@pytest.mark.parametrize("stage", COURSE.stages, ids=lambda stage: stage.folder)
def test_a_wiring_fits_on_a_screen_and_prints_its_whole_tick(stage, tanks):
    text = (stage.reference / "wiring.py").read_text(encoding="utf-8")
    assert len(text.splitlines()) <= 55
    assert all(line.count("partial(") <= 1 for line in text.splitlines())
    cartridge = import_module(f"solutions.{stage.folder}.wiring").CARTRIDGE
    printed = tanks("wiring", stage.key)
    assert printed["tick"] == tick_of(cartridge)
    assert all(name.isidentifier() for names in printed.values() for name in names)
