"""Values cross whole and keep their identity, and no message can make the judge do more."""

import contextlib
import json
from collections import Counter, deque
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.boxes.wire.boxs_end import LentFunction
from course.boxes.wire.mirror import BOX, JUDGE, Mirror
from course.boxes.wire.vocabulary import Vocabulary
from course.kit import add_bullet, scene, steady
from course.runner.shared import Shared
from game.geometry import DIRECTIONS, Box, Direction
from game.kinds import BASIC
from game.tiles import BRICK, STEEL, Tile

MODULES = [
    f"game.{name}" for name in ["actions", "entities", "geometry", "kinds", "level", "terrain"]
]
MODULES += ["game.tiles", "game.world"]
VOCABULARY = Vocabulary(MODULES, with_pygame=False)
seeded = settings(derandomize=True, deadline=None, max_examples=150)


def pair():
    return [Mirror(VOCABULARY, side, lambda _: [], lambda _: object()) for side in (JUDGE, BOX)]


def send(sender, receiver, *values):
    return receiver.unpack(json.loads(json.dumps(sender.pack(values))))


numbers = st.integers(-(2**70), 2**70) | st.floats(allow_nan=False)
hashable = st.recursive(
    st.none() | st.booleans() | numbers | st.text() | st.binary() | st.sampled_from(DIRECTIONS),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3),
    max_leaves=5,
) | st.builds(Box, numbers, numbers, numbers, numbers)
values = st.recursive(
    hashable,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.tuples(inner)
        | st.sets(hashable, max_size=3)
        | st.lists(inner, max_size=3).map(deque)
        | st.dictionaries(hashable, inner, max_size=3)
        | st.lists(hashable, max_size=3).map(Counter)
    ),
    max_leaves=12,
)


@seeded
@given(values)
def test_a_value_arrives_equal_and_comes_back_as_itself(value):
    judge, box = pair()
    (copy,) = send(judge, box, value)
    assert copy == value and type(copy) is type(value)
    (back,) = send(box, judge, copy)
    assert back is value or isinstance(value, int | float)


@seeded
@given(st.lists(values, max_size=3), st.lists(values, max_size=3))
def test_a_change_deep_inside_an_argument_comes_back_and_can_be_undone(before, after):
    judge, box = pair()
    inner = list(before)
    (copy,) = send(judge, box, {"key": (1, [inner])})
    copy["key"][1][0][:] = after
    send(box, judge)
    assert inner == after
    judge.forget()
    assert inner == before


def test_text_that_looks_like_a_tag_stays_text():
    judge, box = pair()
    assert send(judge, box, [1], "j0", ("j0", "b0")) == [[1], "j0", ("j0", "b0")]
    assert send(box, judge, "j0", "b0") == ["j0", "b0"]


def test_a_steady_callback_is_asked_each_question_once_however_it_is_called():
    asked = []

    def ask(_target, _method, *args, **kwargs):
        asked.append(kwargs or args)
        return sum(*args, *kwargs.values())

    marks = steady(sum, likely=[(1, 2)]).steady
    total = LentFunction(SimpleNamespace(call=ask), "total", steady=marks)
    for _ in range(2):
        assert [total((1, 2)), total((3, 4)), total(of=(5, 6)), total([7])] == [3, 7, 11, 7]
    assert asked == [((3, 4),), {"of": (5, 6)}, ([7],), ([7],)]


def test_a_world_keeps_who_is_who():
    world = scene("^^ B\n^^ .")
    bullet = add_bullet(world, 0, 0, Direction.UP, world.tanks[0])
    judge, box = pair()
    (copy,) = send(judge, box, world)
    assert copy.bullets[0].owner is copy.players[0].tank is copy.tanks[0] is not world.tanks[0]
    assert copy.terrain.tiles[0][2].kind is BRICK

    copy.bullets.pop().alive = False
    copy.terrain.put(2, 0, Tile(STEEL))
    copy.tanks[0].health = True  # It equals the 1 that was there.
    send(box, judge)
    assert (world.bullets, bullet.alive, world.terrain.changed) == ([], False, {(2, 0)})
    assert world.terrain.tiles[0][2].kind is STEEL and world.tanks[0].health is True
    assert judge.pack([world])[1:3] == [{}, {}]


tags = st.builds("{}{}".format, st.sampled_from([JUDGE, BOX]), st.integers(0, 6))
names = st.sampled_from([*VOCABULARY.forms, "constant", "lent", "text", "builtins.eval"])
words = st.sampled_from(sorted(VOCABULARY.things)) | st.text(max_size=3)
parts = st.lists(tags | words | st.integers(0, 12) | st.lists(tags, max_size=2), max_size=7)


@settings(seeded, max_examples=400)
@given(
    made=st.dictionaries(tags, names | st.builds(lambda n, p: [n, *p], names, parts), max_size=4),
    changed=st.dictionaries(tags, parts, max_size=3),
    joined=st.lists(tags, max_size=3),
)
def test_no_packet_changes_what_the_judge_shares(made, changed, joined):
    shared = Shared(MODULES)
    judge, _ = pair()
    judge.pack([BASIC, BASIC.gun, DIRECTIONS, mine := [1]])
    with contextlib.suppress(Exception):  # That ends the box.
        judge.unpack(json.loads(json.dumps([[], made, changed, joined])))
    judge.forget()
    assert (shared.restore(), mine) == ([], [1])


def test_a_constant_cannot_be_changed():
    judge, _ = pair()
    (tag,), *_ = judge.pack([BASIC.gun])
    with pytest.raises((TypeError, AttributeError)):
        judge.unpack([[], {}, {tag: [9] * 6}, []])
