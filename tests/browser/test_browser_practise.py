"""The course, done in a lesson's editor on the built site."""

import json
import subprocess
import sys
import zipfile

import pytest

from course.checking.engine import check_stage
from course.curriculum.installed import COURSE
from course.curriculum.source import replace_body
from course.curriculum.starters import starter_files

from .reader import (
    LESSON_4,
    check,
    choose_file,
    download,
    hold,
    open_editor,
    press,
    put_work,
    see,
    settle,
    shows,
    solved,
    stored,
    until,
    verdicts,
    write,
)
from .rig import PHONE

STARTER = starter_files(COURSE[4])["boxes.py"]
WRONG = """cols = range(int(box.x // 8), int(box.right // 8) + 1)
rows = range(int(box.y // 8), int(box.bottom // 8) + 1)
print("<b>cols</b>", cols)
return [(col, row) for col in cols for row in rows]"""

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
    }
}"""


def answer(file):
    return (COURSE[4].reference / file).read_text(encoding="utf-8")


def with_body(body):
    return replace_body(STARTER, "tiles_under", body)


def press_chip(page, task):
    page.locator(".tk-chip", has_text=task).click()


@pytest.fixture(scope="module")
def warm(visit):
    page = open_editor(visit(LESSON_4))
    settle(page)
    return page


@pytest.fixture
def page(warm):
    """The editor with no work in it. Python stays loaded from one test to the next."""
    settle(warm)
    warm.evaluate("document.querySelector('.tk-preview:not([hidden]) button')?.click()")
    warm.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")
    return warm


def test_a_wrong_answer_is_explained_mended_previewed_reloaded_and_graded(visit, tmp_path):
    page = open_editor(visit(LESSON_4))
    write(page, "boxes.py", with_body(WRONG))
    said = check(page)
    (tmp_path / COURSE[4].folder).mkdir()
    (tmp_path / COURSE[4].folder / "boxes.py").write_text(with_body(WRONG), encoding="utf-8")
    [in_terminal] = check_stage(COURSE[4], tmp_path, only=["tiles_under"])
    assert "Is touching a tile the same as covering it?" in in_terminal.message
    assert " ".join(in_terminal.message.replace("`", "").split()) in " ".join(said.split())
    assert "<b>cols</b>" in said

    first, second, _ = COURSE[4].tasks[0].hints
    press(page, "Show a hint")
    assert first.replace("`", "") in settle(page)
    assert second.replace("`", "") not in settle(page)
    press(page, "Another hint")
    assert second.replace("`", "") in settle(page)

    press(page, "Preview")
    see(page, "STAGE")
    assert "Your own code: stage 4. The course's code" in settle(page)
    hold(page, "ArrowUp", "seen.words.includes('Not written yet:')")

    for file in ("boxes.py", "obstacles.py", "turning.py"):
        write(page, file, answer(file))
    assert "Stage 4 is done" in check(page)
    until(page, "!seen.words.includes('Not written yet:')")
    page.locator(".tk-screen").click()
    page.keyboard.press("g")
    hold(page, "ArrowLeft", "seen.tick > 0")
    page.keyboard.down("ArrowLeft")
    until(page, f"seen.tick > {page.evaluate('seen.tick') + 30}")
    assert page.evaluate("seen.x") == 64  # The steel beside the start stops the tank.
    hold(page, "ArrowUp", "seen.y < 190")

    page.reload()
    assert "7 of 7 tasks done" in page.inner_text(".tk-invitation")
    open_editor(page)
    assert set(verdicts(page).values()) == {"passed"}
    download(page, "Download my work", tmp_path / "class" / "Ada.zip")
    page.close()
    grade = ["grade", str(tmp_path / "class"), "--out", str(tmp_path / "out"), "--stages", "3-4"]
    subprocess.run([sys.executable, "-m", "course", *grade], check=True, capture_output=True)
    [student] = json.loads((tmp_path / "out" / "results.json").read_bytes())["students"]
    assert [stage["score"] for stage in student["stages"]] == [0, COURSE[4].points]


def test_each_task_opens_beside_its_section_ready_to_be_typed(page):
    press(page, "Write it: nearest_line")
    card = page.locator("[data-task=nearest_line]").bounding_box()
    editor = page.locator(".cm-editor").bounding_box()
    assert card["x"] + card["width"] <= editor["x"]
    assert 0 <= editor["y"] <= page.viewport_size["height"] - editor["height"]
    page.locator(".cm-focused").wait_for()
    page.keyboard.type("return 8")
    assert stored(page, "stage04_collisions/turning.py") == replace_body(
        starter_files(COURSE[4])["turning.py"], "nearest_line", "return 8"
    )
    press_chip(page, "tiles_under")
    page.keyboard.type("return []")
    assert stored(page) == with_body("return []")


def test_typing_goes_on_where_it_was_after_a_pass(page):
    write(page, "boxes.py", answer("boxes.py"))
    page.keyboard.press("ControlOrMeta+s")
    assert "tiles_under, overlaps passed" in settle(page)
    page.keyboard.type("# more")
    assert stored(page) == answer("boxes.py") + "# more"
    assert "not checked yet" in page.inner_text(".tk-score")


def test_tab_passes_through_the_editor_until_the_reader_types_in_it(page):
    def focus():
        return page.evaluate("document.activeElement.textContent")

    press_chip(page, "tiles_under")
    assert page.get_by_text("Esc and then Tab leaves").is_visible()
    page.get_by_role("tab").last.focus()
    for _ in range(2):
        page.keyboard.press("Tab")
    assert (focus(), stored(page)) == ("Check", None)
    for key in ("Shift+Tab", "x", "Tab"):
        page.keyboard.press(key)
    assert stored(page) == with_body("    x")
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    assert focus() == "Check"

    press(page, "Expand")
    page.get_by_role("button", name="Reset stage").focus()
    for _ in range(4):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('body, .tk-frame *')")
    press(page, "Back to the lesson")


def test_a_slip_in_the_wiring_is_named_by_check_and_stops_no_preview(page):
    slip = starter_files(COURSE[3])["wiring.py"] + "CARTRIDGE = CARTRIGE\n"
    own_slip = starter_files(COURSE[4])["wiring.py"] + "print(1 +)\n"
    put_work(page, solved(COURSE[3], COURSE[4]) | {f"{COURSE[3].folder}/wiring.py": slip})
    write(page, "wiring.py", own_slip)
    said = check(page)
    assert "Your wiring.py does not run" in said
    assert "print(1 +)" in said
    assert "is done" not in said
    frames = page.evaluate("seen.frames")
    press(page, "Preview")
    assert "The course's wiring.py, until yours runs: stages 3 and 4." in settle(page)
    until(page, f"seen.frames > {frames}")
    press(page, "Restore wiring.py")
    shows(page, ".tk-news", "Stage 4 is done")


@pytest.mark.parametrize("button", ["Check", "Preview"])
def test_a_change_to_the_games_own_class_does_not_outlive_the_code_that_made_it(page, button):
    put_work(page, solved(COURSE[4]))
    write(page, "boxes.py", "from game.geometry import Box\nBox.right = 0\n" + answer("boxes.py"))
    press(page, button)
    settle(page)
    write(page, "boxes.py", answer("boxes.py"))
    assert "Stage 4 is done" in check(page)


def test_pygame_is_said_to_need_the_desktop(page):
    write(page, "boxes.py", "import pygame\n" + with_body("return pygame.Rect(box)"))
    said = check(page)
    assert "needs the desktop" in said
    assert "ModuleNotFoundError" not in said


def test_an_endless_loop_is_stopped_at_its_line_and_typing_goes_on(page):
    endless = replace_body(answer("boxes.py"), "tiles_under", "while True: pass")
    write(page, "boxes.py", endless)
    page.keyboard.press("ControlOrMeta+Enter")
    page.keyboard.type("# typed meanwhile")
    assert "| while True: pass" in settle(page)
    assert verdicts(page)["tiles_under"] == "too slow"
    assert verdicts(page)["overlaps"] == "passed"
    assert stored(page) == endless + "# typed meanwhile"


def test_a_crash_in_the_preview_names_its_line(page):
    write(page, "boxes.py", "print('<i>hello</i>')\nlimit = 1 / 0\n" + STARTER)
    press(page, "Preview")
    cover = page.locator(".tk-cover", has_text="ZeroDivisionError")
    assert "2 | limit = 1 / 0" in cover.inner_text()
    write(page, "boxes.py", "print('<i>hello</i>')\n" + STARTER)
    press(page, "Start again")
    page.locator(".tk-preview pre", has_text="<i>hello</i>").wait_for()


def test_a_reset_keeps_a_backup_that_can_be_restored(page):
    write(page, "boxes.py", "# mine\n" + STARTER)
    page.get_by_role("button", name="Reset stage").dblclick()
    press(page, "Keep my code")
    assert stored(page) == "# mine\n" + STARTER
    press(page, "Reset stage")
    page.get_by_role("dialog").get_by_role("button", name="Start again").click()
    shows(page, ".tk-foot", "The starters are back")
    assert stored(page) is None
    assert "# mine" not in page.inner_text(".cm-content")
    page.locator(".tk-backups").evaluate("backups => backups.open = true")
    press(page, "Restore")
    settle(page)
    assert stored(page) == "# mine\n" + STARTER


def test_a_zip_is_loaded_and_its_stages_that_pass_are_previewed(page, tmp_path):
    write(page, "boxes.py", "# mine\n" + STARTER)
    write(page, "turning.py", "# kept")
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        for stage in (1, 2, 3, 4):
            files = starter_files(COURSE[stage])
            for task in COURSE[stage].tasks[: 1 if stage in (2, 4) else None]:
                if not task.needs_desktop:
                    files[task.file] = (COURSE[stage].reference / task.file).read_text(
                        encoding="utf-8"
                    )
            for name, text in files.items():
                archive.writestr(
                    f"lessons/{COURSE[stage].folder}/{name}", text.replace("\n", "\r\n")
                )
    choose_file(page, "Load a zip", tmp_path / "work.zip")
    page.get_by_text("Loaded stages 1, 2, 3 and 4").wait_for()
    assert "Backups (1)" in settle(page)
    assert stored(page) == answer("boxes.py")
    assert stored(page, "stage04_collisions/turning.py") == "# kept"
    press(page, "Preview")
    whose = "Your own code: stages 1, 3 and 4. The course's code, until yours passes its checks: "
    settle(page)
    assert page.inner_text(".tk-preview > p") == whose + "stage 2."

    (tmp_path / "broken.zip").write_bytes(b"PK not really")
    choose_file(page, "Load a zip", tmp_path / "broken.zip")
    page.get_by_text("broken.zip is damaged, or is not a zip").wait_for()
    note = page.locator(".tk-foot .tk-trouble").bounding_box()
    assert note["y"] + note["height"] <= page.viewport_size["height"]
    assert stored(page) == answer("boxes.py")
    assert "damaged" not in check(page)


def test_two_tabs_share_their_work_and_hints_but_not_their_carets(page, visit):
    press_chip(page, "tiles_under")
    other = open_editor(visit(LESSON_4, beside=page))
    write(page, "boxes.py", "# from the first tab")
    shows(other, ".cm-content", "# from the first tab")
    other.locator(".cm-content").focus()
    other.keyboard.press("ControlOrMeta+End")
    other.keyboard.type(", and the second")
    shows(page, ".cm-content", "# from the first tab, and the second")
    page.keyboard.press("ControlOrMeta+Home")
    page.keyboard.type("ab")
    shows(other, ".cm-content", "ab#")
    other.keyboard.type(".")
    shows(page, ".cm-content", "second.")
    page.keyboard.press("ControlOrMeta+z")
    assert stored(page) == "# from the first tab, and the second."

    for tab, label in ((page, "Show a hint"), (other, "Another hint"), (page, "Another hint")):
        press(tab, label)
    shows(other, ".tk-hint", "Hint 3 of 3")
    assert other.locator(".tk-hint").count() == 3
    assert not other.get_by_role("button", name="Another hint").is_visible()
    other.close()
    page.locator(".cm-content").focus()
    # A page hears nothing of its own changes to storage, like a tab that was asleep.
    page.evaluate("localStorage.setItem('tanchiki/1/file/stage04_collisions/boxes.py', '# unseen')")
    page.keyboard.type("!")
    assert "Backups (1)" in settle(page)
    assert "# unseen" in page.evaluate("JSON.stringify(localStorage)")


def test_full_storage_is_reported_and_loses_nothing(page, tmp_path):
    page.evaluate(FILL_STORAGE)
    write(page, "boxes.py", answer("boxes.py"))
    assert "storage is full" in page.inner_text(".tk-writing")
    press(page, "Reset stage")
    page.get_by_role("dialog").get_by_role("button", name="Start again").click()
    shows(page, ".tk-foot", "cannot store a backup")
    with zipfile.ZipFile(download(page, "Download my work", tmp_path / "work.zip")) as archive:
        assert archive.read(f"lessons/{COURSE[4].folder}/boxes.py").decode() == answer("boxes.py")
    page.evaluate("localStorage.clear()")
    check(page)
    assert "storage is full" not in page.inner_text(".tk-writing")
    assert stored(page) == answer("boxes.py")


def test_blocked_storage_is_reported_on_a_phone_where_the_editor_still_works(visit):
    block = """Object.defineProperty(Storage.prototype, "setItem", {value(key) {
        if (key.startsWith("tanchiki")) throw new DOMException("", "SecurityError");
    }})"""
    page = open_editor(visit(LESSON_4, PHONE, script=block))
    assert "storage is blocked" in page.inner_text(".tk-writing")
    write(page, "boxes.py", "x")
    page.get_by_role("button", name="=", exact=True).tap()
    page.get_by_role("tab", name="turning.py").tap()
    page.get_by_role("tab", name="boxes.py").tap()
    shows(page, ".cm-content", "x=")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.close()


def test_eating_memory_and_endless_recursion_are_named(page):
    greedy = "hoard = []\nwhile True: hoard.append(bytes(10**8))"
    text = replace_body(STARTER, "tiles_under", greedy)
    write(page, "boxes.py", replace_body(text, "overlaps", "return overlaps(b, a)"))
    check(page)
    press_chip(page, "tiles_under")
    assert "used too much memory" in settle(page)
    press_chip(page, "overlaps")
    assert "endless recursion" in settle(page)


def test_a_loop_that_python_cannot_stop_costs_only_its_own_task(page):
    stubborn = "while True:\n    try: sum(range(10**9))\n    except BaseException: pass"
    text = replace_body(answer("boxes.py"), "tiles_under", stubborn)
    write(page, "boxes.py", text)
    # The page's own time limit is run out by hand, which saves waiting for it.
    page.evaluate("""() => {
        const plain = setTimeout;
        window.setTimeout = (job, wait) => {
            const stuck = document.querySelector(".tk-state").textContent.includes("tiles_under");
            if (!(stuck && wait >= 10_000)) return plain(job, wait);
            window.setTimeout = plain;
            return plain(job, 0);
        };
    }""")
    check(page)
    assert verdicts(page)["tiles_under"] == "too slow"
    assert verdicts(page)["overlaps"] == "passed"
    assert stored(page) == text


def test_the_reference_passes_every_stage_and_plays_without_its_desktop_tasks(visit, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for unit in COURSE.stages:
            for path in unit.reference.glob("*.py"):
                if path.name != "desktop.py":
                    archive.write(path, f"lessons/{unit.folder}/{path.name}")
    page = open_editor(visit(f"lessons/{COURSE[13].folder}/"))
    choose_file(page, "Load a zip", tmp_path / "all.zip")
    page.get_by_text("Stage 13 is done").wait_for()
    assert verdicts(page)["play_cues"] == "needs the desktop"
    press(page, "Preview")
    assert "Your own code: stages 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 and 13." in settle(page)
    see(page, "High scores")
    page.close()


@pytest.mark.parametrize(
    ("first_line", "says"),
    [
        ("tank.stun += 1", "clear_of_tanks changes the stun of the Tank"),
        ("return not any(overlaps(box, other) for other in world.tanks)", "Did you mean its box?"),
        ("return Point(0, 0)", "from game.geometry import Point"),
    ],
)
def test_stray_changes_wrong_calls_and_missing_imports_are_explained(page, first_line, says):
    rest = "return not any(t is not tank and overlaps(box, t.box) for t in world.tanks)"
    obstacles = replace_body(answer("obstacles.py"), "clear_of_tanks", f"{first_line}\n{rest}")
    for file in ("boxes.py", "turning.py"):
        write(page, file, answer(file))
    write(page, "obstacles.py", obstacles)
    assert says in " ".join(check(page).split())
