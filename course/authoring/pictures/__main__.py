"""Draw the pictures of the lessons and the manual again from the real code.

Each public function of stageNN.py makes one file in that lesson's img/ folder.
Those of workshops.py make one for each workshop.
Those of the manual's modules make one in docs/img/.
"""

import argparse
import inspect
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from course.curriculum.installed import COURSE, LESSONS, ROOT
from course.pictures import Film, Sketch, strip

Drawing = Callable[[], Sketch | Film | bytes]

MANUAL = ("home", "guides", "campaign", "architecture")
TARGETS = {
    str(unit.key): (
        "course.authoring.pictures."
        + ("workshops" if unit.is_workshop else unit.folder.partition("_")[0]),
        LESSONS / unit.folder / "img",
    )
    for unit in COURSE
} | {name: (f"course.authoring.pictures.{name}", ROOT / "docs" / "img") for name in MANUAL}


def drawings(target: str) -> dict[Path, Drawing]:
    """Return the picture files of a stage or of a part of the manual, and what draws each."""
    module, folder = TARGETS[target]
    only = next(
        (Path(u.tasks[0].file).stem for u in COURSE if u.is_workshop and u.key == target), ""
    )
    return {
        folder / f"{name.replace('_', '-')}.png": function
        for name, function in inspect.getmembers(import_module(module), inspect.isfunction)
        if function.__module__ == module and not name.startswith("_") and only in ("", name)
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m course.authoring.pictures", description=__doc__
    )
    parser.add_argument("target", nargs="?", choices=TARGETS, help="default: all of them")
    parser.add_argument("names", nargs="*", help="only these functions of that target")
    args = parser.parse_args()
    for target in [args.target] if args.target else TARGETS:
        for path, draw in drawings(target).items():
            if not args.names or draw.__name__ in args.names:
                picture = draw()
                path.parent.mkdir(parents=True, exist_ok=True)
                film = strip(picture) if isinstance(picture, Sketch) else picture
                path.write_bytes(film if isinstance(film, bytes) else film.png())
                print(f"{path.stat().st_size / 1000:5.0f} KB  {path.relative_to(ROOT).as_posix()}")


if __name__ == "__main__":
    main()
