"""The site as `mkdocs build --strict` makes it."""

import json
import re
import subprocess
import sys
import zipfile
from html.parser import HTMLParser
from importlib import import_module
from urllib.parse import unquote, urlsplit

import pytest

from course.authoring.site.navigation import navigation
from course.curriculum.installed import COURSE


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.text = path.read_text(encoding="utf-8")
        self.feed(self.text)
        self.ids = {attributes.get("id") for _, attributes in self.tags}

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def addresses(self):
        return [
            (tag, urlsplit(a[key])) for tag, a in self.tags for key in ("href", "src") if key in a
        ]


@pytest.fixture(scope="module")
def site(built_site):
    return built_site


@pytest.fixture(scope="module")
def pages(site):
    return {path: Page(path) for path in site.rglob("index.html")}


def test_every_link_and_picture_is_there_and_works_under_a_sub_path(site, pages):
    broken = []
    for path, page in pages.items():
        for _, address in page.addresses():
            if address.scheme or address.netloc:
                continue
            target = (path.parent / unquote(address.path)).resolve()
            target = target / "index.html" if target.is_dir() else target
            found = target.is_file() and target.is_relative_to(site)
            if not found or (
                address.fragment and unquote(address.fragment) not in pages[target].ids
            ):
                broken.append((path.relative_to(site), address.geturl()))
    assert broken == []


def test_every_picture_has_alt_text(pages):
    pictures = [a for page in pages.values() for tag, a in page.tags if tag == "img"]
    assert pictures
    assert [picture["src"] for picture in pictures if not picture.get("alt")] == []


def test_nothing_is_loaded_from_another_host(site, pages):
    loaded = [url for page in pages.values() for tag, url in page.addresses() if tag != "a"]
    assert loaded
    assert [url.geturl() for url in loaded if url.netloc] == []
    for sheet in site.rglob("*.css"):
        assert not re.search(r"""(url\(|@import )["']?(https?:)?//""", sheet.read_text("utf-8"))


@pytest.mark.parametrize("unit", COURSE.stages, ids=lambda unit: unit.folder)
def test_a_lesson_has_its_notebook_folded_hints_and_places_for_live_parts(site, pages, unit):
    page = pages[site / "lessons" / unit.folder / "index.html"]
    folds = [attributes for tag, attributes in page.tags if tag == "details"]
    assert len(folds) == 3 * len(unit.tasks)
    assert not any("open" in fold for fold in folds)
    assert [a["data-live"] for _, a in page.tags if "data-live" in a] == ["play", "practise"]
    assert f"notebooks/{unit.folder}/" in page.text
    assert 'class="output"' in pages[site / "notebooks" / unit.folder / "index.html"].text
    assert f"lessons/{unit.folder}/" in pages[site / "index.html"].text


def test_the_reference_and_the_search_come_from_the_docstrings(site, pages):
    assert "game.geometry.Box.shifted" in pages[site / "game/geometry/index.html"].ids
    assert "pixels further right" in (site / "search/search_index.json").read_text("utf-8")


def test_the_home_page_describes_each_stage_in_its_own_words(site, pages):
    home = pages[site / "index.html"].text.lower()
    for unit in COURSE.stages:
        summary = import_module(f"solutions.{unit.folder}").__doc__.partition(": ")[2]
        assert " ".join(summary.lower().split()) in home


def test_the_first_lesson_leads_to_the_setting_up(site, pages):
    assert ">Before you start</a>" in pages[site / "lessons" / COURSE[1].folder / "index.html"].text


def test_a_term_of_the_glossary_is_a_search_result_of_its_own(site):
    index = json.loads((site / "search/search_index.json").read_bytes())
    [found] = [entry for entry in index["docs"] if entry["location"] == "glossary/#tunnelling"]
    assert "jumping over" in found["text"]


def test_an_option_is_not_split_between_lines(site, pages):
    assert '<span class="option">--mine</span>' in pages[site / "start/index.html"].text


def test_a_wrong_address_offers_ways_on_that_exist(site):
    lost = Page(site / "404.html")
    assert "There is no such page" in lost.text
    paths = [address.path for _, address in lost.addresses() if address.path]
    assert [path for path in paths if not (site / path.lstrip("/")).exists()] == []


def test_a_new_page_finds_its_own_place_in_the_menu():
    assert navigation(["new.md", "teaching/a.md", "teaching/index.md", "img/a.png"], COURSE) == [
        {"Teach": ["teaching/index.md", "teaching/a.md"]},
        {"Reference": ["new.md"]},
    ]


def test_the_search_gives_no_hint_away(site):
    index = json.loads((site / "search/search_index.json").read_bytes())
    assert [entry for entry in index["docs"] if re.search(r"Hint \d\b.*: a", entry["text"])] == []


def test_a_lesson_counts_the_tasks_for_the_desktop_apart(site, pages):
    text = pages[site / "lessons" / COURSE[1].folder / "index.html"].text
    assert "6 tasks for 11 points · on the desktop, another 2 tasks" in text


@pytest.mark.parametrize("page", ["start", "teaching", f"notebooks/{COURSE[4].folder}"])
def test_the_course_is_offered_where_it_is_needed(site, pages, page):
    links = [url.path for _, url in pages[site / page / "index.html"].addresses()]
    assert any(link.endswith("/tanchiki.zip") for link in links)


def test_the_download_is_a_whole_course_with_nobodys_work_in_it(site, tmp_path):
    with zipfile.ZipFile(site / "tanchiki.zip") as archive:
        assert not [n for n in archive.namelist() if re.search(r"^\w+/lessons/.*py$|node_mod", n)]
        archive.extractall(tmp_path)
    course = tmp_path / "tanchiki"
    assert {"start.py", "pyproject.toml", "constraints.txt"} <= {p.name for p in course.iterdir()}
    init = [sys.executable, "-m", "course", "init", str(tmp_path / "mine")]
    subprocess.run(init, cwd=course, check=True, capture_output=True)
    assert (tmp_path / "mine" / "lessons" / COURSE[4].folder / "boxes.py").is_file()


def test_zensical_builds_every_page_from_the_staged_folder(site, pages, tmp_path, needs):
    needs("zensical")
    for command in (["course.authoring.site", "."], ["zensical", "build", "--strict"]):
        subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)
    built = tmp_path / "site"
    for path, page in pages.items():
        theirs = Page(built / path.relative_to(site))
        assert {name for name in page.ids if name and name[0] != "_"} <= theirs.ids, path
        assert ("live/live.js" in theirs.text) == ("live/live.js" in page.text)
