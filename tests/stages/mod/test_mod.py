"""What can be checked of a game that could be anything. The teacher's rubric does the rest."""

import struct

from course.kit import fail, task
from game.engine.cartridge import USUAL_TITLE

LONGEST_TITLE = 46
FEWEST_LEVELS = 3
FEWEST_TILES = 20


@task("own_title")
def test_it_has_a_title(code):
    title = code.title()
    if not isinstance(title, str) or title.strip() in ("", USUAL_TITLE):
        fail(f"The title is {title!r}.", "Set your own with `using`, and return what that gives.")
    if len(title) > LONGEST_TITLE:
        fail(f"The title has {len(title)} characters.", "The screen has room for only 46.")


@task("own_enemy")
def test_a_new_enemy_can_be_fought(code):
    enemies = code.additions()["enemies"]
    if not enemies:
        fail("The game has no new enemy.", "Add a `TankKind` with a new name, by `with_enemy`.")
    code.play(200, -1, enemies[0])


@task("own_pick_up")
def test_a_new_pick_up_can_be_taken(code):
    pick_ups = code.additions()["pick_ups"]
    if not pick_ups:
        fail(
            "The game has no new pick-up.", "Add a `PickUpKind` with a new name, by `with_pick_up`."
        )
    for name, has_gift, _ in pick_ups:
        if not has_gift:
            fail(f"{name} has no gift.", "Give the function's name, with no () after it.")
    dropped = [name for name, _, weight in pick_ups if weight > 0]
    if not dropped:
        fail(f"No enemy will ever drop {pick_ups[0][0]}.", "Give it a `weight` above 0.")
    code.play(200, -1, "", dropped[0])


@task("own_rule")
def test_a_function_of_yours_is_a_rule(code):
    rules = code.rules()
    if not rules:
        fail(
            "The game's rules have no function of yours among them.",
            "Add a step, a hit handler or a `fits` test, or swap one. A painter is not a rule.",
        )
    if not any(rules):
        fail("Your rule is an empty function.", "Make it look at the world, and change something.")
    if all(_is_the_sketch(names) for names in rules if names):
        fail(
            "Your only rule is the lesson's `leave_slime`, which changes nothing in the game.",
            "Write a rule for your own idea: when this happens, that happens.",
        )


def _is_the_sketch(names):
    match names:  # Renaming the snail, the slime or the cells makes no new rule.
        case ["enemies", "kind", _, "state", _, _, "add", "cell_at", "box", "centre"]:
            return True
    return False


@task("own_rule")
def test_the_same_game_goes_the_same_way(code):
    _twice(code, "the training level", 200, -1, *code.additions()["enemies"][:1])


@task("own_sprite")
def test_there_is_a_picture_of_the_enemy(code):
    pictures, wanted = code.files(".png"), [f"{name}.png" for name in code.additions()["enemies"]]
    name = next((name for name in wanted if name in pictures), None)
    if name is None:
        fail(
            f"There is no {' or '.join(wanted)} beside mod.py.",
            "The picture needs the enemy's name, in small letters.",
        )
    start = pictures[name]
    if not start.startswith(b"\x89PNG") or len(start) < 24:
        fail(f"{name} is not a PNG inside.", "Renaming a file is not enough. Export it as a PNG.")
    width, height = struct.unpack(">II", start[16:24])
    if (width, height) != (16, 16):
        fail(f"{name} is {width} by {height} pixels.", "A tank's picture is 16 by 16.")


@task("own_sound")
def test_there_is_a_sound_that_is_used(code):
    sounds = code.files(".wav")
    if not sounds:
        fail("There is no WAV file beside mod.py.", "Make one. The lesson has a program that does.")
    for name, start in sounds.items():
        if (start[:4], start[8:12]) != (b"RIFF", b"WAVE"):
            fail(
                f"{name} is not a WAV inside.", "Renaming a file is not enough. Export it as a WAV."
            )
    if not any(code.is_played(name[:-4]) for name in sounds):
        fail(
            f"Nothing plays {' or '.join(sounds)}.",
            "Call `world.announce` with the file's name, without `.wav`.",
        )


@task("own_levels")
def test_three_levels_can_be_played(code):
    levels = code.levels()
    if len(levels) < FEWEST_LEVELS:
        fail(
            f"The game plays {len(levels)} of your levels, and it needs three.",
            "Is your folder a `GameMode`'s `levels`, and is each file named like 01-first.txt?",
        )
    for number, level in enumerate(levels):
        name = level["name"]
        if level["problems"]:
            fail(f"{name}: {level['problems'][0]}", "Mend that in the level's file.")
        if sum(letter != "." for row in level["rows"] for letter in row) < FEWEST_TILES:
            fail(f"{name} is nearly empty.", "Draw a map in it, of at least 20 tiles.")
        if level["rows"] in [other["rows"] for other in levels[:number]]:
            fail(f"{name} has the same map as an earlier level.", "Give each a map of its own.")


@task("ready_to_share")
def test_a_bot_can_play_every_level(code):
    for number, level in enumerate(code.levels()[:FEWEST_LEVELS]):
        _twice(code, level["name"], 150, number)


def _twice(code, where, *how):
    if code.play(*how) != code.play(*how):
        fail(
            f"A bot played {where} twice with the same seed, and the two games went differently.",
            "Replays would break. Does all chance come from `world.rng`, all time from "
            "`world.tick`, and all that you remember from `state`?",
        )
