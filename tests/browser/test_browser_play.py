"""The game, played on the built site."""

import base64
import json
import subprocess
import sys
import zipfile

import pygame
import pytest
import soundfile

from game.actions import Binding, Button
from game.bots.bot import Bot
from game.desktop.offscreen import Offscreen
from game.engine.keys import Controls
from game.engine.match import Match
from game.engine.program import Inputs, Launch
from game.level import Mode
from game.levels import campaign
from game.replays.recorder import Recorder
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from game.screens.practice import program_for
from game.sound import sound_file
from game.storage.achievements import PROGRESS
from game.storage.settings import SETTINGS, Settings
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

from .reader import (
    LESSON_4,
    choose,
    choose_file,
    click_game,
    download,
    frames_pass,
    hold,
    on_page,
    play,
    press,
    see,
    store_saves,
    until,
)
from .rig import PHONE

# Drive left, and then shoot a way up to the exit. With no enemy, it is won however slow the test.
DIG = "\n".join(
    ["name: The Dig", "mode: expedition", "players: 64,192", "object: exit 0,144", ""]
    + ["S" * 26] * 18
    + [".." + "S" * 24] * 2
    + ["BB" + "S" * 24] * 2
    + [".." + "S" * 24] * 2
    + ["." * 10 + "S" * 16] * 2
)


def start_digging(page, tmp_path, in_a_game=False):
    (tmp_path / "dig.txt").write_text(DIG, encoding="utf-8")
    choose_file(page, "Open a level or replay", tmp_path / "dig.txt")
    if in_a_game:
        press(page, "End the game")
    see(page, "The Dig")
    see(page, "EXIT")
    page.keyboard.press("g")
    until(page, "seen.x === 64")


def digest_on_the_desktop(path):
    command = [sys.executable, "-m", "course", "replay", str(path), "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["reproduces"]
    return report["digest"]


class TestALesson:
    @pytest.fixture(scope="class")
    @staticmethod
    def page(visit, site):
        site.asked.clear()
        page = visit(LESSON_4)
        page.wait_for_load_state("networkidle")
        page.asked_at_first = list(site.asked)
        site.missing.append(".wasm")
        press(page, "Play stage 4")
        page.get_by_text("Python could not be loaded").wait_for()
        site.missing.clear()
        press(page, "Start again")
        see(page, "STAGE")
        page.keyboard.press("g")
        until(page, "seen.x === 64")
        yield page
        page.close()

    def test_nothing_heavy_is_loaded_before_it_is_asked_for(self, page, site):
        live = [path.split("/live/")[1] for path in page.asked_at_first if "/live/" in path]
        assert live
        assert all(name.startswith(("live.", "chunk-")) for name in live), live
        weight = """performance.getEntriesByType("resource")
            .filter(entry => %s.some(name => entry.name.endsWith(name)))
            .reduce((sum, entry) => sum + entry.decodedBodySize, 0)"""
        assert 0 < page.evaluate(weight % json.dumps(live)) < 60_000
        assert not [path for path in site.asked if "course.zip" in path or ".wav" in path]

    def test_its_keys_are_listed(self, page):
        assert "Arrows drive" in page.inner_text(".tk-keys")

    def test_keys_drive_the_tank_and_leave_the_page_alone(self, page):
        place = page.evaluate("[scrollY, location.href]")
        hold(page, "ArrowUp", "seen.y < 190")
        hold(page, "s", "seen.y === 192")
        for key in ("Space", "PageDown", "n", "End"):  # N is the site's key for the next page.
            page.keyboard.press(key)
        frames_pass(page, 10)
        assert page.evaluate("[scrollY, location.href]") == place

    def test_no_key_stays_held_after_command_which_on_a_mac_hides_its_release(self, page):
        page.keyboard.down("Meta")
        page.keyboard.down("ArrowUp")
        page.keyboard.up("Meta")
        until(page, f"seen.tick > {page.evaluate('seen.tick') + 10}")
        assert page.evaluate("seen.y") > 190
        page.keyboard.up("ArrowUp")

    def test_a_gamepad_drives_the_tank(self, page):
        plug_in = """(pad) => { navigator.getGamepads = () => [null, pad && {index: 1, ...pad}] }"""
        page.evaluate(plug_in, {"axes": [0.2, -0.9], "buttons": []})
        until(page, "seen.y < 190")
        d_pad_down = [{"pressed": number == 13} for number in range(16)]
        page.evaluate(plug_in, {"axes": [0, 0], "buttons": d_pad_down})
        until(page, "seen.y === 192")
        page.evaluate(plug_in, None)

    def test_tab_leaves_the_game_which_waits_until_the_reader_is_back(self, page):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.textContent") == "Pause"
        until(page, "seen.idle")
        page.keyboard.press("Shift+Tab")
        until(page, "!seen.idle")

    def test_p_and_n_reach_a_paused_game_and_never_turn_the_page(self, page):
        address = page.url
        page.locator(".tk-screen").blur()
        until(page, "seen.idle")
        tick = page.evaluate("seen.tick")
        page.keyboard.press("n")
        until(page, f"seen.idle && seen.tick === {tick + 1}")
        page.locator(".tk-screen").blur()
        page.keyboard.press("p")
        until(page, "!seen.idle")

        page.get_by_role("heading", name="Common mistakes").click()
        page.evaluate("addEventListener('keydown', () => (window.heardByTheTheme = true))")
        for key in "pn,.":
            page.keyboard.press(key)
        assert not page.evaluate("window.heardByTheTheme")
        assert page.url.startswith(address)
        page.locator(".tk-screen").click()
        until(page, "!seen.idle")

    def test_it_pauses_when_the_tab_is_hidden(self, page):
        page.evaluate("""() => {
            Object.defineProperty(document, "hidden", {value: true, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
            delete document.hidden;
        }""")
        until(page, "seen.idle")
        tick = page.evaluate("seen.tick")
        frames_pass(page, 2)
        assert page.evaluate("seen.tick") == tick
        page.locator(".tk-screen").click()
        until(page, f"seen.tick > {tick}")


class TestTheFullGame:
    @pytest.fixture(scope="class")
    @staticmethod
    def page(visit):
        page = visit("play/")
        progress = PROGRESS.encode(dict.fromkeys(Mode, 1) | {Mode.CLASSIC: 7})
        store_saves(page, {"progress.json": base64.b64encode(progress).decode()})
        press(page, "Play Tanchiki")
        see(page, "High scores")
        yield page
        page.close()

    def test_it_looks_as_it_does_on_the_desktop(self, page, tmp_path, monkeypatch):
        monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path))
        click_game(page, *page.evaluate("seen.places['High scores']"))
        see(page, "HIGH SCORES")
        page.set_viewport_size({"width": 1280, "height": 828})  # That leaves exactly 3 times 216.
        until(page, "seen.idle && seen.fit.join() === '3,0,0'")
        picture = page.evaluate("document.querySelector('canvas').toDataURL()").partition(",")[2]
        (tmp_path / "browser.png").write_bytes(base64.b64decode(picture))
        in_browser = pygame.image.load(tmp_path / "browser.png")

        arcade = program_for(CARTRIDGE, Launch())
        for key in ("Down", "Enter", "F1"):
            arcade.tick(Inputs(keys=[key]))
        on_desktop = Offscreen(3, DESKTOP.cut_atlas).frame(lambda canvas: arcade.draw(canvas, 1))
        pixels = [pygame.image.tobytes(image, "RGB") for image in (in_browser, on_desktop)]
        # The two blend see-through colours with a different rounding.
        assert max(abs(a - b) for a, b in zip(*pixels, strict=True)) <= 3

    def test_a_level_is_won_by_keys_with_sound_and_replays_on_the_desktop(self, page, tmp_path):
        start_digging(page, tmp_path)
        hold(page, "ArrowLeft", "seen.x === 0")
        page.keyboard.down("w")
        hold(page, "Space", "seen.words.includes('CLEARED!')")
        page.keyboard.up("w")
        until(page, "!seen.words.includes('CLEARED!') && seen.sounds > 0")
        saves = download(page, "Download my saves", tmp_path / "saves.zip")
        with zipfile.ZipFile(saves) as archive:
            [name] = [name for name in archive.namelist() if name.endswith(".replay")]
            path = archive.extract(name, tmp_path)
            [reel] = REPLAY.decode(archive.read(name)).reels
        assert digest_on_the_desktop(path) == reel.digest

    def test_a_desktop_replay_of_every_mode_gives_the_same_digest(self, page, tmp_path):
        recorder = Recorder(TASKS.record_actions)
        CARTRIDGE.insert()
        for mode in Mode:
            match = Match(CARTRIDGE, campaign(mode)[0], 5)
            recorder.watch(match)
            bot = Bot(match, 0, 5)
            for _ in range(600):
                match.tick([bot.action()])
            recorder.stop()
        path = tmp_path / "game.replay"
        path.write_bytes(REPLAY.encode(Replay(13, recorder.reels)))
        choose_file(page, "Open a level or replay", path)
        press(page, "End the game")
        page.get_by_text("plays out as recorded").wait_for()
        assert digest_on_the_desktop(path) in page.inner_text("[data-live]")

    def test_a_file_that_is_no_level_is_refused_as_text(self, page, tmp_path):
        (tmp_path / "notes.txt").write_text("<img src=x>", encoding="utf-8")
        choose_file(page, "Open a level or replay", tmp_path / "notes.txt")
        trouble = page.locator(".tk-trouble")
        assert trouble.inner_text().startswith("notes.txt")
        assert trouble.locator("img").count() == 0

    def test_progress_and_options_are_there_after_a_reload(self, page, tmp_path):
        start_digging(page, tmp_path)
        page.keyboard.press("g")
        press(page, "Pause")
        see(page, "End game")
        click_game(page, *page.evaluate("seen.places['Options']"))
        see(page, "Flashing and shake")
        click_game(page, *page.evaluate("seen.places['Flashing and shake']"))
        until(page, "seen.words.includes('Reduced')")
        until(page, "seen.stored.includes('settings.json')")
        page.reload()
        press(page, "Play Tanchiki")
        see(page, "High scores")
        click_game(page, *page.evaluate("seen.places['Options']"))
        until(page, "seen.words.includes('Reduced')")
        page.keyboard.press("Escape")
        see(page, "High scores")
        click_game(page, *page.evaluate("seen.places['Play']"))
        see(page, "Level 7/35")


def test_music_and_the_engine_loop_until_the_game_is_paused(visit, tmp_path):
    page = play(visit("play/"))
    until(page, "seen.loops.length === 1")
    start_digging(page, tmp_path)
    seconds = soundfile.info(sound_file("music_expedition")).duration
    # A browser that padded the end would leave a gap each time round.
    until(page, f"seen.loops.length === 1 && Math.abs(seen.loops[0] - {seconds}) < 0.002")
    hold(page, "ArrowLeft", "seen.loops.length === 2")
    press(page, "Pause")
    until(page, "seen.loops.length === 0")
    page.close()


class TestTheMouseAndTheKeys:
    @pytest.fixture(scope="class")
    @staticmethod
    def page(visit):
        page = visit("play/")
        controls = Controls().with_key(Binding(0, Button.FIRE), "ControlLeft")
        settings = SETTINGS.encode(Settings(players=2, controls=controls))
        store_saves(page, {"settings.json": base64.b64encode(settings).decode()})
        yield play(page)
        page.close()

    def test_pause_does_not_work_the_menus(self, page):
        for _ in range(3):
            page.get_by_role("button", name="Pause").click(force=True)
        frames_pass(page, 5)
        assert "High scores" in page.evaluate("seen.words")

    def test_the_level_editor_draws_only_what_is_meant(self, page):
        choose(page, "Level editor")
        see(page, "Untitled")
        page.locator("h1").click()
        click_game(page, 100, 100)
        frames_pass(page, 3)
        assert not page.evaluate("seen.unsaved")

        page.mouse.down()
        until(page, "seen.unsaved")
        page.mouse.down(button="right")
        until(page, "!seen.unsaved")
        page.mouse.up()
        page.mouse.up(button="right")
        page.mouse.move(*on_page(page, 100, 60), steps=3)
        frames_pass(page, 3)
        assert not page.evaluate("seen.unsaved")

    def test_every_key_in_the_editors_help_and_the_wheel_work_here(self, page):
        page.keyboard.press("F1")
        see(page, "Making a level")
        assert not {"Tab", "Ctrl+N"} & set(page.evaluate("seen.words"))
        page.keyboard.press("Escape")
        see(page, "2×2")
        until(page, "!seen.words.includes('Making a level')")
        page.keyboard.press("t")
        until(page, "seen.words.includes('1×1')")
        page.keyboard.press("F4")
        choose(page, "Classic")
        choose(page, "52×52")
        until(page, "!seen.words.includes('New Classic level')")
        page.mouse.move(*on_page(page, 100, 100))
        frames_pass(page, 2)
        before = page.evaluate("seen.words.join()")
        page.mouse.wheel(0, -100)
        page.wait_for_function("before => seen.words.join() !== before", arg=before)

    def test_a_level_from_disk_has_the_players_of_the_settings(self, page, tmp_path):
        level = DIG.replace("64,192", "64,192 32,192")
        (tmp_path / "two.txt").write_text(level, encoding="utf-8")
        choose_file(page, "Open a level or replay", tmp_path / "two.txt")
        until(page, "seen.words.includes('2P')")

    def test_with_fire_on_ctrl_the_other_keys_stay_in_the_game(self, page):
        page.keyboard.press("g")
        until(page, "seen.x === 64")
        page.keyboard.down("ControlLeft")
        hold(page, "a", "seen.x < 60")
        hold(page, "d", "seen.x === 64")
        assert page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
        page.keyboard.up("ControlLeft")
        assert "Ctrl+W" in page.inner_text(".tk-keys")

    def test_a_game_goes_on_unless_the_player_agrees_to_end_it(self, page, tmp_path):
        (tmp_path / "other.txt").write_text(DIG, encoding="utf-8")
        choose_file(page, "Open a level or replay", tmp_path / "other.txt")
        press(page, "Keep playing")
        frames_pass(page, 3)
        assert "2P" in page.evaluate("seen.words")


def test_on_a_small_phone_the_game_fits_names_no_keys_and_takes_a_name(visit):
    small = PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
    page = play(visit("play/", small))
    see(page, "Tap to choose")
    choose(page, "Level editor", tap=True)
    see(page, "Draw with a finger")
    choose(page, "Untitled", tap=True)
    page.get_by_role("textbox", name="Type here").tap()
    page.keyboard.insert_text("Форт")
    page.keyboard.press("Enter")
    until(page, "seen.words.includes('*Форт') && !seen.words.includes('Name of the level')")

    for width, height in ((320, 568), (568, 320), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".tk-cabinet").evaluate("cabinet => cabinet.scrollIntoView()")
        frames_pass(page, 2)
        assert min(page.evaluate("seen.fit")) >= 0
        for part in page.locator(".tk-screen, .tk-pad, .tk-round, .tk-bar button").all():
            box = part.bounding_box()
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
    page.close()


def test_a_level_is_won_by_touch_on_a_phone_whose_storage_is_blocked(visit, tmp_path):
    block = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    page = visit("play/", PHONE, script=block)
    press(page, "Play Tanchiki")
    see(page, "High scores")
    assert "full or blocked" in page.inner_text(".tk-trouble")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.evaluate("document.querySelector('canvas').width") == 3 * 390
    click_game(page, *page.evaluate("seen.places['Play']"), tap=True)
    see(page, "CHOOSE A MODE")
    start_digging(page, tmp_path)

    touches = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def spot(selector, across, down):
        box = page.locator(selector).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    page.locator(".tk-cabinet").scroll_into_view_if_needed()
    touch("touchStart", on_page(page, 150, 100))
    touch("touchMove", on_page(page, 100, 104))
    until(page, "seen.x === 0")
    touch("touchEnd")
    touch("touchStart", spot(".tk-pad", 0.5, 0.5))
    for paused in ("seen.idle", "!seen.idle"):
        touch("touchStart", spot(".tk-pad", 0.5, 0.5), spot(".tk-bar button >> nth=0", 0.5, 0.5))
        until(page, paused)
        touch("touchEnd")
        touch("touchStart", spot(".tk-pad", 0.5, 0.5))
    touch("touchEnd")
    touch("touchStart", spot(".tk-pad", 0.5, 0.1))
    touch("touchStart", spot(".tk-pad", 0.5, 0.1), spot(".tk-fire", 0.5, 0.5))
    see(page, "CLEARED!")
    touch("touchEnd")
    page.close()
