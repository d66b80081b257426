"""`tanks tournament`: reading a class, the pairings, the page, the gradebook, and carrying on."""

import csv
import json
import zipfile
from collections import Counter
from random import Random

import pytest

from course.arena.class_bots import read_bots
from course.arena.fights import Fight
from course.arena.league import SWISS_ROUNDS, League, Played
from course.arena.publishing import aliases, write_gradebook
from course.cli import main
from game.versus import ladder

SOLDIER = ladder.path_of("soldier").read_text(encoding="utf-8")
QUITTER = """
from game.actions import Action
def act(view):
    assert view.tick < {}, "<b>Secret</b>"
    return Action(view.me.facing, fire=True)
"""


def league_of(size):
    """Play a league in which the lower number nearly always wins."""
    dice, league, count = Random(size), League(size), Counter()

    def play(bookings):
        count["matches"] += len(bookings)
        for sides, _ in bookings:
            winner = int(sides[0] + dice.gauss(0, size / 10) > sides[1])
            yield Played(sides, Fight("", 0, winner, 1, "", (1, 1), ("", ""), 0), "")

    league.run(lambda bookings: list(play(bookings)))
    assert count["matches"] == league.total
    return league


@pytest.mark.parametrize("size", [2, 3, 7, 16])
def test_in_a_small_class_everyone_meets_everyone_from_both_ends(size):
    league = league_of(size)
    pairs = [(one, two) for one in range(size) for two in range(size) if one != two]
    assert sorted(match.sides for match in league.played) == pairs
    assert len(league.bracket[-1]) == 1


@pytest.mark.parametrize("size", [17, 30, 301])
def test_a_large_class_costs_no_more_for_each_bot_and_is_ranked_well(size):
    league = league_of(size)
    games = Counter(bot for match in league.played for bot in match.sides)
    legs = 2 if size < 100 else 1
    assert set(games.values()) <= {legs * SWISS_ROUNDS, legs * (SWISS_ROUNDS - 1)}
    misplaced = sum(abs(place - bot) for place, bot in enumerate(league.ranking)) / size
    assert misplaced < size / 10
    seeds = [sorted(map(league.ranking.index, tie.sides)) for tie in league.bracket[0]]
    assert seeds == [[0, 7], [3, 4], [1, 6], [2, 5]]


def test_aliases_never_run_out():
    assert len(set(aliases(1000, seed=1))) == 1000


def test_bots_are_found_in_a_canvas_download_and_copies_are_flagged(tmp_path):
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as work:
        work.writestr("lessons/stage04_collisions/boxes.py", "def overlaps(a, b): return True")
        work.writestr("lessons/bot/bot.py", QUITTER.format(1))
    with zipfile.ZipFile(download := tmp_path / "submissions.zip", "w") as archive:
        archive.write(tmp_path / "work.zip", "ann_101_9001_submission.zip")
        archive.writestr("bob_102_9002_my_tank.py", SOLDIER.replace("signposts", "arrows"))
        archive.writestr("cat_LATE_103_9003_bot-1.py", SOLDIER.encode("utf-16"))
        archive.writestr("dan_104_9004_boxes.py", "def overlaps(a, b): return True")
        archive.writestr("eve_105_9005_bot.py", SOLDIER + "\0")
    bots, _ = read_bots(download, tmp_path / "out", None)
    assert [bool(bot.source) for bot in bots] == [True, True, True, False, False]
    ann, bob, _, dan, eve = (" ".join(map(str, bot.student.flags)) for bot in bots)
    assert not ann and "ladder's soldier.py" in bob and "like cat (103)" in bob
    assert "no bot" in dan and "UTF-8" in eve


GROUPS = "groups:\n  Red Team: Ann Lee, Bob Roe\n  Blue: Cat Doe, Dan Poe\n"


@pytest.mark.parametrize(
    "files",
    [
        ["redteam_101_9001_bot.py", "blue_103_9003_bot.py", "evefox_105_9005_bot.py"],
        [
            f"{name}_{number}_assignsubmission_file/bot.py"
            for number, name in enumerate(
                ["Red Team-Ann Lee", "Red Team-Bob Roe", "Blue-Cat Doe", "Blue-Dan Poe", "Eve Fox"]
            )
        ],
    ],
    ids=["Canvas", "Moodle, with a copy for each member"],
)
def test_a_group_enters_once_under_its_own_name(tmp_path, files):
    (tmp_path / "class.yaml").write_text(GROUPS, encoding="utf-8")
    with zipfile.ZipFile(download := tmp_path / "submissions.zip", "w") as archive:
        for name in files:
            archive.writestr(name, QUITTER.format(1))
    blue, red, eve = sorted(read_bots(download, tmp_path / "cup")[0], key=lambda b: not b.members)
    assert (blue.student.label, blue.members) == ("Blue", ["Cat Doe", "Dan Poe"])
    assert (red.student.label, red.members) == ("Red Team", ["Ann Lee", "Bob Roe"])
    assert eve.source and not eve.members


@pytest.fixture
def klass(tmp_path):
    (folder := tmp_path / "class").mkdir()
    for name, ticks in {"Annabel": 60, "Bartholomew": 40, "=Cordelia": 0}.items():
        (folder / f"{name}.py").write_text(QUITTER.format(ticks), encoding="utf-8")
    (folder / "Desmond.py").write_text("# I ran out of time.", encoding="utf-8")
    return folder


def test_a_file_keeps_its_accents_as_a_mac_spells_them(klass, tmp_path):
    (klass / "Zoe\u0308.py").write_bytes(QUITTER.format(1).encode())
    last = read_bots(klass, tmp_path / "out")[0][-1]
    assert (last.student.name, last.source) == ("Zoë", QUITTER.format(1))


def test_a_gradebook_that_the_teacher_has_edited_is_set_aside(tmp_path):
    assert write_gradebook(tmp_path, [{"student": "Ann", "score": 40}]) == []
    assert write_gradebook(tmp_path, [{"student": "Ann", "score": 50}]) == []
    (tmp_path / "grades.csv").write_bytes(b"student,score\nAnn,99\n")
    [kept] = write_gradebook(tmp_path, [{"student": "Ann", "score": 60}])
    assert kept.read_bytes() == b"student,score\nAnn,99\n"
    assert b"Ann,60" in (tmp_path / "grades.csv").read_bytes()


def run(capsys, folder, out, *words):
    assert main(["tournament", str(folder), "--out", str(out), "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_wasm_tournament_ranks_hides_names_and_carries_on(klass, tmp_path, capsys):
    out = tmp_path / "out"
    report = run(capsys, klass, out, "--aliases", "--jobs", "1")
    assert (report["winner"], report["matches"], report["reused"]) == ("Annabel", 9, 0)
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    assert float(rows["Annabel"]["score"]) > float(rows["Bartholomew"]["score"]) > 0
    assert (rows["'=Cordelia"]["score"], rows["Desmond"]["score"]) == ("0", "")
    assert "line 4: AssertionError" in rows["Bartholomew"]["first_forfeit"]
    page = (out / "index.html").read_text(encoding="utf-8")
    assert rows["Annabel"]["shown_as"] in page
    assert not any(word in page for word in ("Annabel", "Cordelia", "Secret"))

    # As a kill leaves it: some matches missing, and one cut short.
    kept = sorted((out / ".tournament").glob("*.json"))
    kept[0].unlink()
    kept[1].write_text("{", encoding="utf-8")
    assert run(capsys, klass, out, "--aliases", "--jobs", "2") == report | {"reused": 7}
    assert (out / "index.html").read_text(encoding="utf-8") == page

    (klass / "Annabel.py").write_text(QUITTER.format(20), encoding="utf-8")
    again = run(capsys, klass, out, "--jobs", "1", "--seed", str(report["seed"]))
    assert (again["winner"], again["reused"]) == ("Bartholomew", 2)
    assert len(list((out / "matches").iterdir())) == 9


def test_it_refuses_a_folder_that_holds_something_else_and_a_class_of_one(klass, capsys):
    assert main(["tournament", str(klass), "--out", str(klass.parent)]) == 2
    assert "already holds something else" in capsys.readouterr().err
    assert main(["tournament", str(klass / "Annabel.py"), "--out", str(klass / "out")]) == 2
    assert "needs two bots" in capsys.readouterr().err
