"""`tanks arena`: the ladder, a student's bot in and out of the box, and bots that misbehave."""

import json

import pytest

from course.arena.entrants import entrant_named
from course.arena.fights import Fixture, arena_for, fight
from course.cli import main
from game.replays.replay_format import REPLAY
from game.versus import ladder

HEAD = "from game.actions import Action\nfrom game.geometry import Direction\n"
SOLDIER = ladder.path_of("soldier").read_text(encoding="utf-8")


@pytest.fixture
def arena(tmp_path, capsys):
    def run(source, *words, against="rookie"):
        (path := tmp_path / "mine.py").write_text(source, encoding="utf-8")
        assert main(["arena", str(path), against, "--matches", "1", "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def acting(*lines):
    return HEAD + "def act(view):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize("rung", [1, 2, 3])
def test_each_of_the_ladder_beats_the_one_below(rung):
    names = list(ladder.LADDER)
    pair = (entrant_named(names[rung]), entrant_named(names[rung - 1]))
    fights = [fight(Fixture(pair, arena_for(seed), seed)) for seed in range(4)]
    assert not any(any(each.forfeits) for each in fights)
    assert [each.winner for each in fights].count(0) >= 3
    assert fight(Fixture(pair, arena_for(0), 0)) == fights[0]


def test_the_json_adds_up_and_a_seed_repeats_a_match(capsys):
    main(["arena", "soldier", "Rookie", "--matches", "2", "--seed", "6", "--json"])
    both = json.loads(capsys.readouterr().out)
    main(["arena", "soldier", "rookie", "--matches", "1", "--seed", "7", "--json"])
    assert json.loads(capsys.readouterr().out)["matches"] == both["matches"][1:]
    one, two = both["bots"]
    assert (one["name"], two["name"], one["wins"]) == ("soldier", "rookie", two["losses"])
    assert one["wins"] + one["draws"] + one["losses"] == 2
    assert both["ticks"] == sum(each["ticks"] for each in both["matches"])


def test_a_recording_reproduces_and_has_the_thoughts_where_they_belong(tmp_path, capsys):
    path = tmp_path / "fight.replay"
    assert main(["arena", "rookie", "soldier", "--matches", "1", "--record", str(path)]) == 0
    assert "soldier wins, ahead since" in capsys.readouterr().out
    assert main(["replay", str(path), "--check"]) == 0
    [reel] = REPLAY.load(path).reels
    _, thought = reel.sides[1].thoughts[0]
    assert (thought.word, thought.target) == ("advance", reel.level.bases[1].centre)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["rooky", "rookie"], "Did you mean rookie?"),
        (["nowhere.py", "rookie"], "There is no bot file"),
        (["rookie", "rookie", "--watch", "--matches", "101"], "the limit is 100"),
        (["rookie", "rookie", "--level", str(ladder.path_of("rookie"))], "rookie.py"),
    ],
)
def test_bad_input_gets_a_sentence(words, said, capsys):
    assert main(["arena", *words]) == 2
    assert said in capsys.readouterr().err


def test_an_unboxed_bot_may_print_and_its_crash_names_the_line(arena):
    [match] = arena(acting("print('hello')", "return 1 / 0"), "--unboxed")["matches"]
    assert match["forfeits"] == ["It crashed on line 5: ZeroDivisionError: division by zero.", ""]


def test_a_bot_plays_the_same_match_in_the_wasm_box_as_outside(arena, tmp_path):
    boxed = arena(SOLDIER, "--record", str(tmp_path / "boxed.replay"))
    assert boxed == arena(SOLDIER, "--unboxed", "--record", str(tmp_path / "plain.replay"))
    assert boxed["bots"][0]["wins"] == 1
    assert (tmp_path / "boxed.replay").read_bytes() == (tmp_path / "plain.replay").read_bytes()


MISBEHAVIOUR = {
    "loops": (acting("while True: pass"), "fuel"),
    "loops as it loads": ("while True: pass", "fuel"),
    "always thinks too long": (acting("sum(range(10**6))", "return Action()"), "fuel"),
    "waits for the clock": (acting("import time", "while time.time() < 1: pass"), "stands still"),
    "crashes": (acting("return view.enemy.nose"), "line 4: AttributeError"),
    "exits": (acting("raise SystemExit"), "SystemExit"),
    "exits hard": (acting("import os", "os._exit(0)"), "exiting"),
    "recurses": (acting("return act(view)"), "RecursionError"),
    "sleeps": (acting("import time", "time.sleep(1000)"), "sleeping"),
    "hoards": ("heap = []\n" + acting("heap.append(bytes(10**7))", "return Action()"), "memory"),
    "floods": (acting("print('x' * 50_000)", "return Action()"), "printed more than"),
    "returns nothing": (acting("Action()"), "`return` missing"),
    "returns a word": (acting("return Action('up')"), "Direction.UP"),
    "has no act": (HEAD, "no function called `act`"),
    "has a typo": ("def act(view)\n    pass", "syntax error on line 1"),
    "imports the ladder": ("from game.versus.ladder.champion import act", "but its ladder"),
    "imports the solutions": ("import solutions", "No module named"),
    "reads a file": (f"open({str(ladder.path_of('champion'))!r})", "line 1"),
}


@pytest.mark.parametrize(("source", "said"), MISBEHAVIOUR.values(), ids=MISBEHAVIOUR)
def test_in_the_wasm_box_a_bot_that_misbehaves_forfeits(arena, source, said):
    [match] = arena(source)["matches"]
    assert match["winner"] == 1 and match["forfeits"][1] == ""
    assert said in match["forfeits"][0]


def test_the_wasm_box_has_no_clock_and_no_luck_of_its_own(arena):
    source = acting(
        "import os, random, time",
        "raise ValueError(time.time(), time.perf_counter(), os.urandom(4), random.random(), "
        "random.Random().random(), set(Direction))",
    )
    [match] = (report := arena(source))["matches"]
    assert "ValueError: (0.0, 0.0" in match["forfeits"][0]
    assert report == arena(source)


def test_what_a_bot_changes_in_the_wasm_box_changes_nothing_outside(arena):
    meddling = "import game.versus.rounds as rules\nrules.LIVES = 99\n" + acting(
        "view.enemy = view.rows = view.my_base = None", "return Action()"
    )
    assert arena(meddling) == arena(acting("return Action()"), "--unboxed")


def test_every_build_of_the_wasm_box_hashes_a_string_alike(arena):
    [match] = arena("raise ValueError(hash('a'), list({'a', 'b', 'c', 'd'}))")["matches"]
    assert "(-468864544, ['a', 'c', 'b', 'd'])" in match["forfeits"][0]


OWN_OBJECTS = """
import dataclasses, enum, random
class Node:
    def __init__(self, name): self.name = name
class Mixin: pass
class Pair(Mixin, tuple): pass
class Mood(Mixin, enum.Enum): CALM = 1
@dataclasses.dataclass(frozen=True, slots=True)
class Spot: x: int
assert len({Pair((1, 2)), Pair((1, 2)), (1, 2), Spot(1), Spot(1), Mood.CALM, Mood(1)}) == 3
random.seed()
nodes = {Node(name) for name in range(8)}
ids = [id(Node(0)) for _ in range(3)]
raise ValueError([node.name for node in nodes], ids, random.random(), random.Random().random())
"""


def test_in_the_wasm_box_or_out_a_bots_own_objects_and_dice_are_the_same(arena):
    [match] = (report := arena(OWN_OBJECTS))["matches"]
    assert "ValueError: ([0, 1, 2, 3, 4, 5, 6, 7], [9, 10, 11], 0." in match["forfeits"][0]
    assert report == arena(OWN_OBJECTS, "--unboxed")
