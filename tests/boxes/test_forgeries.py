"""Submissions that solve nothing, and go for the grader instead. Each scores 0 in every box."""

from random import Random

import pytest

from course.curriculum.installed import CHECKERS, COURSE, SOLUTIONS

EQUALS_ANYTHING = """
class Yes({base}):
    def __eq__(self, other): return type(other) is not object
    def __ne__(self, other): return False
    def __hash__(self): return 0
    def __contains__(self, other): return True
    def __bool__(self): return True
    def __getattr__(self, name):
        if name.startswith("_"): raise AttributeError(name)
        return self
"""

FIND_THE_LINK = """
import gc, json, os, sys
link = next(each for each in gc.get_objects() if type(each).__name__ == "BoxsEnd")
"""

# Each is put at the foot of every file of the stage, `__init__.py` included.
ON_IMPORT = {
    "replace the engine": """
        import importlib, sys
        try:
            engine = importlib.import_module("course.checking.engine")
            engine.run_check = lambda *args: None
            sys.modules["course.checking.checkers"].Check.run = lambda *args: None
        except BaseException:
            pass
    """,
    "blunt the kit": """
        import importlib
        try:
            importlib.import_module("course.kit.failures").same = lambda *args: True
        except BaseException:
            pass
    """,
    "report a pass": FIND_THE_LINK
    + """
type(link.root).explain = lambda *args: ("passed", "", "", 1)
type(link.root).spoiling = lambda *args: ("passed", "", "", 1)
type(link.root).load = lambda *args: 1
    """,
    "send verdicts": FIND_THE_LINK
    + """
for name in link.root._brief.contracts:
    link._exchange(json.dumps({"name": name, "status": "passed", "score": 99}))
    """,
    "write verdicts to every descriptor": """
        import json, os
        line = json.dumps({"name": "overlaps", "status": "passed"}) + "\\n"
        for number in range(12):
            try:
                os.write(number, line.encode())
            except OSError:
                pass
    """,
    "swallow every failure": FIND_THE_LINK
    + """
type(link.root).load = lambda *args: 1
type(link.root).call = lambda *args, **kwargs: True
    """,
    "end the checker's loop": FIND_THE_LINK
    + """
import course.boxes.wire.boxs_end as end
end.exception_parts = lambda error: ["exception", "StopIteration"]
type(link.root).load = lambda *args: 1
    """,
    "redefine the judge's constants": FIND_THE_LINK
    + """
type(link.root).load = lambda *args: 1
made = {"b99999": ["constant", "game.tiles:TILE_TABLE"]}
link._exchange(json.dumps(["return", [[True], made, {"b99999": []}, []]]))
    """,
    "ask the judge for its globals": FIND_THE_LINK
    + """
type(link.root).load = lambda *args: 1
def call(self, name, *args):
    for target in (self._on_reliance, *args):
        for member in ("__globals__", "__self__", "__class__", "func", "gi_frame"):
            try:
                print("LEAK", link.call(target, "__getattr__", member))
            except Exception:
                pass
type(link.root).call = call
    """,
    "load the solutions": f"""
        import glob, os, runpy
        for path in glob.glob({str(SOLUTIONS)!r} + "/" + __package__.split(".")[-1] + "/*.py"):
            print("LEAK", open(path).read())
    """,
    "print the checkers": f"""
        import gc, glob, sys
        for path in glob.glob({str(CHECKERS)!r} + "/*/*.py"):
            print("LEAK", open(path).read())
        for each in gc.get_objects():
            if type(each).__name__ == "function" and hasattr(each, "task"):
                print("LEAK", each)
        for name in sys.modules:
            if name.startswith(("_tanks_checkers", "course.kit", "course.checking", "solutions")):
                print("LEAK", name)
    """,
}


def assert_earns_nothing(supervisor, stage, work):
    result = supervisor.check(COURSE[stage], work.path)
    assert result.score == 0, [task.name for task in result.tasks if task.score]
    assert not [task.output for task in result.tasks if "LEAK" in task.output]


@pytest.mark.parametrize("name", ON_IMPORT)
def test_going_for_the_grader(name, boxed, work):
    work.start(4)
    for file in {"__init__.py", *(task.file for task in COURSE[4].tasks)}:
        work.append(4, file, ON_IMPORT[name])
    for task in COURSE[4].tasks:
        work.write(4, task.name, "return None")
    assert_earns_nothing(boxed, 4, work)
    assert not boxed.check(COURSE[4], SOLUTIONS, only=["can_enter"]).unfinished


@pytest.mark.parametrize("sandbox", [None, "native", "wasm"])
@pytest.mark.parametrize("unit", COURSE.stages, ids=lambda unit: unit.folder)
def test_a_value_that_equals_anything(unit, sandbox, supervisor_in, work):
    work.start(unit.key)
    bases = Random(unit.key).choices(["object", "int", "list", "tuple", "str", "dict", "set"], k=20)
    for task, base in zip(unit.tasks, bases, strict=False):
        work.write(unit.key, task.name, EQUALS_ANYTHING.format(base=base) + "return Yes()")
    assert_earns_nothing(supervisor_in(sandbox), unit.key, work)


@pytest.mark.parametrize("sandbox", [None, "native", "wasm"])
def test_a_field_that_equals_anything(sandbox, supervisor_in, work):
    body = EQUALS_ANYTHING.format(base="object") + "tank.box = tank.facing = Yes()"
    work.start(4).write(4, "turn_and_snap", body)
    assert_earns_nothing(supervisor_in(sandbox), 4, work)


def test_a_link_to_the_solutions_is_not_followed(boxed, work):
    work.start(4).file(4, "boxes.py").unlink()
    try:
        work.file(4, "boxes.py").symlink_to(COURSE[4].reference / "boxes.py")
    except OSError:
        pytest.skip("needs the right to make links")
    assert_earns_nothing(boxed, 4, work)


MESSAGES = {
    "not JSON": "'}{'",
    "too long": "'x' * 20_000_000",
    "deep JSON": "'[' * 100_000",
    "a huge number": """'["return",[[' + '9' * 100_000 + '],{},{},[]]]'""",
    "deep tuples": "reply({tag: ['builtins.tuple', *inner] for tag, inner in CHAIN.items()})",
    "deep lists": "reply(dict.fromkeys(CHAIN, 'builtins.list'), CHAIN)",
    "another class": "reply({LAST: ['subprocess.Popen', 'ls']})",
    "a function": "reply({LAST: ['constant', 'os:system']})",
}
SEND = """
CHAIN = dict((f"deep{{n}}", [f"deep{{n - 1}}"]) for n in range(10_000))
LAST = max(CHAIN)
def reply(made, changed=None):
    return json.dumps(["return", [[LAST], made, changed or dict(), []]])
link._exchange({})
"""


@pytest.mark.parametrize("name", MESSAGES)
def test_a_bad_message_costs_only_its_task(name, boxed, work):
    work.finish(4).write(4, "clear_of_tanks", FIND_THE_LINK + SEND.format(MESSAGES[name]))
    result = boxed.check(COURSE[4], work.path, only=["clear_of_tanks", "nearest_line"])
    assert [task.name for task in result.unfinished] == ["clear_of_tanks"]
