"""The web player: the part of the site that a shared game needs."""

from collections.abc import Mapping

from course.authoring.site.live import live_files, with_outline
from course.authoring.site.scripts import NoScripts, has_node
from course.curriculum import Curriculum
from course.curriculum.installed import COURSE
from course.sharing.packing import opener_files, zipped
from game.errors import UserError

SCRIPT = "live/player.js"
ONLY_FOR_LESSONS = ("bench-", "course.zip", "live.js", "offline.js", "pytest.zip", "units.json")


def player_zip(live: Mapping[str, bytes], course: Curriculum) -> bytes:
    """Return the player, given the files of the site's `live/` folder."""
    left_out = tuple(f"live/{name}" for name in ONLY_FOR_LESSONS)
    files = {path: data for path, data in live.items() if not path.startswith(left_out)}
    files["live/opener.zip"] = zipped(opener_files())
    full_game = Curriculum((course.stages[-1],))
    files[SCRIPT] = with_outline(files, full_game, "", offline=False, script=SCRIPT)
    return zipped(files)


def fresh_player() -> bytes | None:
    """Build the player from this checkout, if Node is there to do it."""
    try:
        return player_zip(live_files(COURSE), COURSE) if has_node() else None
    except NoScripts as error:
        raise UserError(str(error)) from None
