"""The inside of every box: a `Runner`, at the end of a link."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from course.boxes.wire.boxs_end import BoxsEnd
from course.boxes.wire.vocabulary import Vocabulary
from course.mount import mount
from course.runner.brief import Brief
from course.runner.running import Runner
from course.runner.stopwatch import Stopwatch


def prepare(exchange: Callable[[str], str], first_line: str, stopwatch: Stopwatch) -> BoxsEnd:
    """Return a link that is ready to `serve`. None of the student's code has run yet."""
    brief, folder, earlier, modules, uses_pygame = json.loads(first_line)
    sys.dont_write_bytecode = True
    link = BoxsEnd(exchange, Vocabulary(modules, uses_pygame), stopwatch)
    package = mount(map(Path, earlier))
    link.root = Runner(Brief.from_json(brief), Path(folder), package, modules, stopwatch)
    return link
