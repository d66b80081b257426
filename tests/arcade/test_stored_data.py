"""Files that always open, and are never lost."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.actions import Action, Button
from game.errors import UserError
from game.geometry import Direction
from game.level import Mode
from game.replays.playback import Playback
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay, Run
from game.scores import Score
from game.storage.achievements import PROGRESS, SCORES
from game.storage.records import RECORDS, Medal
from game.storage.settings import SETTINGS, Settings
from game.storage.store import Store
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .seat import Seat

VERSION_1 = Path(__file__).parent / "version1"
"""Files that version 1 wrote. They must never be changed, and must always open."""

FORMATS = {
    "settings.json": SETTINGS,
    "progress.json": PROGRESS,
    "scores.json": SCORES,
    "records.json": RECORDS,
    "game.replay": REPLAY,
}
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def sample(name):
    return FORMATS[name].load(VERSION_1 / name)


def add(store, points):
    def edit(tables):
        return {**tables, Mode.CLASSIC: [*tables[Mode.CLASSIC], Score("A", points)]}

    store.scores.change(edit)


def saved_points():
    return [line.points for line in Store(pytest.fail).scores.value[Mode.CLASSIC]]


def test_a_version_1_replay_of_each_mode_still_reproduces():
    replay = REPLAY.load(VERSION_1 / "three-modes.replay")
    playback = Playback(replay, CARTRIDGE, TASKS.next_actions)
    playback.run_to_end()
    assert [reel.level.mode for reel in replay.reels] == list(Mode)
    assert playback.differing == []


def test_version_1_files_open_whole():
    chosen = sample("settings.json")
    assert chosen == Settings(
        3, True, True, Mode.DEFENCE, 2, "hard", ("ADA", "ЮРА"), chosen.controls
    )
    assert (chosen.controls.keys[1][Button.FIRE], chosen.controls.pads[1][Button.FIRE]) == ("M", 3)
    assert sample("progress.json") == {Mode.CLASSIC: 12, Mode.EXPEDITION: 3, Mode.DEFENCE: 1}
    assert sample("scores.json") == {
        Mode.CLASSIC: [Score("ЮРА", 48200, 12, "hard"), Score("ADA", 900, 1, "easy")],
        Mode.EXPEDITION: [],
        Mode.DEFENCE: [Score("ADA", 7000, 2, "normal")],
    }
    records = sample("records.json")
    assert (records.medal(Mode.CLASSIC, 1), [*records.days.values()]) == (Medal.GOLD, [22500])
    stage, [reel], _ = sample("game.replay")
    assert (stage, reel.level.name, reel.seed, reel.difficulty.name) == (13, "Yard", 7, "easy")
    assert [(each.lives, each.score, each.gun.stars) for each in reel.players] == [
        (2, 900, 1),
        (5, 0, 0),
    ]
    assert reel.runs == [
        Run((Action(Direction.UP, fire=True), Action()), 30),
        Run((Action(build=True, site=(3, 4)), Action(Direction.LEFT)), 1),
        Run((Action(Direction.RIGHT), Action(Direction.DOWN, True, True)), 59),
    ]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_is_the_same_file(name, encoding):
    form, text = FORMATS[name], (VERSION_1 / name).read_text(encoding="utf-8")
    again = form.decode(text.replace("\n", "\r\n").encode(encoding))
    assert form.encode(again) == form.encode(sample(name))


def test_a_name_that_is_too_long_is_cut_and_costs_no_scores():
    edited = (VERSION_1 / "scores.json").read_bytes().replace(b"ADA", b"ADA LOVELACE")
    assert SCORES.decode(edited)[Mode.DEFENCE] == [Score("ADA LOVELA", 7000, 2)]


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 5)
    | st.floats()
    | st.text(max_size=12)
    | st.from_regex(r"[0-9]:[UD-]F?B?(@-?[0-9]{1,5},[0-9])?/[L-]", fullmatch=True),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def places_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def read_or_refuse(form, data):
    try:
        value = form.decode(data)
    except UserError as error:
        assert str(error).endswith(".") and len(str(error)) < 500
        return
    assert form.encode(form.decode(form.encode(value))) == form.encode(value)
    if form is REPLAY:
        playback = Playback(value, CARTRIDGE, TASKS.next_actions)
        for _ in range(40):
            playback.tick()


@pytest.mark.parametrize("name", FORMATS)
@quick
@given(data=st.data())
def test_any_value_in_any_place_gives_a_result_or_a_message(name, data):
    fields = json.loads((VERSION_1 / name).read_bytes())
    places = list(places_in(fields))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(JSON)
    read_or_refuse(FORMATS[name], json.dumps(fields).encode())


@pytest.mark.parametrize("name", FORMATS)
@quick
@given(start=st.integers(0, 900), length=st.integers(0, 20), junk=st.binary(max_size=4))
def test_any_damage_to_the_bytes_gives_a_result_or_a_message(name, start, length, junk):
    good = (VERSION_1 / name).read_bytes()
    read_or_refuse(FORMATS[name], good[:start] + junk + good[start + length :])


SITES = st.none() | st.tuples(st.integers(-2, 1024), st.integers(-2, 1024))
ACTIONS = st.builds(
    Action,
    st.none() | st.sampled_from(Direction),
    st.booleans(),
    st.booleans(),
    SITES,
    st.sampled_from(["", "wave", "mortar"]),
)


@quick
@given(
    st.lists(st.builds(Run, st.tuples(ACTIONS, ACTIONS), st.integers(1, 9999)), max_size=5),
    st.integers(),
)
def test_any_actions_and_any_seed_survive_a_replay_file(runs, seed):
    reel = sample("game.replay").reels[0]._replace(runs=runs, seed=seed)
    [again] = REPLAY.decode(REPLAY.encode(Replay(13, [reel]))).reels
    assert (again.runs, again.seed) == (runs, seed)


@pytest.mark.parametrize("form", FORMATS.values(), ids=list(FORMATS))
def test_the_limits_are_kept(form):
    with pytest.raises(UserError, match="larger than the limit"):
        form.decode(b" " * (form.max_bytes + 1))
    with pytest.raises(UserError, match="brackets"):
        form.decode(b"[" * 100_000)
    with pytest.raises(UserError, match="not JSON"):
        form.decode(b"[" * 40_000)


def test_an_endless_replay_is_refused():
    endless = (VERSION_1 / "game.replay").read_bytes().replace(b"30:UF", b"999999999:UF")
    with pytest.raises(UserError, match="12 hours"):
        REPLAY.decode(endless)


@pytest.mark.parametrize("name", ["settings", "progress", "scores", "records"])
@pytest.mark.parametrize("why", ["damaged", "newer"])
def test_a_file_that_cannot_be_read_is_set_aside_and_reported(home, name, why):
    contents = f'{{"format": "tanchiki-{name}", "version": 2' + ("}" if why == "newer" else "")
    home.mkdir()
    for number in (1, 2):
        (home / f"{name}.json").write_text(contents, encoding="utf-8")
        seat = Seat()
        seat.click("High scores", "Back", "Play", "Classic", "Players")
        seat.frame()
        assert [
            f"{name}.json.{why}-{number}" in notice for notice in seat.game.notices.waiting
        ] == [True]
    assert [path.read_text(encoding="utf-8") for path in home.glob(f"*.{why}-*")] == [contents] * 2


def test_a_damaged_file_in_a_read_only_folder_is_reported_as_damaged(home, monkeypatch):
    def refuse(*args):
        raise OSError(errno.EACCES, "Permission denied")

    home.mkdir()
    (home / "scores.json").write_text("{", encoding="utf-8")
    with pytest.raises(UserError) as damage:
        SCORES.load(home / "scores.json", "scores.json")
    monkeypatch.setattr(Path, "rename", refuse)
    problems = []
    assert not Store(problems.append).scores.value[Mode.CLASSIC]
    assert problems == [f"{damage.value} It could not be set aside: Permission denied."]


def full_disk(*args):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_loses_nothing_and_is_caught_up_with_later(home, monkeypatch):
    problems = []
    store = Store(problems.append)
    add(store, 1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        add(store, 2)
    assert problems == ["scores.json cannot be saved: No space left on device."]
    assert (saved_points(), len(store.scores.value[Mode.CLASSIC])) == ([1], 2)
    assert not list(home.glob("*.tmp"))
    add(store, 3)
    assert saved_points() == [3, 2, 1]


def test_what_a_killed_game_left_behind_is_cleared_away_by_a_later_save(home, monkeypatch):
    store = Store(pytest.fail)
    with monkeypatch.context() as patch:  # As if killed: neither renamed nor removed.
        patch.setattr(Path, "replace", lambda *args: None)
        patch.setattr(Path, "unlink", lambda *args, **options: None)
        add(store, 1)
        add(store, 2)
    abandoned, being_written = home.glob("*.tmp")
    not_ours = home / ".notes.tmp"
    not_ours.touch()
    for path in (abandoned, not_ours):
        os.utime(path, (10**9, 10**9))
    add(store, 3)
    assert set(home.glob("*.tmp")) == {being_written, not_ours}


def test_a_folder_that_cannot_be_written_does_not_end_the_game(home):
    home.write_text("A file where the folder should be.", encoding="utf-8")
    seat = Seat()
    seat.click("Replays", "Back", "Play", "Classic", "Players", "1")
    seat.play(600)
    seat.tap("Escape")
    seat.click("End game", "Yes, end it")
    while seat.showing == "NameEntry":
        seat.click("Done")
    assert seat.showing == "FinalScores"
    assert seat.game.store.scores.value[Mode.CLASSIC]
    assert any("cannot be saved" in notice for notice in seat.game.notices.waiting)
    seat.game.close()


WRITER = """
import os, sys
from game.level import Mode
from game.scores import Score
from game.storage.store import Store

store = Store(report=sys.exit)
for points in sys.argv[1:]:
    if points == "die":
        os.fsync = lambda file: os._exit(9)
    line = Score("A", int(points) if points.isdigit() else 0)
    store.scores.change(lambda old: {**old, Mode.CLASSIC: [*old[Mode.CLASSIC], line]})
"""


def start_writer(*points):
    return subprocess.Popen([sys.executable, "-c", WRITER, *map(str, points)])


def test_games_running_at_once_keep_each_others_scores():
    writers = [start_writer(*range(first, 61, 3)) for first in (1, 2, 3)]
    assert [writer.wait(60) for writer in writers] == [0, 0, 0]
    assert saved_points() == list(range(60, 0, -1))


def test_games_running_at_once_keep_each_others_settings_and_progress():
    one, two = Store(pytest.fail), Store(pytest.fail)
    assert (one.settings, one.reached(Mode.CLASSIC)) == (two.settings, two.reached(Mode.CLASSIC))
    one.set(volume=1)
    one.reach(Mode.CLASSIC, 9)
    two.set(calm=True)
    two.reach(Mode.CLASSIC, 2)
    later = Store(pytest.fail)
    assert (later.settings, later.reached(Mode.CLASSIC)) == (Settings(volume=1, calm=True), 9)


def test_a_kill_during_a_write_loses_nothing_and_leaves_no_lock():
    assert start_writer(5, "die").wait(60) == 9
    add(Store(pytest.fail), 6)
    assert saved_points() == [6, 5]
