"""The pages of the site and their pictures, with links that work there."""

import posixpath
import re
from collections.abc import Mapping

from course.authoring.site.download import download_link
from course.authoring.site.lessons import lesson_page, stage_cards
from course.authoring.site.notebooks import notebook_pages
from course.authoring.site.reference import reference_pages
from course.curriculum import Curriculum
from course.curriculum.installed import ROOT, TEMPLATE, files_under

DOCS = ROOT / "docs"
LINK_OR_CODE = re.compile(
    r"^```.*?^```$|(?P<bang>!?)\[(?P<text>[^][]*)\]\((?P<path>[^():#\s]+)(?P<anchor>#[^()\s]*)?\)",
    re.MULTILINE | re.DOTALL,
)


def site_pages(course: Curriculum) -> dict[str, str | bytes]:
    """Return the site's Markdown pages as text, and its other files as bytes, by their paths."""
    pages: dict[str, str | bytes] = {}
    for path in files_under(DOCS):
        file = DOCS / path
        is_page = path.suffix == ".md"
        pages[path.as_posix()] = file.read_text(encoding="utf-8") if is_page else file.read_bytes()
    pages["cheat-sheet.md"] = (TEMPLATE / "CHEATSHEET.md").read_text(encoding="utf-8")
    for unit in course:
        pages[f"lessons/{unit.folder}/README.md"] = lesson_page(unit)
        for file in unit.lesson.parent.glob("img/*"):
            pages[f"lessons/{unit.folder}/img/{file.name}"] = file.read_bytes()
        if unit.notebook.is_file():
            pages |= notebook_pages(unit.notebook)
    for name, page in pages.items():
        if isinstance(page, str):
            button = f"[Download the course]({download_link(name)}){{ .md-button download }}"
            pages[name] = _relinked(page, name, pages).replace("<!-- download -->", button)
    cards = stage_cards(course.stages)
    pages["index.md"] = str(pages["index.md"]).replace("<!-- stages -->", cards)
    return pages | reference_pages()


def _relinked(text: str, page: str, site: Mapping[str, str | bytes]) -> str:
    """Return `text` with links that work in the repository changed to work in the site."""
    folder = posixpath.dirname(page)
    home = f"docs/{folder}" if (DOCS / page).is_file() else folder

    def relink(link: re.Match[str]) -> str:
        if not link["path"]:
            return link[0]
        in_repository = posixpath.normpath(posixpath.join(home, link["path"]))
        target = in_repository.removeprefix("docs/")
        if target.endswith(".ipynb") and not page.startswith("notebooks/"):
            target = target.removesuffix("ipynb") + "md"
        if target in site:
            path = posixpath.relpath(target, folder or ".")
            moving = "{ .moving }" if link["bang"] and _moves(site[target]) else ""
            return f"{link['bang']}[{link['text']}]({path}{link['anchor'] or ''}){moving}"
        # Source files are not on the site. A link to nothing stays, for the build to report.
        return link["text"] if (ROOT / in_repository).exists() and not link["bang"] else link[0]

    return LINK_OR_CODE.sub(relink, text)


def _moves(picture: str | bytes) -> bool:
    """Return whether a PNG is animated, which it has to say before its first pixels."""
    return isinstance(picture, bytes) and b"acTL" in picture.partition(b"IDAT")[0]
