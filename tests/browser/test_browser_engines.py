"""The main paths in Firefox and WebKit: solve, check, preview, save and play."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from course.curriculum.installed import COURSE

from .conftest import require
from .reader import LESSON_4

WATCH = f"window.eval({json.dumps(Path(__file__).with_name('watch.js').read_text('utf-8'))}) && 0"
CATCH_THE_DOWNLOAD = """(HTMLAnchorElement.prototype.click = async function () {
    window.caught = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
}) && 0"""
OVERLAPS = "return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom"


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_reader_solves_checks_previews_saves_and_plays(name, site, needs, tmp_path):
    needs("websocket")
    from . import remotes

    require(remotes.find(name), f"{remotes.PROGRAMS[name][0]} is not on the PATH")
    with getattr(remotes, name)(tmp_path) as tab:

        def says(selector, words):
            tab.until(f"document.querySelector({selector!r})?.textContent.includes({words!r})")

        def shows(words):
            tab.until(f"seen.words.some((line) => line.includes({words!r}))")

        def play():
            tab.goto(site.url + "play/")
            tab.run(WATCH)
            tab.press("Play Tanchiki")
            shows("High scores")

        tab.goto(site.url + LESSON_4)
        tab.run(WATCH)
        tab.press("Write it: overlaps")
        tab.until("document.activeElement.matches('.cm-content')")
        tab.type(OVERLAPS)
        tab.control(remotes.ENTER)
        says(".tk-details", "overlaps passed")
        tab.press("Preview")
        shows("STAGE")
        tab.keys(("keyDown", remotes.UP))
        shows("Not written yet")
        tab.keys(("keyUp", remotes.UP))

        says(".tk-offline", "works offline.")
        site.missing.append("/")
        try:
            tab.goto(site.url)
            says(".tk-progress", "2/")
            tab.run(CATCH_THE_DOWNLOAD)
            tab.press("Download my work")
            with zipfile.ZipFile(io.BytesIO(bytes(tab.until("window.caught")))) as archive:
                assert OVERLAPS.encode() in archive.read(f"lessons/{COURSE[4].folder}/boxes.py")

            play()
            for words in ("CHOOSE A MODE", "Start at level", "CLASSIC · LEVEL 1", "ENEMY"):
                tab.type(remotes.ENTER)
                shows(words)
            tab.type("g")
            start = tab.until("seen.y")
            tab.keys(("keyDown", remotes.UP))
            tab.until(f"seen.y < {start}")
            tab.keys(("keyUp", remotes.UP))
            tab.until("seen.stored.some((key) => key.startsWith('tanchiki-parting'))")
            play()
            tab.until("seen.stored.some((key) => key.endsWith('.replay'))")
        finally:
            site.missing.clear()
