"""Try a shared game without a window, so that its maker sees a crash before their friend does."""

import os
import traceback
from pathlib import Path

from course.sharing.opening import open_game
from game.browser.session import Session
from game.engine.console import Console
from game.engine.program import Launch
from game.errors import UserError
from game.screens.practice import opening_level, program_for
from game.storage.folder import HOME_VARIABLE

WOULD_STOP = "Nothing was shared, because the game would stop with an error."
FRAMES = 60
SECONDS_A_FRAME = 0.1


def rehearse(files: Path) -> str:
    """Run the title and the first level for a few seconds each, and return the game's title."""
    os.environ[HOME_VARIABLE] = str(files / "saves")
    try:
        cartridge = open_game(files)
        for launch in (Launch(), Launch(opening_level(cartridge), players=1, seed=0)):
            session = Session(Console(cartridge, program_for(cartridge, launch)))
            for _ in range(FRAMES):
                session.frame(SECONDS_A_FRAME, [])
    except Exception as error:
        raise UserError(f"{WOULD_STOP}\n{_report(error, files)}") from None
    return cartridge.title


def _report(error: Exception, files: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(files)]
    lines = [f"  {frame.filename}:{frame.lineno}\n    {frame.line}\n" for frame in own[-3:]]
    ending = (
        [str(error)] if isinstance(error, UserError) else traceback.format_exception_only(error)
    )
    return "".join(lines + ending).replace(f"{files}{os.sep}", "")
