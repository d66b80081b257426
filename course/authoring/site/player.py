"""The web player: the part of the site that a shared game needs.

Run as a program, it builds the player from this checkout and writes the zip to standard output.
"""

import sys
from collections.abc import Mapping

from course.authoring.site.live import live_files, with_outline
from course.authoring.site.scripts import NoScripts
from course.curriculum import Curriculum
from course.curriculum.installed import COURSE
from course.sharing.packing import opener_files, zipped

SCRIPT = "live/player.js"
ONLY_FOR_LESSONS = ("bench-", "course.zip", "live.js", "offline.js", "units.json")


def player_zip(live: Mapping[str, bytes], course: Curriculum) -> bytes:
    """Return the player, given the files of the site's `live/` folder."""
    left_out = tuple(f"live/{name}" for name in ONLY_FOR_LESSONS)
    files = {path: data for path, data in live.items() if not path.startswith(left_out)}
    files["live/opener.zip"] = zipped(opener_files())
    full_game = Curriculum((course.stages[-1],))
    files[SCRIPT] = with_outline(files, full_game, "", offline=False, script=SCRIPT)
    return zipped(files)


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(player_zip(live_files(COURSE), COURSE))
    except NoScripts as error:
        sys.exit(str(error))
