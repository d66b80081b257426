"""A shared game, served from a folder of its own, and the editor's Share and Compare buttons."""

import io
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pygame

from course.curriculum.installed import COURSE
from course.sharing.web import web_page
from game.modes import BUNDLED_LEVELS
from game.sound import SOUNDS

from .reader import (
    LESSON_4,
    check,
    choose_file,
    download,
    open_editor,
    press,
    put_work,
    see,
    shows,
    solved,
)
from .rig import DESKTOP, serving

MOD = b"""
def honk(world):
    if world.tick % 10 == 0:
        world.announce("honk", world.tanks[0].box)

def banner(canvas, world):
    canvas.text("modded", 8, 8, (255, 255, 255))

def extend(game):
    return game.with_step(honk).with_painter(banner).using(title="Honk")
"""

HAS_MAGENTA = """() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xffff00ff);
}"""
NOTE_SOUNDS = """window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
    heard.push(this.buffer.duration);
    start.call(this);
};"""


@contextmanager
def opened(browser, folder):
    with serving(folder) as server, browser.new_context(**DESKTOP) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("watch.js"))
        context.add_init_script(NOTE_SOUNDS)
        page = context.new_page()
        page.goto(server.url)
        yield page


def test_a_shared_mod_shows_its_picture_and_plays_its_sound(browser, built_site, tmp_path):
    tank, png = pygame.Surface((16, 16)), io.BytesIO()
    tank.fill("magenta")
    pygame.image.save(tank, png, "png")
    long_sound = (SOUNDS / "jingle_victory.wav").read_bytes()
    files = {"mod/__init__.py": MOD, "mod/player1.png": png.getvalue(), "mod/honk.wav": long_sound}
    zipfile.ZipFile(built_site / "player.zip").extractall(tmp_path)
    (tmp_path / "index.html").write_text(web_page(files, "Honk"), encoding="utf-8")

    with opened(browser, tmp_path) as page:
        see(page, "High scores")
        choose_file(page, "Open a level", BUNDLED_LEVELS / "training.txt")
        see(page, "modded")
        page.wait_for_function(HAS_MAGENTA)
        page.wait_for_function("heard.filter(seconds => seconds > 1.5).length > 5")


def test_the_editor_compares_an_answer_and_shares_the_game(browser, visit, tmp_path):
    page = visit(LESSON_4)
    put_work(page, solved(COURSE[4]))
    check(open_editor(page))
    press(page, "Compare with the course's")
    shows(page, ".tk-hint", "would be wrong for half pixels")

    shared = download(page, "Share my game", tmp_path / "game.zip")
    shows(page, ".tk-note", "your code for 1 of the 13 stages")
    zipfile.ZipFile(shared).extractall(tmp_path / "game")
    with opened(browser, tmp_path / "game") as friend:
        see(friend, "High scores")
