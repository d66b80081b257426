"""Checkers for `run_loop` in `desktop.py`."""

import contextlib
from itertools import zip_longest

from course.kit import fail, faking_pygame, side_by_side, task
from course.kit.failures import same

from .fake_devices import Call, Devices, Frame, Runaway

EVENT_NAMES = ("KEYDOWN", "KEYUP", "MOUSEMOTION", "WINDOWRESIZED", "WINDOWCLOSE", "QUIT")
NOT_GIVEN = ("event.get", "event.poll", "event.pump", "display.flip", "display.update")
NEVER_CALLED = {
    "clock.tick": "Call `clock.tick` in every frame, or the loop runs as fast as it can.",
    "get_events": "Call the `get_events` that you are given, and not `pygame.event.get`.",
    "do_frame": "`do_frame` was not called. Every frame needs it, even one with no events.",
    "window.flip": "Nothing shows until you call `window.flip()`. Does it have its brackets?",
}


def frame(milliseconds, *names):
    import pygame

    escape = {"key": pygame.K_ESCAPE, "scancode": pygame.KSCAN_ESCAPE}
    events = [pygame.Event(getattr(pygame, n), escape if "KEY" in n else {}) for n in names]
    return Frame(milliseconds, events)


def written(value):
    """Write a call, or one of its arguments, as it would be typed."""
    import pygame

    if isinstance(value, Call):
        return f"{value.name}({', '.join(map(written, value.arguments))})"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, pygame.Event):
        return next((name for name in EVENT_NAMES if getattr(pygame, name) == value.type), "?")
    return f"{value:g}" if isinstance(value, float) else getattr(value, "__name__", repr(value))


def calls_by_the_rules(frames, frame_rate):
    calls = []
    for milliseconds, events in frames:
        calls += [Call("clock.tick", (frame_rate,)), Call("get_events")]
        calls += [Call("do_frame", (events, milliseconds * 0.001)), Call("window.flip")]
    return calls[:-2]  # The last frame ends at its QUIT.


def advice_on_arguments(wanted, made):
    if wanted.name == "clock.tick":
        return "Give `clock.tick` the `frame_rate` that you are given. Screens differ."
    (events, seconds), (your_events, your_seconds) = wanted.arguments, made.arguments
    if not same(your_events, events):
        return "`do_frame` takes this frame's whole list of events first, and then the seconds."
    if same(your_seconds, seconds * 1000):
        return "Those are milliseconds. `do_frame` takes seconds, and a second has 1000 of them."
    if your_seconds == 0:
        return (
            "The time came out as 0. A frame is a fraction of a second, and `//` drops fractions."
        )
    return "The time comes from what `clock.tick` returns in this frame. Not all frames are alike."


def advice_on(expected, yours, place, ran_away):
    """Name the likely cause of the first difference, which is at index `place`."""
    if place == len(expected):
        if ran_away:
            return (
                "The loop went on after QUIT. Do you compare the `type` of every event with "
                "`pygame.QUIT`? And then `return`: `break` leaves only the innermost loop."
            )
        return "After QUIT, return at once. Setting a flag would let the rest of the frame run."
    wanted = expected[place]
    if all(call.name != wanted.name for call in yours):
        return NEVER_CALLED[wanted.name]
    if place == len(yours):
        return "The loop ended before the player closed the window. Only QUIT ends it."
    made = yours[place]
    if made.name == wanted.name:
        return advice_on_arguments(wanted, made)
    if place and made.name == yours[place - 1].name:
        return (
            f"`{made.name}` is called twice in one frame. Call it once, keep any result in a "
            "variable, and see that it is not indented under a loop over the events."
        )
    return (
        f"`{wanted.name}` should come next. All four steps belong inside the loop, in the order of "
        "the docstring, whether the frame has no events or many."
    )


def expect_frames(code, frames, frame_rate=60):
    """Run the loop through `frames`, the last of which has a QUIT, and compare every call."""
    import pygame

    def not_started(*args, **kwargs):
        raise pygame.error("video system not initialized")

    devices, ran_away = Devices(frames), True
    try:
        with (
            faking_pygame(code, dict.fromkeys(NOT_GIVEN, not_started)),
            contextlib.suppress(Runaway),
        ):
            code.run_loop(
                devices.window, devices.clock, frame_rate, devices.get_events, devices.do_frame
            )
            ran_away = False
    except pygame.error as error:
        fail(
            f"pygame stopped your loop: {error}.",
            "Use the `window`, `clock` and `get_events` that you are given, and not "
            "`pygame.display` or `pygame.event`. To end the loop, just return.",
        )
    expected, yours = calls_by_the_rules(frames, frame_rate), devices.calls
    for place, (wanted, made) in enumerate(zip_longest(expected, yours)):
        if wanted and made and same(made, wanted):
            continue
        number = place // 4
        milliseconds, events = frames[number]
        columns = {}
        for title, calls in (("expected", expected), ("yours", yours)):
            lines = [*map(written, calls), "(returns)"][max(0, place - 4) : place + 1]
            columns[title] = "\n".join(lines) + ("  <--" if calls is yours else "")
        fail(
            f"The frame rate is {frame_rate}. In frame {number + 1} the clock gives {milliseconds} "
            f"milliseconds, and the events are {written(events)}. The calls so far end with:",
            advice_on(expected, yours, place, ran_away),
            picture=side_by_side(columns),
        )


@task("run_loop")
def test_two_frames_and_then_the_window_is_closed(code):
    expect_frames(code, [frame(20, "KEYDOWN"), frame(16, "KEYUP"), frame(17, "QUIT")])


@task("run_loop")
def test_a_frame_may_have_no_events_or_many(code):
    busy = frame(250, "KEYDOWN", "WINDOWCLOSE", "KEYUP")
    expect_frames(code, [frame(16), busy, frame(0), frame(17, "QUIT")], frame_rate=144)


@task("run_loop")
def test_quit_may_come_in_the_first_frame_and_among_other_events(code):
    expect_frames(code, [frame(16, "MOUSEMOTION", "QUIT", "KEYUP")])


@task("run_loop")
def test_any_frames(code, rng):
    def others():
        return rng.choices(EVENT_NAMES[:-1], k=rng.randint(0, 2))

    for length in (rng.randint(1, 5), rng.randint(15, 25)):
        frames = [frame(rng.randint(1, 2000), *others()) for _ in range(length)]
        frames.append(frame(16, *others(), "QUIT", *others()))
        expect_frames(code, frames, frame_rate=rng.randint(20, 240))
