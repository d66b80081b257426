"""The browser edition's Share button."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

from course.browser.work import Work, files_of, lay_out
from course.curriculum.installed import COURSE
from course.sharing.opening import slug
from course.sharing.packing import chosen, contents_of, in_order, unit_files
from course.sharing.rehearsal import rehearse
from course.sharing.web import web_page
from game.browser.calls import Json, Service
from game.errors import UserError


class SharingService(Service):
    """Makes the page of a shared game. The editor's page adds the web player."""

    def page(self, done: Sequence[str], work: Work) -> Json:
        """Return the page for the units that are `done`, a name for its zip, and a sentence."""
        begun = [unit for unit in COURSE if files_of(unit, work)]
        units = chosen(COURSE, [*map(COURSE.parse, done)], begun)
        if not units:
            raise UserError("There is nothing of yours to share yet. Finish a stage first.")
        folder = Path(mkdtemp())
        lay_out(work, units, folder)
        files = unit_files(units, folder)
        for path, data in in_order(files).items():
            (folder / path).write_bytes(data)
        title = rehearse(folder)
        return {
            "page": web_page(files, title),
            "file": f"{slug(title)}-web.zip",
            "news": contents_of(files, title),
        }
