"""Making a level of each mode, from nothing and from the game's own."""

from dataclasses import replace
from itertools import permutations

import pytest

from game import palette
from game.actions import Button
from game.editor.checks import check
from game.editor.fresh_levels import in_mode, new_level
from game.editor.level_file import Document, open_document
from game.kinds import ENEMY_KINDS, TankKind
from game.level import OBJECT_KINDS, MapObject, ObjectKind
from game.levels import campaign, format_level, parse_level, read_level
from game.modes import MODES, GameMode
from game.pick_ups import PICK_UPS
from game.world import Outcome
from solutions.stage13_full_game.wiring import CARTRIDGE

NAMES = ("classic", "expedition", "defence", "versus")
ROUTE = ((8, 40), (168, 40), (168, 104), (104, 104), (104, 200))


def begin(me, mode):
    me.press("F4")
    me.choose(mode)
    if me.dialog:
        me.choose("26×26")


def take(me, name):
    me.press("O")
    me.click_at(next(w for w in me.dialog.widgets() if w.swatch.name == name).box.centre)


def click(me, label):
    me.click_at(next(w for w in me.dialog.widgets() if w.label == label).box.centre)


def problems(me):
    return " ".join(problem.sentence for problem in me.editor.verdict.problems)


@pytest.fixture
def defender(me):
    begin(me, "Defence")
    for cell in ((0, 4), (20, 4), (20, 12), (12, 12), (12, 24)):
        me.drag(cell)
    return me


@pytest.mark.parametrize("mode", NAMES)
def test_every_bundled_level_opens_and_saves_whole(me, tmp_path, mode):
    for number, path in enumerate(campaign(mode).paths):
        saved = tmp_path / f"{number}.txt"
        document = open_document(path)
        document.save(document.level, saved)
        assert read_level(saved) == read_level(path)
        Document(campaign(mode)[number]).save(campaign(mode)[number], saved)
        assert open_document(saved).level == campaign(mode)[number]


def test_an_expedition_is_made_checked_and_won(me, levels):
    begin(me, "Expedition")
    me.press("2 L")
    me.drag((0, 10), (24, 10))
    assert "cannot reach the exit" in problems(me)
    take(me, "Gate")
    me.drag((8, 10))
    assert "behind a gate" in problems(me)
    take(me, "Key")
    me.drag((8, 16))
    me.drag((12, 0), (8, 2))
    assert me.level.objects == (("exit", 64, 16), ("gate", 64, 80), ("key", 64, 128))
    assert problems(me) == ""

    me.press("P")
    world = me.editor.trial.match.world
    me.key("Up", True)
    me.wait(200)
    assert world.outcome is Outcome.WON


def test_the_picker_has_everything_and_needs_only_a_gamepad(me):
    begin(me, "Expedition")
    me.press("N")
    me.look()
    offered = {widget.swatch.thing for widget in me.dialog.widgets()}
    assert offered == {"", "exit", *ENEMY_KINDS, *PICK_UPS, *OBJECT_KINDS}
    me.pad(Button.DOWN, Button.DOWN, Button.RIGHT, Button.FIRE, Button.FIRE)
    assert me.level.objects[-1].kind == "fast"


def test_objects_never_pile_up_and_a_secret_stays_under_its_rock(me):
    begin(me, "Expedition")
    take(me, "Secret")
    me.drag((4, 4))
    me.drag((8, 4), (4, 4))
    assert me.level.objects[1:] == (("secret", 32, 32), ("secret", 64, 32))
    take(me, "Crack")
    me.drag((4, 4))
    take(me, "Secret")
    me.drag((4, 4))
    me.drag((9, 5), button=3)
    assert (me.level.objects[1:], me.tiles(4, 4, 2)) == ((("secret", 32, 32),), ["ZZ"])


def test_a_route_is_drawn_to_the_base_and_the_convoy_follows_it(defender):
    assert (defender.level.routes, problems(defender)) == ((ROUTE,), "")
    assert (24, 104) in defender.editor.verdict.sites
    assert (104, 104) not in defender.editor.verdict.sites
    defender.press("P R")
    defender.wait(60)
    assert {tank.box.centre.y for tank in defender.editor.trial.match.world.enemies} == {40}


def test_an_unfinished_route_says_so_and_is_saved(me, levels):
    begin(me, "Defence")
    assert "needs a route" in problems(me)
    me.press("Space")
    assert "two different points" in problems(me)
    assert parse_level(format_level(me.level), draft=True) == me.level
    me.press("Right Right Right Down Down Space")
    assert me.level.routes == (((104, 104), (152, 104), (152, 136)),)
    assert "does not end at the base" in problems(me)


def test_a_route_is_bent_shortened_joined_and_follows_its_base(defender):
    defender.drag((10, 4), (10, 2))
    assert defender.level.routes[0][:3] == ((8, 40), (88, 24), (168, 40))
    defender.drag((10, 2), button=3)
    assert defender.level.routes == (ROUTE,)
    for cell in ((0, 12), (12, 12), (12, 24)):
        defender.drag(cell)
    assert defender.level.routes == (ROUTE, ((8, 104), (104, 104), (104, 200)))
    defender.press("7")
    defender.drag((12, 24), (12, 20))
    assert [route[-1] for route in defender.level.routes] == [(104, 168)] * 2


def test_a_map_with_no_room_for_a_turret_says_so(defender):
    defender.press("4 F")
    defender.drag((2, 20))
    assert "no bare ground" in problems(defender)


def test_waves_are_added_changed_moved_and_deleted(defender):
    me, (first, second, third) = defender, defender.level.waves
    me.click_button("Waves")
    me.look()
    me.choose("Add a wave")
    me.click_at(next(w for w in me.dialog.widgets() if w.swatch.thing == "tesla").box.centre)
    click(me, "Add 5")
    me.press("2 Minus")
    me.look()
    me.press("Enter")
    added = ("tesla",) * 5 + ("fast",)
    assert me.level.waves == (first, second, added, third)
    me.choose(" 1")
    click(me, "Delete")
    me.choose("Add a wave")
    me.press("Escape Escape")
    assert (me.level.waves, me.dialog) == ((second, added, third), None)
    me.press("Ctrl+Z Ctrl+Z")
    assert me.level.waves == (first, second, third)


def test_a_mode_offers_its_own_settings_and_checks_them(defender):
    me = defender
    me.click_button("Settings")
    assert not {"Toughness", "Daily"} & set(me.choices())
    me.choose("Money")
    me.answer("lots")
    assert "from 0 to 9999" in me.dialog.error
    me.answer("500")
    me.choose("Turrets")
    me.press("Backspace Enter")
    me.choose("Theme")
    theme = me.choices()[2]
    me.choose(theme)
    me.choose("Done")
    assert dict(me.level.settings) == {"money": "500", "theme": theme}
    me.press("P")
    assert me.editor.trial.match.world.siege.money == 500


def test_a_new_arena_is_fair_and_is_played_against_a_bot(me):
    begin(me, "Versus")
    me.drag((2, 2))
    assert (me.tiles(22, 22, 2), problems(me)) == (["BB"], "")
    me.press("P")
    assert len(me.editor.trial.match.world.tanks) == 2


@pytest.mark.parametrize(("old", "new"), list(permutations(NAMES, 2)))
def test_a_level_changes_its_mode_and_lacks_at_most_a_route(me, old, new):
    level = in_mode(new_level("Yard", 20, 15, old), new)
    assert parse_level(format_level(level), draft=True) == level
    found = [problem.sentence for problem in check(level, CARTRIDGE).problems]
    assert found == ["A Defence level needs a route for the convoys."] * (new == "defence")


def test_a_change_of_mode_is_undone_whole(defender):
    before = defender.level
    defender.press("K")
    defender.choose("Mode")
    defender.choose("Expedition")
    assert (defender.level.routes, defender.editor.bench.brush.name) == ((), "Brick")
    defender.press("Ctrl+Z")
    assert defender.level == before


def test_a_mods_modes_objects_and_many_enemies_are_all_offered(sit_down):
    mod = CARTRIDGE.with_object(ObjectKind("flag", "Take it", "F", palette.RED))
    mod = mod.with_mode(GameMode("duel", "", has_queue=False, has_sides=True), lambda rules: rules)
    mod = mod.with_mode(replace(MODES["expedition"], name="trek"), lambda rules: rules)
    for letter in "abcdefghijklmnopqrstuvwxyz":
        mod = mod.with_enemy(TankKind(f"bug{letter}", palette.RED))
    me = sit_down(cartridge=mod)
    me.press("N Q Space")
    assert me.level.enemies[0] == "bugz"
    me.press("Escape Ctrl+Z")
    begin(me, "Trek")
    me.press("O Up")
    me.look()
    assert "flag" in {widget.swatch.thing for widget in me.dialog.widgets()}
    me.press("Escape")
    begin(me, "Duel")
    take(me, "Flag")
    me.drag((2, 2), (4, 2))
    assert me.level.objects == (MapObject("flag", 32, 16), MapObject("flag", 160, 176))
    me.drag((4, 2), button=3)
    assert me.level.objects == ()
