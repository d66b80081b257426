"""Each gives one parser one spoilt input. It may take it, or refuse it with a `UserError`."""

import contextlib
import json
import shutil
from functools import cache
from pathlib import Path

from course.boxes.wire.judges_end import JudgesEnd
from course.boxes.wire.link import Stopped
from course.boxes.wire.mirror import BOX, Mirror
from course.boxes.wire.vocabulary import Vocabulary
from course.curriculum.installed import COURSE, ROOT
from course.grading.intake.class_file import read_class_file
from course.kit import add_bullet, scene
from course.packs import adding, exporting
from course.packs.pack import read_pack
from course.problems import Problem
from course.runner.shared import Shared
from game.digest import digest
from game.errors import UserError
from game.geometry import Direction
from game.replays.playback import Playback
from game.replays.replay_format import REPLAY
from game.replays.sides import Billing, Thought
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .spoiling import spoil_bytes, spoil_json, spoil_text

MODULES = [f"game.{name}" for name in ("actions", "entities", "geometry", "kinds", "level")]
MODULES += ["game.terrain", "game.tiles", "game.world"]
EXAMPLE = ROOT / "course" / "packs" / "example"
RELEASED = Path(__file__).parents[1] / "arcade" / "version1"
CLASS = """\
students:
  - José García: jg, 101
  - Max Roe
packs: []
late: 10% a day, at most 50%
assignments:
  week4:
    stages: 3-4, w4
    seed: 7
    weight: 20
    due: 2027-02-15 17:00
    extensions:
      Max Roe: 2 days
      jg: 20.2.2027
    excused: Red
    drop: overlaps
    skip desktop: yes
    groups:
      Red: jg; Max Roe
    rubric:
      Style: 3
"""


class ScriptedBox:
    def __init__(self, reply):
        self.exchange = reply

    def give_up(self, problem):
        raise Problem(problem.status, problem.message)  # A shared one hoards its tracebacks.


@cache
def _shared():
    return Vocabulary(MODULES, with_pygame=False), Shared(MODULES)


def box_message(rng, folder):
    """A box may raise what it likes. But nothing of the judge's is changed for good."""
    vocabulary, shared = _shared()
    world = scene("^^ B\n^^ .")
    add_bullet(world, 0, 0, Direction.UP, world.tanks[0])
    before = digest(world)
    inside = Mirror(vocabulary, BOX, lambda _: ["exception", "KeyError", "x"], lambda _: object())
    said = []

    def reply(line):
        if said:
            return '["return", [[null], {}, {}, []]]'
        *_, copy, function = inside.unpack(json.loads(line)[1])
        copy.bullets.pop().alive = False
        result = [{(1, "a"): {2.5}}, range(3), b"x", copy.tanks[0].box.shifted(1, 0)]
        options = {"return": [result], "raise": [KeyError()], "call": [function, "", "", result]}
        verb = rng.choice(list(options))
        message = json.dumps([verb, inside.pack(options[verb])])
        said.append(spoil_json(message, rng, [*vocabulary.forms, "lent", "constant", "text"]))
        return said[0]

    judge = JudgesEnd(ScriptedBox(reply), vocabulary)
    with contextlib.suppress(Problem, Stopped, Exception):
        judge.call(None, "task", world, lambda value: value)
    judge.mirror.forget()
    assert said and (shared.restore(), digest(world)) == ([], before), said


def class_file(rng, folder):
    (folder / "class.yaml").write_bytes(spoil_text(CLASS, rng).encode())
    for assignment in read_class_file(folder / "class.yaml", COURSE).assignments:
        assignment.policy.encode()


def teachers_pack(rng, folder):
    home = shutil.copytree(EXAMPLE, folder / "pack", ignore=shutil.ignore_patterns("__pycache__"))
    path = home / rng.choice(["pack.toml", "pack.toml", *sorted(home.glob("*/*.py"))])
    path.write_bytes(spoil_text(path.read_text(encoding="utf-8"), rng).encode())
    exporting.students_files(read_pack(home, COURSE))


@cache
def _students_copy():
    return exporting.students_files(read_pack(EXAMPLE, COURSE))


def students_pack(rng, folder):
    files = dict(_students_copy())
    name, way = rng.choice(sorted(files)), rng.randrange(4)
    if way == 0:
        files["pack.json"] = spoil_json(files["pack.json"], rng).encode()
    elif way == 1:
        files[name] = spoil_text(files[name].decode(), rng).encode()
    elif way == 2:
        files[spoil_text(name, rng).replace("\0", "") or "x"] = files[name]
    data = exporting.zipped(files)
    files = adding.unzipped("pack.zip", spoil_bytes(data, rng) if way == 3 else data)
    adding.add(files, folder / "lessons", COURSE, "Ann Lee")


@cache
def _replays():
    """One for each mode, cut short, and with all that a Versus round adds."""
    CARTRIDGE.insert()
    whole = REPLAY.decode((RELEASED / "three-modes.replay").read_bytes())
    sides = [Billing("Ann", 1, 2, [(3, Thought("hunt", (8, 8), ((1, 2),)))])]
    reels = [reel._replace(runs=reel.runs[:5], sides=sides) for reel in whole.reels]
    return [REPLAY.encode(whole._replace(reels=[reel])) for reel in reels]


def replay(rng, folder):
    data = spoil_json(rng.choice(_replays()), rng).encode()
    CARTRIDGE.insert()
    playback = Playback(REPLAY.decode(data), CARTRIDGE, TASKS.next_actions)
    for _ in range(20):
        playback.tick()


PARSERS = {
    each.__name__: each for each in (box_message, class_file, teachers_pack, students_pack, replay)
}


def takes(name, rng, folder):
    """Return whether the input was accepted."""
    try:
        PARSERS[name](rng, folder)
    except UserError:
        return False
    except OSError as error:
        if error.filename is None:  # With one, `tanks` names the file and the reason.
            raise
        return False
    return True
