"""Medals, runs that are left and resumed, Endless, and the Daily challenge."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.cli import main
from game.actions import Action
from game.browser.merging import add_parting_files, add_zip
from game.browser.parting import parting_files
from game.browser.saves import Saves
from game.challenges import daily
from game.challenges.endless import endless_level
from game.difficulty import DIFFICULTIES
from game.digest import digest
from game.engine.match import Match, new_players
from game.events import Event
from game.level import Mode
from game.levels import format_level, parse_level
from game.levels.playability import problems
from game.replays.recorder import Recorder, one_run_a_tick
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from game.scenes import Scene
from game.screens.run_kinds import ENDLESS_TABLE
from game.storage.records import RECORDS, Clear, Feat, Medal, Records
from game.storage.store import Store
from game.world import Outcome
from solutions.stage13_full_game.wiring import CARTRIDGE

from .seat import Seat

DAY = date(2027, 1, 4)
quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def stored():
    return Store(report=pytest.fail)


def table(name=Mode.CLASSIC):
    return [line.points for line in stored().scores.value.get(name, ())]


def begin(*labels):
    seat = Seat()
    seat.click("Play", *labels)
    return seat


def win(seat, after=30, points=500, losses=0):
    """End a Classic level in the players' favour, and stop on its tally."""
    seat.play(after, bots=False)
    world = seat.world
    world.queue, world.tanks = [], [player.tank for player in world.players if player.tank]
    world.players[0].score += points
    world.event_counts[Event.PLAYER_DESTROYED] += losses
    seat.play(bots=False)
    assert (seat.game.scene, world.outcome) == (Scene.TALLY, Outcome.WON)


def kit(seat):
    return [(each.lives, each.score, each.gun.stars) for each in seat.world.players]


def test_medals_only_rise_and_each_difficulty_has_its_best_time():
    medals = []
    for difficulty, after, losses in [
        ("hard", 50, 1),
        ("easy", 40, 0),
        ("hard", 20, 1),
        ("hard", 90, 0),
    ]:
        stored().set(difficulty=difficulty)
        seat = begin("Classic", "1")
        if seat.showing == "Question":
            seat.click("Yes, start")
        win(seat, after, losses=losses)
        medals.append(seat.game.playthrough.medal)
    assert medals == [Medal.BRONZE, Medal.SILVER, Medal.NONE, Medal.GOLD]
    assert {
        feat.difficulty: clear.ticks for feat, clear in stored().records.value.clears.items()
    } == {
        "hard": 80,
        "easy": 100,
    }
    seat = begin("Classic")
    seat.console.inputs.pointer = seat.game.screen.items()[0].box.centre
    seat.wait()
    assert "Best time 0:02" in seat.words()
    assert [seat.game.screen.medal(number) for number in (1, 2)] == [Medal.GOLD, Medal.NONE]


def test_a_finished_campaign_is_remembered():
    stored().reach(Mode.CLASSIC, 35)
    assert "✓ Finished" not in begin().words()
    seat = begin("Classic", "35")
    win(seat)
    seat.game.close()
    assert "✓ Finished" in begin().words()
    assert "✓ Finished on Normal" in begin("Classic").words()
    assert begin("Classic").game.screen.saved is None


@pytest.mark.parametrize("path", ["Classic/1", "Expedition/1", "Defence/1", "Endless/New run"])
def test_a_run_that_is_left_in_mid_level_resumes_at_that_very_tick(path):
    stored().set(players=2)
    mode, first = path.split("/")
    seat = begin(mode, first)
    seat.play(400)
    before = digest(seat.world)
    seat.tap("Escape")
    seat.click("Save and leave")
    assert seat.showing == "Title"

    stored().set(players=1, difficulty="hard")
    later = begin(mode)
    later.tap("Enter")
    later.wait(200)
    later.tap("Enter")
    assert (later.game.scene, digest(later.world)) == (Scene.PAUSED, before)
    assert not later.game.notices.waiting


def on_level_two():
    seat = begin("Classic", "1")
    seat.world.players[0].lives, seat.world.players[0].gun.stars = 4, 2
    win(seat, points=7000)
    seat.go_on()
    return seat


def test_closing_the_window_keeps_lives_stars_and_score_and_the_run_is_in_the_table_once():
    seat = begin("Classic", "1")
    seat.world.players[0].lives, seat.world.players[0].gun.stars = 2, 3
    win(seat, points=7000)
    seat.game.close()
    assert table() == [7000]

    later = begin("Classic", "Resume level 2")
    assert (later.world.level.number, kit(later)) == (2, [(2, 7000, 3)])
    win(later, points=1000)
    later.game.close()
    assert table() == [8000]


@pytest.mark.parametrize("how", ["lost", "given up", "replaced"])
def test_a_run_that_is_over_cannot_be_resumed(how):
    seat = on_level_two()
    seat.tap("Enter")
    assert begin("Classic").game.screen.saved
    if how == "lost":
        seat.world.base_destroyed = True
        seat.wait()
    elif how == "given up":
        seat.tap("Escape")
        seat.click("End game", "Yes, end it")
    else:
        begin("Classic", "1", "No, go back")
        assert begin("Classic").game.screen.saved
        begin("Classic", "1", "Yes, start")
    assert begin("Classic").game.screen.saved is None


def test_a_saved_run_that_no_longer_plays_out_starts_its_level_again():
    seat = on_level_two()
    seat.play(50)
    seat.world.players[0].lives = 9
    seat.game.close()
    later = begin("Classic", "Resume level 2")
    assert (later.world.tick, kit(later)) == (0, [(4, 7000, 2)])
    assert "other rules" in later.game.notices.waiting[0]


def test_a_damaged_saved_run_is_set_aside(home):
    on_level_two()
    (home / "runs" / "classic.replay").write_bytes(b"{")
    seat = begin("Classic")
    assert "classic.replay.damaged-1" in seat.game.notices.waiting[0]


def test_a_restart_costs_a_life_until_there_is_none_to_spare():
    seat = on_level_two()
    seat.tap("Enter")
    seat.world.players[0].lives -= 1
    for lives in (2, 1):
        seat.tap("Escape")
        seat.click("Restart level", "Yes, restart")
        assert kit(seat) == kit(begin("Classic", "Resume level 2")) == [(lives, 7000, 2)]
        seat.tap("Enter")
    seat.tap("Escape")
    seat.click("Restart level")
    assert (seat.showing, "none to spare" in seat.game.notices.waiting[0]) == ("Paused", True)


def test_a_partner_who_is_out_comes_back_for_the_next_level():
    stored().set(players=2)
    seat = begin("Classic", "1")
    seat.world.players[1].lives, seat.world.players[1].tank.health = 1, 0
    win(seat)
    assert seat.world.players[1].lives == 0
    seat.go_on()
    assert [(each.lives, bool(each.tank)) for each in seat.world.players] == [(3, True), (1, True)]


def test_endless_goes_on_to_new_fields_and_has_a_table_of_its_own():
    seat, fields = begin("Endless", "New run"), set()
    for _ in range(4):
        fields.add(seat.world.level.rows)
        win(seat)
        seat.go_on()
    assert (len(fields), seat.world.level.number) == (4, 5)
    seat.world.base_destroyed = True
    seat.play(bots=False)
    seat.go_on()
    seat.go_on()
    seat.click("Done", "Play again")
    assert (table(ENDLESS_TABLE), table(), stored().reached(Mode.CLASSIC)) == ([2000], [], 1)
    assert (seat.world.level.number, kit(seat)) == (1, [(3, 0, 0)])


@quick
@given(st.integers(0, 2**31), st.integers(1, 2000), st.dates())
def test_every_made_up_level_is_sound_and_survives_a_replay_file(seed, number, day):
    CARTRIDGE.insert()
    for level in (endless_level(seed, number), daily.daily_level(day)):
        assert problems(level, CARTRIDGE.reachable) == []
        assert parse_level(format_level(level)) == level


def test_a_days_challenge_never_changes():
    """Players' replays are checked against it."""
    year = "".join(format_level(daily.daily_level(DAY + timedelta(days))) for days in range(365))
    assert sha256(year.encode()).hexdigest()[:16] == "1df65f7a59a6f1cb"


def try_daily(ticks):
    seat = begin("Daily", "Play today's")
    seat.play(ticks)
    points = seat.world.players[0].score
    seat.game.close()
    assert points > 0
    return points


def test_the_best_try_of_a_day_is_kept_and_proves_its_score_elsewhere(home, capsys, monkeypatch):
    stored().set(players=2, difficulty="easy")
    stored().add_records(Records(days={DAY - timedelta(1): 100, DAY - timedelta(3): 100}))
    first, best, last = try_daily(450), try_daily(900), try_daily(450)
    assert first == last < best == stored().records.value.days[DAY]
    seat = begin("Daily")
    assert {"★ 2 days in a row", str(best)} <= set(seat.words())
    seat.click("Watch your best")
    seat.tap("9")
    seat.wait(100)
    assert {f"{best} points", f"✓ Proven for {DAY}"} <= set(seat.words())

    [path] = (home / "replays").glob("Best*")
    monkeypatch.setenv("TANCHIKI_HOME", str(home / "a friend"))
    assert main(["replay", str(path), "--check"]) == 0
    assert f"proves {best} points in the Daily challenge of {DAY}" in capsys.readouterr().out
    assert main(["replay", str(path), "--json"]) == 0
    proof = json.loads(capsys.readouterr().out)["daily"]
    assert proof == {"day": str(DAY), "points": best, "proven": True}


def test_a_daily_win_pays_once_for_speed_and_lives_and_nothing_scores_afterwards():
    seat = begin("Daily", "Play today's")
    win(seat, after=240, points=0)
    assert kit(seat) == [(3, 290 * 50 + 3 * 1000, 0)]
    seat.world.players[0].score += 100
    seat.game.playthrough.tick([])
    assert seat.world.players[0].score == stored().records.value.days[DAY] == 17_500


@pytest.mark.parametrize(
    ("cheat", "flaw"),
    [
        ("level", "level is not"),
        ("date", "level is not"),
        ("seed", "luck is not"),
        ("lives", "one new player"),
        ("gun", "one new player"),
        ("partner", "one new player"),
        ("easy", "one new player"),
        ("score", "does not play out"),
    ],
)
def test_a_replay_that_is_not_the_days_challenge_proves_nothing(tmp_path, capsys, cheat, flaw):
    CARTRIDGE.insert()
    text, players = format_level(daily.daily_level(DAY)), new_players(1 + (cheat == "partner"))
    edits = {"level": ("armour", "basic"), "date": (str(DAY), "2027-01-05")}
    level = parse_level(text.replace(*edits.get(cheat, ("", ""))))
    players[0].lives += cheat == "lives"
    players[0].gun.damage += cheat == "gun"
    difficulty = DIFFICULTIES["easy" if cheat == "easy" else "normal"]
    match = Match(CARTRIDGE, level, daily.daily_seed(DAY) + (cheat == "seed"), players, difficulty)
    recorder = Recorder(one_run_a_tick)
    recorder.watch(match)
    match.tick([Action()])
    [reel] = recorder.so_far()
    reel = reel._replace(scores=[9000]) if cheat == "score" else reel
    (tmp_path / "try.replay").write_bytes(REPLAY.encode(Replay(13, [reel])))
    assert main(["replay", str(tmp_path / "try.replay"), "--check"]) == 1
    assert flaw in capsys.readouterr().err


FEATS = st.builds(Feat, st.just("classic"), st.integers(1, 2), st.sampled_from(["easy", "hard"]))
SOME_RECORDS = st.builds(
    Records,
    st.dictionaries(FEATS, st.builds(Clear, st.integers(0, 9), st.booleans())),
    st.dictionaries(st.dates(DAY, DAY + timedelta(2)), st.integers(0, 9)),
)


@quick
@given(SOME_RECORDS, SOME_RECORDS)
def test_records_merge_alike_in_any_order_and_survive_their_file(one, two):
    both = one.merged(two)
    assert both == two.merged(one) == both.merged(one) == RECORDS.decode(RECORDS.encode(both))
    assert both.medal("classic", 1) == max(one.medal("classic", 1), two.medal("classic", 1))


def test_a_page_that_is_closed_keeps_its_run_and_its_daily_score():
    seat = on_level_two()
    seat.play(40)
    add_parting_files(parting_files(seat.game), stored())
    assert table() == [7000]
    assert digest(begin("Classic", "Resume level 2").world) == digest(seat.world)

    seat = begin("Daily", "Play today's")
    seat.play(450)
    add_parting_files(parting_files(seat.game), stored())
    assert stored().records.value.days == {DAY: seat.world.players[0].score}
    assert begin("Daily", "Watch your best").showing == "ProgramScreen"


def test_a_zip_brings_medals_endless_scores_and_the_run_that_has_got_further(home, monkeypatch):
    on_level_two().game.close()
    endless = begin("Endless", "New run")
    win(endless)
    endless.game.close()
    Store(pytest.fail, "mines").reach("survival", 3)
    theirs = Saves(home).zipped()

    monkeypatch.setenv("TANCHIKI_HOME", str(home.with_name("other")))
    stored().add_records(Records(days={DAY: 300}))
    endless = begin("Endless", "New run")
    win(endless, points=900)
    for _ in range(2):
        add_zip(theirs, "saves.zip", stored())
    records = stored().records.value
    assert (records.days, records.medal(Mode.CLASSIC, 1)) == ({DAY: 300}, Medal.SILVER)
    assert (table(ENDLESS_TABLE), table()) == ([500], [7000])
    assert (stored().reached("survival"), Store(pytest.fail, "mines").reached("survival")) == (1, 3)
    assert kit(begin("Classic", "Resume level 2")) == [(4, 7000, 2)]
    assert kit(begin("Endless", "Resume level 2")) == [(3, 900, 0)]
