"""A teacher's pack, as the page needs it. `web/src/packs/stored.ts` is the other end."""

from course.curriculum.starters import starter_files
from course.packs.description import text_of
from course.packs.pack import Pack
from game.browser.calls import Json
from game.errors import UserError


def described(pack: Pack) -> Json:
    """Return all that the page shows of a pack before Python has loaded."""
    here = [task for task in pack.tasks if not task.needs_desktop]
    if not here:
        raise UserError(f"Every task of {pack.title} needs pygame, and so the desktop.")
    return {
        "name": pack.key,
        "label": pack.label,
        "title": pack.title,
        "folder": pack.folder,
        "plays": ["", ""],  # A pack is not wired into the game.
        "builds": False,
        "earlier": [str(stage.key) for stage in pack.earlier],
        "tasks": [task.name for task in here],
        "points": sum(task.points for task in here),
        "pack": {
            "edition": pack.edition,
            "student": pack.description.student,
            "lesson": text_of(pack.lesson),
            "tasks": [task._asdict() | {"desktop": task.needs_desktop} for task in pack.tasks],
            "starters": starter_files(pack),
        },
    }
