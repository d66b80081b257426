"""Versus as a player reaches it: the menus, a match, its replay, and the editor."""

from game.editor import brushes
from game.editor.workbench import Workbench
from game.geometry import Point
from game.levels import campaign, read_level
from game.levels.playability import problems
from game.replays.playback import Playback
from game.replays.replay_format import REPLAY
from game.replays.sides import Billing
from game.versus.ladder import LADDER
from game.versus.rounds import ROUND_TICKS
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .seat import Seat


def first_arena():
    CARTRIDGE.insert()
    return campaign("versus")[0]


def at_the_arenas():
    me = Seat()
    me.click("Play", "Versus")
    return me


def end_round(me, lives):
    """Run the clock out with these lives, and go on from the round's result."""
    me.tap("Enter")
    me.world.tick = ROUND_TICKS - 1
    for player, count in zip(me.world.players, lives, strict=True):
        player.lives = count
    me.wait(2)
    me.frame()
    me.play(bots=False)
    assert me.showing == "RoundResult"
    me.go_on()


def test_every_opponent_can_be_chosen_and_is_remembered():
    me, seen = at_the_arenas(), []
    for _ in range(len(LADDER) + 1):
        me.click("Opponent")
        seen.append(me.game.screen.focused.value.lower())
        me.frame()
    assert sorted(seen) == sorted([*LADDER, "friend"])
    me.click("Opponent", "Best of")
    settings = Seat().game.store.settings
    assert (settings.opponent, settings.rounds) == (
        "soldier",
        5,
    )


def test_two_wins_take_a_best_of_three_and_a_rematch_starts_afresh():
    me = at_the_arenas()
    me.click("A new arena")
    end_round(me, (3, 9))
    assert me.showing == "Intro" and me.world.players[1].state(Billing).wins == 1
    end_round(me, (3, 9))
    assert me.showing == "MatchResult"
    assert me.game.playthrough.wins(me.game.playthrough.winner) == "ROOKIE WINS"
    me.go_on()
    assert me.showing == "Intro" and me.game.playthrough.winners == []
    assert me.game.playthrough.bot == "rookie"


def test_a_match_of_draws_still_ends():
    me = at_the_arenas()
    me.click("1")
    for _ in range(3):
        end_round(me, (5, 5))
    assert me.showing == "MatchResult" and me.game.playthrough.winner is None
    me.frame()


def test_two_people_drive_a_tank_each():
    me = Seat(level=first_arena(), players=2)
    me.tap("Enter")
    before = [tank.box for tank in me.world.tanks]
    me.hold("Right", 8)
    assert [tank.box == box for tank, box in zip(me.world.tanks, before, strict=True)] == [1, 0]


def test_a_round_against_a_bot_is_kept_and_reproduces(home):
    me = at_the_arenas()
    me.click("Opponent", "2")
    me.play(bots=False)
    assert me.game.playthrough.winners == [1]
    [path] = (home / "replays").iterdir()
    playback = Playback(REPLAY.load(path), CARTRIDGE, TASKS.next_actions)
    playback.run_to_end()
    assert not playback.complaint
    assert playback.match.world.players[1].state(Billing).name == "Soldier"


def test_the_editor_copies_plays_and_saves_an_arena(home):
    me = Seat()
    me.click("Level editor")
    editor = me.game.screen.editor
    editor.filing.copy()
    me.tap(*["Down"] * [each.label for each in editor.dialog.choices].index("Versus"), "Enter")
    me.tap("Enter", "2", "Up", "Space", "P")
    me.wait(20)
    assert editor.trial.match.world.tanks[1].box[:2] != editor.bench.level.starts[1]
    me.tap("Escape", "Ctrl+S")
    me.frame()
    [path] = (home / "levels").iterdir()
    assert read_level(path) == editor.bench.level
    assert editor.bench.level.rows != first_arena().rows


def test_whatever_is_done_at_one_end_of_an_arena_is_done_at_the_other():
    bench = Workbench(first_arena())
    for brush, start, end in [
        (brushes.WATER, (0, 4), (0, 8)),
        (brushes.BASE, (12, 24), (20, 24)),
        (brushes.BASE, (4, 0), (12, 0)),
        (brushes.BASE, (12, 24), (12, 0)),
        (brushes.PLAYER_TWO, (16, 0), (24, 0)),
        (brushes.SPAWN, (4, 12), (0, 12)),
        (brushes.ERASER, (12, 12), (12, 12)),
    ]:
        before = bench.level
        bench.choose(brush)
        bench.cursor = start
        bench.press()
        bench.move_to(end)
        bench.release()
        assert bench.level != before or start == (12, 24)
        assert problems(bench.level, CARTRIDGE.reachable) == []
    assert bench.level.starts == (Point(0, 192), Point(192, 0))
    assert bench.level.spawns == (Point(0, 96), Point(192, 96))
