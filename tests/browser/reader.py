"""What a reader does on a page. Every wait is for something to happen, never for a time."""

from base64 import b64decode

LESSON_4 = "lessons/stage04_collisions/"


def press(page, label):
    page.get_by_role("button", name=label).first.click()


def shows(page, selector, text):
    page.locator(selector, has_text=text).first.wait_for()


def see(page, words):
    """Wait until the game shows a line of text with `words` in it."""
    page.wait_for_function("words => seen.words.some(line => line.includes(words))", arg=words)


def until(page, condition):
    page.wait_for_function(condition)


def frames_pass(page, count):
    page.wait_for_function("last => seen.frames >= last", arg=page.evaluate("seen.frames") + count)


def hold(page, key, condition):
    page.keyboard.down(key)
    until(page, condition)
    page.keyboard.up(key)


def click_game(page, x, y, tap=False):
    """Click or tap at a point given in game pixels."""
    (page.touchscreen.tap if tap else page.mouse.click)(*on_page(page, x, y))


def choose(page, label, tap=False):
    """Click or tap on some words in the game, once they are there."""
    page.wait_for_function("label => seen.words.includes(label)", arg=label)
    click_game(page, *page.evaluate("label => seen.places[label]", label), tap=tap)


def play(page):
    press(page, "Play Tanchiki")
    see(page, "High scores")
    return page


def store_saves(page, files):
    put = """(files) => new Promise((done) => {
        const opening = indexedDB.open("tanchiki-saves-1");
        opening.onupgradeneeded = () => opening.result.createObjectStore("files");
        opening.onsuccess = () => {
            const change = opening.result.transaction("files", "readwrite");
            for (const name in files) change.objectStore("files").put(files[name], name);
            change.oncomplete = done;
        };
    })"""
    page.evaluate(put, files)


def stored_saves(page):
    read = """() => new Promise((done) => {
        indexedDB.open("tanchiki-saves-1").onsuccess = ({ target }) => {
            const files = target.result.transaction("files").objectStore("files");
            const [names, contents] = [files.getAllKeys(), files.getAll()];
            contents.onsuccess = () => done([names.result, contents.result]);
        };
    })"""
    return {name: b64decode(text) for name, text in zip(*page.evaluate(read), strict=True)}


def on_page(page, x, y):
    box = page.locator(".tk-screen").bounding_box()
    scale, left, top = page.evaluate("seen.fit")
    density = page.evaluate("devicePixelRatio")
    return box["x"] + (left + x * scale) / density, box["y"] + (top + y * scale) / density


def choose_file(page, label, path):
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files(path)


def download(page, label, path):
    with page.expect_download() as started:
        press(page, label)
    started.value.save_as(path)
    return path


def open_editor(page):
    press(page, "Open the editor")
    page.locator(".cm-content").wait_for()
    return page


def settle(page):
    """Wait until the editor has done all that it was asked to, and return what it then says."""
    page.locator(".tk-bench[aria-busy=false]").wait_for()
    return page.inner_text(".tk-results")


def check(page):
    press(page, "Check")
    return settle(page)


def write(page, file, text):
    page.get_by_role("tab", name=file).click()
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(text)


def put_work(page, files):
    """Store files as another tab would, by paths such as `stage04_collisions/boxes.py`."""
    put = """(files) => {
        for (const [path, text] of Object.entries(files)) {
            localStorage.setItem(`tanchiki/1/file/${path}`, text);
        }
        dispatchEvent(new StorageEvent("storage"));
    }"""
    page.evaluate(put, files)


def stored(page, path="stage04_collisions/boxes.py"):
    return page.evaluate("path => localStorage.getItem(`tanchiki/1/file/${path}`)", path)


def solved(*units):
    """Return the reference's files for every task that can be done in a browser."""
    return {
        f"{unit.folder}/{task.file}": (unit.reference / task.file).read_text(encoding="utf-8")
        for unit in units
        for task in unit.tasks
        if not task.needs_desktop
    }


def verdicts(page):
    labels = page.locator(".tk-chip").evaluate_all("chips => chips.map(chip => chip.ariaLabel)")
    return dict(label.split(": ") for label in labels)
