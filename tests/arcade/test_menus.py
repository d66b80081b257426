"""The options, the controls, and menus under random input."""

from random import Random

import pytest

from game.actions import Binding, Button, Press
from game.desktop.offscreen import Offscreen
from game.engine.keys import KEY_NAMES, Controls
from game.geometry import Direction, Point
from game.level import Mode
from game.levels import format_level
from game.screens.controls import Slot, key_label
from game.screens.menu import Menu
from game.screens.page import Page
from game.storage.store import Store
from solutions.stage13_full_game.desktop import DESKTOP

from .seat import YARD, Seat


def rebind(seat, player, button, key):
    seat.click_at(Slot(Binding(player, button), pad=False).box.centre)
    seat.tap(key)
    seat.wait(5)


def test_player_twos_keys_can_be_changed_and_stay_changed():
    seat = Seat()
    seat.click("Controls")
    rebind(seat, 1, Button.LEFT, "J")
    rebind(seat, 1, Button.FIRE, "ControlRight")

    seat = Seat(level=YARD, players=2)
    seat.tap("Enter", "Left", "Enter")
    tank = seat.world.players[1].tank
    assert (tank.facing, seat.world.bullets) == (Direction.UP, [])
    seat.tap("J", "ControlRight")
    assert tank.facing is Direction.LEFT
    assert [bullet.owner for bullet in seat.world.bullets] == [tank]


def test_a_key_that_is_in_use_swaps_and_escape_cancels():
    seat = Seat()
    seat.click("Controls")
    rebind(seat, 1, Button.FIRE, "Space")
    assert [keys[Button.FIRE] for keys in seat.game.controls.keys] == ["Enter", "Space"]
    rebind(seat, 0, Button.UP, "Escape")
    assert (seat.showing, seat.game.controls.keys[0][Button.UP]) == ("ControlsPage", "W")
    seat.click("Restore defaults")
    assert seat.game.controls == Controls()


def test_a_key_that_is_held_while_it_changes_jobs_does_not_stick():
    seat = Seat(level=YARD)
    seat.tap("Enter", "Escape")
    seat.click("Options", "Keys and gamepads", "Space")
    seat.hold("D", 10)
    seat.tap("Escape", "Escape", "Escape")
    seat.wait(5)
    assert seat.world.players[0].tank.facing is Direction.UP


def test_a_pad_button_can_be_changed_without_pressing_itself():
    seat = Seat()
    seat.click("Controls")
    seat.click_at(Slot(Binding(1, Button.FIRE), pad=True).box.centre)
    seat.console.inputs.pad_buttons.append(1)
    seat.pad(Button.BUILD, Button.FIRE, player=1)  # Its old job, and then at once its new one.
    seat.wait(5)
    pad = seat.game.controls.pads[1]
    assert [pad[Button.FIRE], pad[Button.BUILD], pad[Button.PAUSE]] == [1, 0, 7]
    assert seat.game.controls.pads[0] == Controls().pads[0]
    seat.tap("Escape")
    assert seat.showing == "Title"


@pytest.mark.parametrize("seed", range(5))
def test_no_rebinding_locks_anyone_out_of_the_menus(seed):
    dice, seat = Random(seed), Seat()
    seat.click("Controls")
    for _ in range(30):
        key = dice.choice(["Up", "Down", "Left", "Right", "Enter", "Space", "Q", "P"])
        rebind(seat, dice.randrange(2), dice.choice(list(Controls().keys[0])), key)
    seat.tap("Escape", "Down", "Enter")
    assert seat.showing == "OptionsPage"
    assert Store(pytest.fail).settings.controls == seat.game.controls


def test_a_mouse_that_the_window_opens_under_chooses_nothing():
    seat = Seat()
    seat.console.inputs.pointer = Point(144, 115)
    seat.wait()
    seat.tap("Enter")
    assert seat.showing == "ModeChoice"


def test_every_key_has_a_label_of_its_own_that_fits():
    labels = {key_label(name) for name in KEY_NAMES.values()}
    assert len(labels) == len(KEY_NAMES)
    assert max(map(len, labels)) <= 11


def test_the_options_take_effect_and_are_kept():
    seat = Seat()
    seat.click("Options")
    seat.tap(*["Left"] * 12, "Down", "Down", "Enter", "Down", "Down", "Right")
    later = Seat(level=YARD)
    later.tap("Enter")
    later.frame()
    assert (later.game.volume, later.game.full_screen, later.world.calm) == (0, True, True)
    later.game.toggle_full_screen()
    assert not Seat().game.full_screen


def test_the_editor_opens_from_the_title_and_guards_unsaved_work():
    seat = Seat()
    seat.click("Level editor")
    seat.click_at(Point(100, 100))
    seat.wait()
    seat.game.ask_to_quit()
    assert (seat.showing, seat.game.finished) == ("EditorScreen", False)
    seat.tap("Down", "Enter")  # Throw the changes away.
    assert seat.game.finished


def test_leaving_the_editor_goes_back_to_the_title():
    seat = Seat()
    seat.click("Level editor")
    seat.game.screen.program.leave()
    seat.wait()
    assert (seat.showing, seat.game.finished) == ("Title", False)


def test_the_editors_work_is_rescued_if_the_game_is_stopped(home):
    seat = Seat()
    seat.click("Level editor")
    seat.click_at(Point(100, 100))
    seat.wait()
    assert seat.game.close()
    assert [path for path in home.rglob("*") if path.is_file()]


MENUS = [
    [],
    ["Play"],
    ["Play", "Classic"],
    ["Play", "Expedition"],
    ["Play", "Defence"],
    ["Play", "My levels"],
    ["Play", "How to play"],
    ["High scores"],
    ["Replays"],
    ["Replays", "game 0"],
    ["Controls"],
    ["Options"],
    ["Play", "Classic", "1", "pause"],
    ["Play", "Defence", "1", "pause"],
    ["Play", "Classic", "1", "pause", "End game"],
    ["Play", "Classic", "1", "pause", "End game", "Yes, end it"],
    ["Play", "Classic", "1", "pause", "End game", "Yes, end it", "Done"],
    ["Play", "Classic", "1", "pause", "Save and leave", "Play", "Classic"],
    ["Play", "Endless"],
    ["Play", "Daily"],
    ["Play", "Daily", "Play today's", "pause"],
    ["Play", "Classic", "1", "lose"],
]


def go_to(home, path):
    """Return a seat at a menu, with more levels and replays in the folder than fit on a page."""
    recorder = Seat(level=YARD, record=home / "replays" / "game 0.replay")
    recorder.play(60)
    recorder.game.close()
    (home / "levels").mkdir()
    for number in range(1, 12):
        (home / "levels" / f"{number}.txt").write_text(format_level(YARD)[: number * 20], "utf-8")
        (home / "replays" / f"game {number}.replay").write_bytes(b"{}")
    seat = Seat()
    for label in path:
        if label == "pause":
            seat.play(600)
            seat.tap("Escape")
        elif label == "lose":
            seat.play(bots=False)
        else:
            seat.click(label)
    seat.wait(15)  # A question takes no key at first.
    return seat


@pytest.mark.parametrize("path", MENUS, ids="/".join)
def test_every_button_can_be_reached_with_the_arrows(home, path):
    seat = go_to(home, path)
    menu = seat.game.screen
    if not isinstance(menu, Menu):
        assert seat.showing in ("ProgramScreen", "TallyScreen")
        return
    found, frontier = {menu.focus}, [menu.focus]
    while frontier:
        start = frontier.pop()
        for key in ("Up", "Down", "Left", "Right"):
            menu.focus = start
            if menu.focused.adjust and key in ("Left", "Right"):
                continue
            seat.tap(key)
            if menu.focus not in found:
                found.add(menu.focus)
                frontier.append(menu.focus)
    assert len(found) == len(menu.items())


@pytest.mark.parametrize("path", MENUS, ids="/".join)
def test_a_remembered_page_is_never_out_of_date(home, path):
    dice, seat = Random(str(path)), go_to(home, path)
    fresh = Offscreen(1, DESKTOP.cut_atlas)
    for _ in range(40):
        fumble(seat, dice)
        seat.wait()
        shown = seat.frame()
        if isinstance(seat.game.screen, Page):
            fresh.frame(lambda canvas: None)  # It forgets the pictures that a frame does not show.
            assert shown.get_buffer().raw == fresh.frame(seat.console.draw).get_buffer().raw


def fumble(seat, dice):
    console = seat.console
    match dice.randrange(12):
        case 0 | 1 | 2 | 3:
            name = dice.choice(["Up", "Down", "Left", "Right", "Enter", "Space"] * 2 + ["Escape"])
            seat.key(name, down=True)
            seat.key(name, down=False)
        case 4:
            seat.key(dice.choice([*KEY_NAMES.values(), "Ctrl+S", *"GVNP"]), dice.random() < 0.7)
        case 5:
            console.press(Press(dice.randrange(2), dice.choice(list(Button)), dice.random() < 0.6))
        case 6:
            console.inputs.pad_buttons.append(dice.randrange(300))
        case 7:
            console.inputs.text += dice.choice(["a", " ", "ß", "é\u0301", "\n", "😀", "\ud800"])
        case 8 | 9 | 10:
            console.inputs.pointer = Point(dice.uniform(-20, 300), dice.uniform(-20, 230))
            console.click(dice.choice([1, 1, 1, 1, 2, 3, 4]), dice.random() < 0.7)
        case _ if dice.random() < 0.2:
            console.lose_focus()


@pytest.mark.parametrize("path", MENUS, ids="/".join)
def test_random_input_breaks_nothing(home, path, seed=0):
    dice, seat = Random(f"{seed}{path}"), go_to(home, path)
    for step in range(300):
        for _ in range(dice.randint(1, 3)):
            fumble(seat, dice)
        seat.console.advance(dice.choice([0.01, 0.04, 0.2]))
        if step % 5 == 0:
            seat.frame()
    seat.game.close()
    # Whatever was stored can be read again.
    store = Store(report=pytest.fail)
    assert store.settings == seat.game.store.settings
    assert list(store.scores.value[Mode.CLASSIC]) == list(
        seat.game.store.scores.value[Mode.CLASSIC]
    )
