"""Searching, the keyboard, moving pictures, and what axe-core finds."""

import subprocess
import sys

import pytest

from course.curriculum.installed import COURSE, ROOT
from course.curriculum.source import replace_body

from .reader import LESSON_4, check, open_editor, play, press, put_work, see, settle, solved, until
from .rig import DESKTOP, PHONE

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"

FIRST_RESULT = """async (words) => {
    const input = document.querySelector(".md-search__input");
    const results = document.querySelector(".md-search-result__list");
    const type = async (text, shown) => {
        input.value = text;
        for (const type of ["input", "keyup"]) input.dispatchEvent(new Event(type));
        while (!shown()) await new Promise(requestAnimationFrame);
    };
    const count = () => document.querySelector(".md-search-result__meta").textContent;
    await type("", () => !/match/i.test(count()));
    await type(words, () => /No match/.test(count()) || results.children.length);
    return [...results.querySelectorAll("li:first-child > a")].map((link) => link.href);
}"""
IN_SIGHT = """() => {
    const focused = document.activeElement;
    const { x, y, width, height } = focused.getBoundingClientRect();
    return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_a_search_for_a_task_or_an_option_leads_to_it(visit):
    page = visit("glossary/")
    page.locator(".md-search__input").click()
    page.get_by_text("Type to start searching").wait_for()
    astray = {}
    for unit in COURSE.stages:
        for task in unit.tasks:
            found = page.evaluate(FIRST_RESULT, task.name)
            if not any(unit.folder in link and link.endswith(f"#{task.name}") for link in found):
                astray[task.name] = found
    assert astray == {}
    assert page.evaluate(FIRST_RESULT, "tiles_under()")[-1].endswith("#tiles_under")
    page.locator(".md-search__input").fill("")
    page.locator(".md-search__input").press_sequentially("--mine")
    page.locator(".md-search-result__item", has_text="--mine").first.wait_for()
    page.close()


def test_on_a_narrow_screen_the_menu_is_worked_by_keys_and_the_focus_stays_in_sight(visit):
    page = visit(LESSON_4, {"viewport": {"width": 1000, "height": 800}})
    page.get_by_role("button", name="Menu").focus()
    page.keyboard.press("Enter")
    for key in ["Tab", "Shift+Tab", "Enter", "Tab", "Tab", "Shift+Tab"]:
        until(page, IN_SIGHT)
        assert page.evaluate("!!document.activeElement.closest('.md-sidebar--primary')")
        page.keyboard.press(key)
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.ariaLabel") == "Menu"
    page.locator(".md-sidebar--primary").wait_for(state="hidden")
    for _ in range(12):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.getBoundingClientRect().x") >= 0
    page.close()


def test_pictures_stand_still_for_those_who_ask(visit):
    page = visit(LESSON_4, DESKTOP | {"reduced_motion": "reduce"})
    still = "[...document.querySelectorAll('.moving')].map((i) => /^data:/.test(i.currentSrc))"
    until(page, f"{still}.length > 1 && {still}.every(Boolean)")
    press(page, "Let the pictures move")
    until(page, f"!{still}.some(Boolean)")
    page.reload()
    press(page, "Stop the pictures")
    until(page, f"{still}.every(Boolean)")
    page.close()


def audit(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    faults = [
        f"{fault['id']} {node['target']} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:4]
    ]
    assert not faults, "\n".join([page.url, *faults])


def half_done():
    work, boxes = solved(COURSE[4]), f"{COURSE[4].folder}/boxes.py"
    return work | {boxes: replace_body(work[boxes], "tiles_under", "return [(0, 0)]")}


@pytest.mark.parametrize(
    "device", [DESKTOP, PHONE | {"color_scheme": "dark"}], ids=["light desktop", "dark phone"]
)
def test_axe_finds_nothing_serious_on_the_site(visit, site, device):
    page = visit(LESSON_4, device)
    audit(page)
    put_work(page, half_done())
    settle(open_editor(page))
    press(page, "Show a hint")
    check(page)
    press(page, "Preview")
    see(page, "STAGE")
    audit(page)
    page.goto(site.url)
    audit(page)
    page.goto(site.url + "play/")
    audit(play(page))
    page.close()


def test_axe_finds_nothing_serious_on_the_graders_pages(browser, tmp_path):
    for student, work in (("Ada", solved(COURSE[4])), ("Bo", half_done())):
        for path, text in work.items():
            (tmp_path / "class" / student / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / student / path).write_text(text, encoding="utf-8")
    grade = ["grade", str(tmp_path / "class"), "--out", str(tmp_path / "out"), "--stages", "4"]
    subprocess.run([sys.executable, "-m", "course", *grade], check=True, capture_output=True)
    pages = sorted((tmp_path / "out").rglob("*.html"))
    assert len(pages) >= 3
    with browser.new_page() as page:
        for path in pages:
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                page.goto(path.as_uri())
                page.evaluate(
                    "document.querySelectorAll('details').forEach((d) => (d.open = true))"
                )
                audit(page)
