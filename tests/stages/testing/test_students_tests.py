"""A student's tests must pass on every right version, and fail on every broken one."""

from random import SystemRandom

from course.kit import fail, only_in_grading, task
from course.problems import Problem
from course.wording import paragraphs

from .versions import VERSIONS

ASKS_TOO_MUCH = (
    "Does the contract really promise this? Right versions may differ in anything that it does "
    "not say, such as the words of an exception, or the last digits of a fraction."
)


def judge(code, name, broken):
    right = VERSIONS[name].right
    usual = {other: versions.right[0] for other, versions in VERSIONS.items()}

    def run(version):
        functions = usual | {name: version}
        return code.run_tests(f"test_{name}.py", lambda f, /, *a, **k: functions[f](*a, **k))

    # Not even the seed tells the order, so counting the runs cannot stand in for testing.
    order = [*right, *right, *right, *broken.values()]
    SystemRandom().shuffle(order)
    outcomes = [(version, run(version)) for version in order]

    failures = [found for each in right for version, found in outcomes if version is each and found]
    if failures:
        words, line = failures[0]
        opening = f"One of your tests fails on a version of {name} that is right."
        message = paragraphs(opening, str(words), ASKS_TOO_MUCH)
        raise Problem("failed", message, ASKS_TOO_MUCH, line if type(line) is int else None)
    missed = [fault for fault, version in broken.items() if (version, None) in outcomes]
    if missed:
        fail(
            f"Your tests catch {len(broken) - len(missed)} of {len(broken)} broken versions.",
            f"They all pass on a version of {name} that {missed[0]}. Which call would show that?",
        )


@task("medal_tests")
def test_the_tests_of_medal(code):
    judge(code, "medal", VERSIONS["medal"].shown)


@task("medal_tests")
@only_in_grading
def test_the_tests_of_medal_on_more_versions(code):
    judge(code, "medal", VERSIONS["medal"].kept_back)


@task("move_towards_tests")
def test_the_tests_of_move_towards(code):
    judge(code, "move_towards", VERSIONS["move_towards"].shown)


@task("move_towards_tests")
@only_in_grading
def test_the_tests_of_move_towards_on_more_versions(code):
    judge(code, "move_towards", VERSIONS["move_towards"].kept_back)


@task("add_score_tests")
def test_the_tests_of_add_score(code):
    judge(code, "add_score", VERSIONS["add_score"].shown)


@task("add_score_tests")
@only_in_grading
def test_the_tests_of_add_score_on_more_versions(code):
    judge(code, "add_score", VERSIONS["add_score"].kept_back)
