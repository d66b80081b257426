"""A teacher marks on the class page, saves, and finds the marks in the next run."""

import json
import shutil
import threading
from pathlib import Path

import pytest

from course.cli import main
from course.curriculum.installed import COURSE
from course.grading.trying_mods import ModServer

from .reader import see
from .rig import DESKTOP, PHONE, serving

CLASS = "students: Ann, Bob\nassignments:\n  out:\n    stages: 4\n    rubric: {Reads well: 3}\n"


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_marks_entered_on_the_page_reach_the_next_run(browser, tmp_path, monkeypatch, device):
    from playwright.sync_api import expect

    downloads, out, unit = tmp_path / "Downloads", tmp_path / "out", COURSE[4]
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: downloads)
    shutil.copytree(unit.reference, tmp_path / "class" / "Ann" / unit.folder)
    (tmp_path / "class.yaml").write_text(CLASS, encoding="utf-8")

    def grade():
        assert main(["grade", str(tmp_path / "class"), "--out", str(out), "--no-sandbox"]) == 0
        return json.loads((out / "results.json").read_bytes())["students"]

    def save():
        with page.expect_download() as saved:
            page.locator("dialog .save").click()
        saved.value.save_as(downloads / saved.value.suggested_filename)

    grade()
    with browser.new_context(**device) as context:
        page = context.new_page()
        page.goto((out / "index.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
        page.get_by_label("Mark Ann").click()
        expect(page.frame_locator("iframe").locator("body")).to_contain_text("def nearest_line")
        row = page.locator("[data-what='Reads well'] .points")
        row.fill("4")
        page.get_by_role("button", name="Next").click()
        expect(page.locator("dialog h2")).to_have_text("Ann")
        row.fill("2,5")
        page.locator("textarea").fill("=Good, <b>work</b>")
        page.get_by_role("button", name="Next").click()
        page.get_by_label("Excused").check()

        page.reload()
        expect(page.locator("main > .saving")).to_contain_text("3 marks are not saved")
        page.get_by_label("Mark Ann").click()
        save()
        ann, bob = grade()
        assert (ann["score"], bob["excused"]) == (unit.points + 2.5, True)
        assert ann["overrides"]["comment"]["note"] == "=Good, <b>work</b>"

        page.reload()
        expect(page.locator("main > .saving")).to_be_hidden()
        page.get_by_label("Mark Bob").click()
        page.get_by_label("Excused").uncheck()
        save()
        assert [one["student"] for one in grade()] == ["Ann"]


BANNER = """
def banner(canvas, world):
    canvas.text("made by ann", 0, 0, (255, 255, 255))

def extend(game):
    return game.with_painter(banner)
"""


def test_a_students_mod_is_played_in_the_browser(browser, tmp_path, monkeypatch):
    unit = COURSE["w8"]
    (folder := tmp_path / "class" / "Ann" / unit.folder).mkdir(parents=True)
    (folder / unit.tasks[0].file).write_text(BANNER, encoding="utf-8")
    serve, played = ModServer.serve_forever, []

    def visit(server):
        threading.Thread(target=serve, args=[server], daemon=True).start()
        with browser.new_context(**DESKTOP) as context, serving(tmp_path) as elsewhere:
            context.set_default_timeout(120_000)
            context.add_init_script(path=Path(__file__).with_name("watch.js"))
            (listing := context.new_page()).goto(server.url)
            with context.expect_page() as opened:
                listing.get_by_role("link", name="Ann").click()
            see(page := opened.value, "High scores")
            while not page.evaluate("seen.words.includes('made by ann')"):
                page.keyboard.press("Enter", delay=200)
            reach = "url => fetch(url, { mode: 'no-cors' }).then(r => r.status, () => 'refused')"
            played.extend(page.evaluate(reach, url) for url in (elsewhere.url, "/index.html"))
            assert not page.evaluate("document.referrer || window.opener")
        server.shutdown()

    monkeypatch.setattr(ModServer, "serve_forever", visit)
    monkeypatch.setattr("webbrowser.open", lambda url: True)
    words = ["grade", str(tmp_path / "class"), "--out", str(tmp_path / "out"), "--stages", "w8"]
    assert main([*words, "--no-sandbox", "--play"]) == 0
    assert played == ["refused", 404]
