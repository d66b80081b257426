"""Everything that a site builder needs, from a plain function that knows of no builder."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from mkdocs.utils.yaml import yaml_load

from course.authoring.site.download import DOWNLOAD, course_zip
from course.authoring.site.live import SCRIPT, live_files, with_outline
from course.authoring.site.navigation import navigation
from course.authoring.site.offline import app_files, service_worker
from course.authoring.site.pages import site_pages
from course.authoring.site.player import player_zip
from course.authoring.site.scripts import NoScripts, fingerprint, has_node
from course.curriculum import Curriculum
from course.curriculum.installed import ROOT, files_under
from course.sharing.web import PLAYER

CONFIG = ROOT / "mkdocs.yml"
THEME = Path(__file__).with_name("theme")

log = logging.getLogger("mkdocs.staging")


class Site(NamedTuple):
    """The source of the site."""

    files: dict[str, bytes]
    nav: list[Any]
    extra: dict[str, str]
    """What `theme/main.html` needs: the `release`, if the site has live parts."""


def staged_site(course: Curriculum, offline: bool = True) -> Site:
    """Return the site. An author who is editing it wants no `offline` copy in their browser."""
    pages = site_pages(course)
    files = {path: page.encode() if isinstance(page, str) else page for path, page in pages.items()}
    extra = {}
    if live := _live_files_if_possible(course):
        files |= live | app_files(files["img/home-icon.png"])
        looks = [CONFIG, *(THEME / path for path in files_under(THEME))]
        # It names everything, so that a browser never mixes the files of two releases.
        release = fingerprint(
            [*map(Path.read_bytes, looks), *map(files.__getitem__, sorted(files))]
        )
        files[SCRIPT] = with_outline(live, course, release, offline)
        files["sw.js"] = service_worker(files, release)
        extra["release"] = release
        files[PLAYER.name] = player_zip(live, course)  # Last, so that no offline copy has it.
    return Site(
        files | {DOWNLOAD: course_zip(files.get(PLAYER.name))}, navigation(pages, course), extra
    )


def write_site(site: Site, folder: Path) -> Path:
    """Write the site's source into a new folder, and return the settings file to build it with."""
    theme = {f"theme/{path.as_posix()}": (THEME / path).read_bytes() for path in files_under(THEME)}
    for path, data in ({f"docs/{path}": data for path, data in site.files.items()} | theme).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    with CONFIG.open("rb") as file:
        config = yaml_load(file)
    del config["hooks"], config["watch"]
    config["nav"] = site.nav
    config["extra"] |= site.extra
    config["theme"]["custom_dir"] = "theme"
    config["plugins"]["mkdocstrings"]["handlers"]["python"]["paths"] = [str(ROOT)]
    (folder / CONFIG.name).write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    return folder / CONFIG.name


def _live_files_if_possible(course: Curriculum) -> dict[str, bytes]:
    if not has_node():
        log.info("Node is not installed, so pictures stand in for the game and the editor.")
        return {}
    try:
        return live_files(course)
    except NoScripts as error:
        log.warning("Pictures stand in for the game and the editor. %s", error)
        return {}
