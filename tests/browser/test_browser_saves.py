"""Nothing that a player earns or makes in the browser is lost."""

import io
import json
import zipfile

import pytest

from course.cli import main
from game.actions import Binding, Button
from game.browser.merging import add_zip
from game.engine.keys import Controls
from game.errors import UserError
from game.level import Mode
from game.scores import Score
from game.storage.achievements import PROGRESS, SCORES
from game.storage.settings import SETTINGS, Settings
from game.storage.store import Store

from .reader import (
    choose,
    choose_file,
    click_game,
    download,
    frames_pass,
    play,
    press,
    see,
    stored_saves,
    until,
)

# Luck is not seeded in a browser, so in this game Fire earns points and Build loses.
RIGGED_WIRING = """
from game.screens import scored_run
from game.screens.playthrough import Playthrough
from solutions.stage13_full_game.wiring import *

def tick(self, actions, tick=Playthrough.tick):
    tick(self, actions)
    if any(action.fire for action in actions):
        self.world.players[0].score = 4321
    if any(action.build for action in actions):
        self.world.base_destroyed = True

Playthrough.tick = tick
scored_run.WORTH_RESUMING = 10**9  # However long a busy machine takes, each game begins afresh.
"""
RIGGED = f"""{{
    const {{ postMessage }} = Worker.prototype;
    Worker.prototype.postMessage = function (message) {{
        if (message.method === "start") {{
            const [, saves, ...rest] = JSON.parse(message.json);
            saves[".folder"] = "";
            saves["../tanchiki/rigged/wiring.py"] = btoa({json.dumps(RIGGED_WIRING)});
            message.json = JSON.stringify(["rigged", saves, ...rest]);
        }}
        postMessage.call(this, message);
    }};
}}"""
FILL_STORAGE = """() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""


def earn_points(page):
    choose(page, "Play")
    for words in ("CHOOSE A MODE", "Start at level", "CLASSIC · LEVEL 1"):
        see(page, words)
        page.keyboard.press("Enter")
    see(page, "000000")
    frames_pass(page, 10)  # Fire is a new press only once the game has seen Enter come up.
    page.keyboard.down("Space")
    see(page, "004321")
    page.keyboard.up("Space")


def points(page):
    scores = stored_saves(page).get("scores.json")
    return [score.points for score in SCORES.decode(scores)[Mode.CLASSIC]] if scores else []


def test_a_score_is_entered_once_however_the_page_is_left(visit):
    page = play(visit("play/", script=RIGGED))
    earn_points(page)
    page.keyboard.press("p")
    other = play(visit("play/", beside=page))
    assert points(other) == []  # That game is still going on.
    other.close()

    page.reload()
    play(page)
    assert points(page) == [4321]
    assert len([name for name in stored_saves(page) if name.endswith(".replay")]) == 1

    earn_points(page)
    page.keyboard.press("e")
    see(page, "Press fire to go on")
    until(page, "seen.idle")
    page.keyboard.press("Enter")
    see(page, "Enter your name")
    until(page, "seen.idle")
    page.keyboard.press("Enter")
    see(page, "HIGH SCORE!")
    other = visit("play/", beside=page)
    page.close()
    # A closed page holds its lock for a moment more, and so still seems to be playing.
    other.evaluate("""async () => {
        while ((await navigator.locks.query()).held.length);
    }""")
    assert points(play(other)) == [4321, 4321]
    other.close()


def test_a_run_is_resumed_after_a_reload_and_a_daily_replay_is_proven_anywhere(visit, tmp_path):
    page = play(visit("play/"))
    for label in ("Play", "Endless", "New run"):
        choose(page, label)
    see(page, "000000")
    frames_pass(page, 10)
    page.keyboard.press("p")
    choose(page, "Save and leave")
    until(page, "seen.stored.includes('runs/endless-run.replay')")
    page.reload()
    play(page)
    for label in ("Play", "Endless", "Resume level 1", "Press fire when you are ready."):
        choose(page, label)
    for label in ("End game", "Yes, end it", "Play", "Daily", "Play today's"):
        choose(page, label)
    see(page, "BONUS")
    frames_pass(page, 10)
    page.keyboard.press("p")
    for label in ("End game", "Yes, end it"):
        choose(page, label)
    until(page, "seen.stored.some(key => key.includes('_daily-'))")
    [data] = [data for name, data in stored_saves(page).items() if "_daily-" in name]
    (tmp_path / "daily.replay").write_bytes(data)
    assert main(["replay", str(tmp_path / "daily.replay"), "--check"]) == 0
    choose_file(page, "Open a level or replay", tmp_path / "daily.replay")
    page.get_by_text("points in the Daily challenge of").wait_for()
    page.close()


def draw_a_brick(page):
    choose(page, "Level editor")
    see(page, "Untitled")
    click_game(page, 100, 100)
    until(page, "seen.unsaved")


def test_a_level_is_rescued_from_a_closed_page_and_full_storage_never_says_saved(visit, tmp_path):
    page = play(visit("play/"))
    draw_a_brick(page)
    until(page, "seen.stored.some(key => key.startsWith('tanchiki-parting'))")
    page.once("dialog", lambda question: question.accept())
    page.reload()
    assert "rescued-untitled.txt" in play(page).inner_text("[data-live]")
    assert "levels/rescued-untitled.txt" in stored_saves(page)

    draw_a_brick(page)
    page.evaluate(FILL_STORAGE)
    page.keyboard.press("Control+s")
    see(page, "Save among your levels as")
    page.keyboard.type("Fort\n")
    see(page, "Not saved")
    assert not [line for line in page.evaluate("seen.words") if line.startswith("Saved")]
    assert "not being saved" in page.inner_text(".tk-trouble")
    assert page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    with zipfile.ZipFile(download(page, "Download my saves", tmp_path / "saves.zip")) as archive:
        assert "levels/fort.txt" in archive.namelist()
    page.evaluate("makeRoom() && 0")
    page.get_by_text("not being saved").wait_for(state="detached")
    assert "levels/fort.txt" in stored_saves(page)
    page.close()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def test_two_tabs_keep_each_others_keys_and_mute_and_saves_load_back(visit, tmp_path):
    first = play(visit("play/"))
    second = play(visit("play/", beside=first))
    for page, old, new in ((first, "W", "i"), (second, "S", "k")):
        page.locator(".tk-screen").focus()
        choose(page, "Controls")
        see(page, "Restore defaults")
        if page is second:
            until(page, "seen.words.includes('I')")
        choose(page, old)
        see(page, "Press the new key")
        page.keyboard.press(new)
        until(page, "seen.stored.includes('settings.json')")
    keys = SETTINGS.decode(stored_saves(first)["settings.json"]).controls.keys[0]
    assert (keys[Button.UP], keys[Button.DOWN]) == ("I", "K")
    press(first, "Mute")
    second.get_by_role("button", name="Unmute").wait_for()
    first.close()

    scores = SCORES.encode({Mode.CLASSIC: [Score("ADA", 900)]})
    (tmp_path / "saves.zip").write_bytes(zipped({"scores.json": scores}))
    choose_file(second, "Load saves", tmp_path / "saves.zip")
    until(second, "seen.stored.includes('scores.json')")
    assert points(second) == [900]
    second.close()


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path))
    return Store(report=pytest.fail)


def test_loaded_saves_are_added_to_the_players_own_and_only_once(store, tmp_path):
    store.scores.change(lambda tables: {**tables, Mode.CLASSIC: [Score("ME", 500)]})
    store.reach(Mode.CLASSIC, 9)
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "fort.txt").write_bytes(b"mine")
    controls = Controls().with_key(Binding(0, Button.FIRE), "F")
    files = {
        "scores.json": SCORES.encode({Mode.CLASSIC: [Score("ADA", 900), Score("ME", 500)]}),
        "progress.json": PROGRESS.encode({Mode.CLASSIC: 3, Mode.DEFENCE: 2}),
        "settings.json": SETTINGS.encode(Settings(controls=controls)),
        "levels/fort.txt": b"theirs",
        "levels/._fort.txt": b"what a Mac adds",
        "../notes.txt": b"no save",
    }
    for _ in range(2):
        add_zip(zipped({f"tanchiki/{name}": data for name, data in files.items()}), "a.zip", store)
    assert store.scores.value[Mode.CLASSIC] == [Score("ADA", 900), Score("ME", 500)]
    assert (store.reached(Mode.CLASSIC), store.reached(Mode.DEFENCE)) == (9, 2)
    assert store.settings.controls == controls
    levels = {path.name: path.read_bytes() for path in (tmp_path / "levels").iterdir()}
    assert levels == {"fort.txt": b"mine", "fort-2.txt": b"theirs"}


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"PK\3\4 not really", "damaged"),
        (zipped({"lessons/stage01_loop/clock.py": b""}), "holds no saves"),
        (zipped({"levels/a.txt": b"B", "scores.json": b"{"}), "scores.json in a.zip cannot be"),
        (zipped({"levels/a.txt": bytes(51 * 2**20)}), "50 MB"),
    ],
    ids=["damaged", "work", "bad scores", "huge"],
)
def test_a_zip_that_cannot_be_loaded_says_why_and_changes_nothing(store, tmp_path, data, says):
    with pytest.raises(UserError, match=says):
        add_zip(data, "a.zip", store)
    assert list(tmp_path.iterdir()) == []
