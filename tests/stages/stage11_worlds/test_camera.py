"""What is in view, and moving the view."""

import pytest

from course.kit import expect, fail, task
from game.entities import Mover, PickUp
from game.geometry import Box, Point

VIEW = Box(100, 100, 200, 200)
FIELD = Box(0, 0, 600, 400)


def check_view(code, boxes, expected, advice, view=VIEW):
    things = [PickUp(name, box) for name, box in boxes.items()]
    given = list(things)
    situation = f"The view is {view}, and the things are {boxes}."
    yours = code.in_view(given, view)
    expect([getattr(thing, "kind", thing) for thing in yours], list(expected), situation, advice)
    if given != things or yours is given:
        fail(situation, "That is the world's own list. Leave it as it is, and return a new one.")


def at(x, y, size=16):
    return Box(x, y, size, size)


@task("in_view")
def test_what_is_far_away_is_left_out(code):
    boxes = {"a": at(150, 150), "b": at(500, 150), "c": at(150, 0)}
    check_view(code, boxes, "a", "Keep what overlaps the view, and nothing that is far outside it.")


@task("in_view")
def test_the_margin_counts_on_every_side(code):
    boxes = {"a": at(150, 77), "b": at(77, 150), "c": at(307, 160), "d": at(150, 307)}
    check_view(code, boxes, "abcd", "Each of these reaches into the margin round the view.")


@task("in_view")
def test_touching_the_margin_is_not_enough(code):
    boxes = {"a": at(150, 76), "b": at(76, 150), "c": at(308, 160), "d": at(150, 308)}
    check_view(code, boxes, "", "These only touch the margin, which is not overlapping it.")


@task("in_view")
def test_lower_things_come_later(code):
    boxes = {"a": at(110, 200), "b": at(200, 120), "c": at(150, 204, size=4)}
    check_view(code, boxes, "bca", "Sort by the bottom of each box, smallest first.")


@task("in_view")
def test_level_things_keep_their_order(code):
    boxes = {"b": at(200, 150), "c": at(120, 150), "a": at(160, 150)}
    check_view(code, boxes, "bca", "Things that are level keep the order they had.")


@task("in_view")
def test_things_of_any_size(code):
    boxes = {"a": at(150, 162, 4), "b": at(200, 150), "c": at(0, 0, 400), "d": at(120, 160, 4)}
    advice = (
        "Any overlap counts, and only the bottom of each box decides the order, whatever its size."
    )
    check_view(code, boxes, "dabc", advice)


@task("in_view")
def test_things_that_move_go_by_their_boxes(code):
    things = [Mover(at(150, 151)), Mover(at(180, 150)), Mover(at(77, 200))]
    for thing, (dx, dy) in zip(things, [(0, -2), (0, 2), (-2, 0)], strict=True):
        thing.shown = thing.previous = thing.box.shifted(dx, dy)
    boxes = [thing.box for thing in things]
    expect(
        [thing.box for thing in code.in_view(things, VIEW)],
        [boxes[1], boxes[0], boxes[2]],
        f"The view is {VIEW}. Three things are shown a little behind their boxes, {boxes}.",
        "Both what is kept and its order go by `box`, and not by `shown`.",
    )


@task("in_view")
def test_random_things(code, rng):
    for _ in range(10):
        view = Box(rng.randrange(60), rng.randrange(60), 80, 60)
        boxes = {name: at(rng.randrange(160), rng.randrange(140)) for name in "abcdef"}
        seen = [
            name
            for name, box in boxes.items()
            if -24 < box.x - view.x < 88 and -24 < box.y - view.y < 68
        ]
        seen.sort(key=lambda name: boxes[name].y)
        check_view(
            code,
            boxes,
            seen,
            "Those that overlap the view with its margin are kept, in the order of their bottoms.",
            view,
        )


def check_kept(code, view, field, corner, advice):
    expected = Box(*corner, view.w, view.h)
    expect(
        code.keep_on_map(view, field), expected, f"The view {view} on the field {field}.", advice
    )


@task("keep_on_map")
def test_a_view_on_the_map_stays(code):
    check_kept(code, Box(50.5, 70, 200, 100), FIELD, (50.5, 70), "This view need not move at all.")


@task("keep_on_map")
@pytest.mark.parametrize(("x", "y", "corner"), [(-30, 70, (0, 70)), (50, -0.5, (50, 0))])
def test_it_stops_at_the_left_and_the_top(code, x, y, corner):
    check_kept(code, Box(x, y, 200, 100), FIELD, corner, "Nothing before 0 may be in view.")


@task("keep_on_map")
@pytest.mark.parametrize(("x", "y", "corner"), [(450, 70, (400, 70)), (50, 390, (50, 300))])
def test_it_stops_at_the_right_and_the_bottom(code, x, y, corner):
    advice = "It is the view's far edge that has to stop at the field's, not its corner."
    check_kept(code, Box(x, y, 200, 100), FIELD, corner, advice)


@task("keep_on_map")
@pytest.mark.parametrize(
    ("field", "corner"), [(Box(0, 0, 120, 400), (-40, 70)), (Box(0, 0, 600, 99), (50, -0.5))]
)
def test_a_small_field_is_shown_in_the_middle(code, field, corner):
    advice = "Where the field is smaller than the view, their middles line up. Only on that axis."
    check_kept(code, Box(50, 70, 200, 100), field, corner, advice)


def on_map(start, size, length):
    return (length - size) / 2 if length < size else sorted([0, start, length - size])[1]


def random_view_and_field(rng):
    view = Box(rng.uniform(-90, 400), rng.uniform(-90, 400), 208, rng.choice([160, 208]))
    return view, Box(0, 0, 8 * rng.randint(15, 80), 8 * rng.randint(15, 80))


@task("keep_on_map")
def test_any_room_at_all_is_used(code):
    advice = "The field is wider than this view, if only just, so the view goes to its edge."
    check_kept(code, Box(-30, 70, 599.5, 100), FIELD, (0, 70), advice)


@task("keep_on_map")
def test_random_views(code, rng):
    for _ in range(30):
        view, field = random_view_and_field(rng)
        corner = on_map(view.x, view.w, field.w), on_map(view.y, view.h, field.h)
        check_kept(
            code,
            view,
            field,
            corner,
            "On each axis by itself, the view stays on the field or, if that is too small, is "
            "centred on it.",
        )


def check_follow(code, view, target, corner, advice, field=FIELD, mistakes=()):
    expect(
        code.follow_target(view, target, field),
        Box(*corner, view.w, view.h),
        f"The view {view}, whose centre is {view.centre}, follows {target} on the field {field}.",
        advice,
        mistakes=mistakes,
    )


@task("follow_target")
def test_a_view_on_its_target_stays(code):
    advice = "It is the view's centre that follows the target, and that is there already."
    check_follow(code, VIEW, Point(200, 200), (100, 100), advice)


@task("follow_target")
def test_it_goes_part_of_the_way(code):
    jumped = (Box(180, 84, 200, 200), "The view jumped the whole way. Go only EASING of it.")
    advice = "Move by EASING times the gap from the centre to the target, without rounding."
    check_follow(code, VIEW, Point(280, 184), (110, 98), advice, mistakes=[jumped])


@task("follow_target")
def test_it_stops_at_the_edge(code):
    advice = "This move would leave the field, so `keep_on_map` has to stop the view at the edge."
    check_follow(code, Box(4, 198, 200, 200), Point(8, 390), (0, 200), advice)


@task("follow_target")
def test_it_settles_gently(code):
    advice = "It goes EASING of the way, however small the gap is."
    check_follow(code, VIEW, Point(200.5, 199.5), (100.0625, 99.9375), advice)


@task("follow_target")
def test_a_view_on_its_target_is_kept_on_the_map_too(code):
    advice = "The view is on its target but off the field. `keep_on_map` applies in every tick."
    check_follow(code, Box(-60, 100, 200, 200), Point(40, 200), (0, 100), advice)


@task("follow_target")
def test_random_targets(code, rng):
    for _ in range(20):
        view, field = random_view_and_field(rng)
        target = Point(rng.uniform(0, field.w), rng.uniform(0, field.h))
        x = (7 * view.x + target.x - view.w / 2) / 8
        y = (7 * view.y + target.y - view.h / 2) / 8
        corner = on_map(x, view.w, field.w), on_map(y, view.h, field.h)
        advice = "The centre goes EASING of the way, unrounded, and the view ends up on the map."
        check_follow(code, view, target, corner, advice, field)
