"""Every file of the site, from a plain function that knows nothing of MkDocs."""

import posixpath
import re
from collections.abc import Container

from course.authoring.site.lessons import lesson_page, stage_cards
from course.authoring.site.notebooks import notebook_pages
from course.authoring.site.reference import reference_pages
from course.curriculum.installed import COURSE, LESSONS, NOTEBOOKS, ROOT, files_under

DOCS = ROOT / "docs"
LINK_OR_CODE = re.compile(
    r"^```.*?^```$|(?P<bang>!?)\[(?P<text>[^][]*)\]\((?P<path>[^():#\s]+)(?P<anchor>#[^()\s]*)?\)",
    re.MULTILINE | re.DOTALL,
)


def site_pages() -> dict[str, str | bytes]:
    """Return the site's Markdown pages as text, and its other files as bytes, by their paths."""
    pages: dict[str, str | bytes] = {}
    for path in files_under(DOCS):
        file = DOCS / path
        is_page = path.suffix == ".md"
        pages[path.as_posix()] = file.read_text(encoding="utf-8") if is_page else file.read_bytes()
    for stage, folder in enumerate((unit.folder for unit in COURSE.stages), 1):
        pages[f"lessons/{folder}/README.md"] = lesson_page(stage)
        for file in (LESSONS / folder).glob("img/*"):
            pages[f"lessons/{folder}/img/{file.name}"] = file.read_bytes()
        pages |= notebook_pages(NOTEBOOKS / f"{folder}.ipynb")
    for name, page in pages.items():
        if isinstance(page, str):
            pages[name] = _relinked(page, name, pages)
    pages["index.md"] = str(pages["index.md"]).replace("<!-- stages -->", stage_cards())
    return pages | reference_pages()


def _relinked(text: str, page: str, site: Container[str]) -> str:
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
            return f"{link['bang']}[{link['text']}]({path}{link['anchor'] or ''})"
        # Source files are not on the site. A link to nothing stays, for the build to report.
        return link["text"] if (ROOT / in_repository).exists() and not link["bang"] else link[0]

    return LINK_OR_CODE.sub(relink, text)
