"""Checkers for `cues.py`."""

from course.kit import expect, fail, task
from game.sound import EFFECTS, JINGLES, Cue


def check(code, wanted, effects, jingle, advice):
    situation = f"A tick wants {wanted}."
    yours = list(code.choose_cues(list(wanted)))
    if not all(isinstance(cue, Cue) for cue in yours):
        fail(f"{situation} You returned {yours}.", "Return a `Cue` for each sound, not its name.")
    expected = [Cue(name) for name in effects] + ([Cue(jingle, True)] if jingle else [])
    expect(sorted(yours), sorted(expected), situation, advice)


@task("choose_cues")
def test_silence_and_one_effect(code):
    check(code, ["shot"], ["shot"], None, "An effect gives a `Cue` with its name.")
    check(code, [], [], None, "When nothing is wanted, return an empty list.")


@task("choose_cues")
def test_an_effect_plays_once(code):
    check(code, ["shot", "spawn", "shot"], ["shot", "spawn"], None, "Give each effect only once.")


@task("choose_cues")
def test_the_most_important_effects_are_kept(code):
    wanted = ["spawn", "wall_hit", "shot", "extra_life", "base_destroyed"]
    advice = "Keep `MOST_EFFECTS` effects: those that come first in `EFFECTS`, not in `wanted`."
    check(code, wanted, wanted[2:], None, advice)


@task("choose_cues")
def test_jingles_never_overlap(code):
    check(code, ["jingle_start"], [], "jingle_start", "A jingle's cue has `jingle=True`.")
    advice = "Of several jingles, keep only the one that comes last in `wanted`."
    check(code, ["jingle_victory", "jingle_title"], [], "jingle_title", advice)
    check(code, ["jingle_title", "jingle_victory"], [], "jingle_victory", advice)


@task("choose_cues")
def test_random_ticks(code, rng):
    for _ in range(60):
        wanted = rng.choices(rng.sample(EFFECTS, 5) + rng.sample(JINGLES, 3), k=rng.randint(0, 9))
        effects = sorted(set(wanted) - set(JINGLES), key=EFFECTS.index)[:3]
        jingle = next((name for name in reversed(wanted) if name in JINGLES), None)
        advice = "The most important effects, once each, and the last jingle as well."
        check(code, wanted, effects, jingle, advice)
