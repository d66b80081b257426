"""After one visit the site needs no network, and an update comes whole or not at all."""

import re
import shutil
import zipfile

import pytest

from course.curriculum.installed import COURSE

from .conftest import PATIENCE
from .reader import LESSON_4, check, open_editor, play, put_work, shows, solved, stored, until
from .rig import DESKTOP, NEVER_ANSWERED, serving

READY = "works offline."


@pytest.fixture
def context(browser):
    with browser.new_context(**DESKTOP) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(path=__file__.replace("test_browser_offline.py", "watch.js"))
        context.add_init_script("navigator.storage.persist = async () => (window.persists = true)")
        yield context


def test_one_visit_is_enough_and_an_update_is_never_mixed_in(context, built_site, tmp_path):
    from course.authoring.site.live import integrity

    folder = shutil.copytree(built_site, tmp_path / "site")
    [release] = re.findall(r"live\.js\?v=(\w+)", (folder / "index.html").read_text("utf-8"))

    def publish(*files):
        for file in files:
            text = file.read_text(encoding="utf-8").replace(release, "0123456789ab")
            file.write_text(text.replace("Common mistakes", "Newer mistakes"), encoding="utf-8")

    def update():
        return page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
        }""")

    page = context.new_page()
    with serving(folder) as site:
        page.goto(site.url)
        shows(page, ".tk-offline", READY)
        until(page, "navigator.serviceWorker.controller")
        app = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in app["installabilityErrors"]} <= {"in-incognito"}

        site.missing.append("/")
        page.goto(site.url + LESSON_4)
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
        put_work(page, solved(COURSE[4]))
        assert "Stage 4 is done" in check(open_editor(page))
        page.keyboard.press("Shift+Tab")
        page.keyboard.type(" ")
        until(page, "window.persists")
        work = stored(page)
        page.goto(site.url + "play")
        play(page).locator(".md-search__input").press_sequentially("tunnelling")
        shows(page, ".md-search-result__item", "Tunnelling")

        site.missing.clear()
        script, worker = folder / "live" / "live.js", folder / "sw.js"
        old_hash = integrity(script.read_bytes()).encode()
        publish(script, worker, folder / "index.html")
        new_hash = integrity(script.read_bytes()).encode()
        worker.write_bytes(worker.read_bytes().replace(old_hash, new_hash))
        assert update() == "redundant"  # The upload is only half done.
        publish(*folder.rglob("index.html"))
        site.asked.clear()
        assert update() == "installed"
        assert not [path for path in site.asked if ".wasm" in path or ".png" in path]

        other = context.new_page()
        other.goto(site.url + LESSON_4)
        shows(other, ".tk-offline", "A newer version is ready")
        assert other.get_by_role("heading", name="Common mistakes").is_visible()
        page.close()
        # While the old service worker is busy, the browser will not let the new one start.
        other.add_init_script(f"fetch('{NEVER_ANSWERED}')")
        site.missing.append("/")
        other.reload(wait_until="commit")
        other.get_by_role("heading", name="Newer mistakes").wait_for()
        shows(other, ".tk-offline", READY)
        assert stored(other) == work


def test_a_file_of_another_release_is_refused_even_if_the_kept_one_is_lost(
    context, built_site, tmp_path
):
    folder = shutil.copytree(built_site, tmp_path / "site")
    page = context.new_page()
    with serving(folder) as site:
        page.goto(site.url + LESSON_4)
        shows(page, ".tk-offline", READY)
        until(page, "navigator.serviceWorker.controller")
        page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            await cache.delete("../../live/course.zip", { ignoreSearch: true });
        }""")
        with zipfile.ZipFile(folder / "live" / "course.zip", "a") as archive:
            archive.writestr("newer.txt", "")
        assert "could not be loaded" in check(open_editor(page))
        shutil.copy(built_site / "live" / "course.zip", folder / "live")
        assert "could not be loaded" not in check(page)
