"""A workshop and a project on the built site."""

from course.curriculum.installed import COURSE

from .reader import check, open_editor, press, put_work, see, settle, solved, verdicts, write


def test_a_workshop_is_checked_and_previewed(visit):
    unit = COURSE["w9"]
    page = open_editor(visit(f"lessons/{unit.folder}/"))
    assert unit.tasks[0].goal in check(page)
    assert "passed" not in verdicts(page).values()

    [(path, text)] = solved(unit).items()
    marked = text.replace(
        "draw_combos)", "lambda c, w: c.text('MINE', 0, 0, (9, 9, 9)), draw_combos)"
    )
    put_work(page, {path: marked})
    check(page)
    assert set(verdicts(page).values()) == {"passed"}
    press(page, "Preview")
    see(page, "MINE")
    assert "Your own code: workshop w9." in settle(page)


def test_bugs_are_hunted_and_tests_are_scored(visit):
    unit = COURSE["testing"]
    page = open_editor(visit(f"lessons/{unit.folder}/"))
    starter = (unit.starter / "shells.py").read_text(encoding="utf-8")
    write(page, "shells.py", f"{starter}\nprint('A CLUE')\n")
    words = check(page)
    assert "do not add up to 5" in words and "A CLUE" in words

    put_work(page, solved(unit))
    check(page)
    assert set(verdicts(page).values()) == {"passed"}

    write(page, "test_medal.py", "from rules import medal\ndef test_one(): assert medal(7000)\n")
    assert "of 5 broken versions" in check(page)
