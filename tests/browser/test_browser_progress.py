"""The site remembers how far a reader has got, and never says more than her code has earned."""

import json
import re
import zipfile
from pathlib import Path

from course.browser.work import lay_out
from course.browser.zips import unpack
from course.curriculum.installed import COURSE
from course.submission import pack

from .reader import (
    LESSON_4,
    choose,
    choose_file,
    download,
    open_editor,
    play,
    press,
    put_work,
    see,
    settle,
    shows,
    solved,
    store_saves,
    stored,
    verdicts,
)

RELEASED = Path(__file__).with_name("released_storage.json")
"""What 1.0.0 stored for a reader who did stage 1, began stage 4, played a game and made a level."""


def test_a_loaded_zip_shows_everywhere_and_broken_code_loses_its_points(visit, site, tmp_path):
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        for path, text in solved(*COURSE.stages[:3]).items():
            archive.writestr(f"lessons/{path}", text)
    page = visit("")
    assert page.get_by_role("link", name="Start the course").is_visible()
    page.goto(site.url + f"lessons/{COURSE[1].folder}/")
    choose_file(open_editor(page), "Load a zip", tmp_path / "work.zip")
    shows(page, ".tk-foot", "Loaded stages 1, 2 and 3")
    assert "Stage 1 is done. On to stage 4" in settle(page)
    press(page, "Close")
    assert page.locator(".md-nav .tk-mark:visible").all_inner_texts() == ["✓"] * 3

    page.goto(site.url)
    assert re.search(r"3 of \d+ done · 35/", page.inner_text(".tk-progress"))
    assert "Done" in page.inner_text(".stages li >> nth=2")
    page.get_by_role("link", name="Continue with stage 4").click()
    page.wait_for_url(site.url + LESSON_4)

    page.goto(site.url + f"lessons/{COURSE[1].folder}/")
    assert "11/11" in page.inner_text(".tk-start")
    put_work(page, {f"{COURSE[1].folder}/motion.py": "oops"})
    assert "11/11" not in page.inner_text("body")
    page.goto(site.url)
    shows(page, ".tk-progress", "Your progress: 2 of")
    assert "of 6 tasks done" in page.inner_text(".stages li >> nth=0")
    page.close()


def test_the_zip_needs_no_python_and_is_the_one_that_tanks_submit_makes(visit, site, tmp_path):
    work = {
        f"{COURSE[4].folder}/boxes.py": "# привет\n",
        f"{COURSE[4].folder}/helper.py": "x = 1\n",
    }
    page = visit("")
    page.evaluate("window.Worker = undefined")
    put_work(page, work)
    made = download(page, "Download my work", tmp_path / "browser.zip")
    page.close()
    lay_out(work, COURSE.stages, tmp_path / "lessons")
    (tmp_path / "desktop.zip").write_bytes(pack(COURSE, tmp_path / "lessons"))

    def contents(path):
        with zipfile.ZipFile(path) as archive:
            return archive.comment, {file: archive.read(file) for file in archive.namelist()}

    assert contents(made) == contents(tmp_path / "desktop.zip")
    assert unpack("browser.zip", made.read_bytes()) == (work, [])


def test_all_that_the_first_release_stored_still_works(visit, site):
    released = json.loads(RELEASED.read_bytes())
    page = visit("play/")
    page.evaluate("(items) => Object.assign(localStorage, items) && 0", released["localStorage"])
    store_saves(page, released["saves"])

    choose(play(page), "High scores")
    see(page, "4321")
    page.keyboard.press("Escape")
    choose(page, "Options")
    see(page, "Reduced")
    page.keyboard.press("Escape")
    choose(page, "Replays")
    see(page, "Classic 1")
    page.keyboard.press("Escape")
    choose(page, "Level editor")
    see(page, "Untitled")
    page.keyboard.press("Control+o")
    choose(page, "fort.txt")
    see(page, "Fort")

    page.goto(site.url + LESSON_4)
    open_editor(page)
    assert "Your wiring.py does not run" not in settle(page)
    assert [*verdicts(page).values()][:3] == ["passed", "passed", "to do"]
    assert stored(page) == released["localStorage"][f"tanchiki/1/file/{COURSE[4].folder}/boxes.py"]
    assert "Ada's walls" in stored(page, f"{COURSE[4].folder}/wiring.py")
    assert "Backups (2)" in settle(page)
    assert page.evaluate("localStorage['tanchiki/1/hints/tiles_under']") == "2"
    press(page, "Preview")
    assert "Your own code: stages 1 and 4." in settle(page)
    assert "wiring.py, until" not in settle(page)
    see(page, "STAGE")
    page.close()
