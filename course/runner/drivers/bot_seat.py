"""A student's bot, a tick at a time. The match and the opponent stay with the judge."""

import json
from types import ModuleType
from typing import Any

from course.problems import Problem
from course.runner.drivers import Work
from game.versus.brains import ACTIONS, LoadedBrain, Nonsense, what_went_wrong

FILE = "bot.py"
NO_LADDER = (
    "Your bot imports the ladder, which is not there when it is graded or in a tournament. "
    "You may read those bots, but write your own."
)
ONE_FILE = (
    "Your bot imports another of your files, but a bot is one file: nothing else goes to the "
    "arena. Copy the functions that you need, such as your `spread`, into bot.py."
)


class _Pupil(LoadedBrain):
    """Explains the imports that a sandbox would refuse, so that they fail at home too."""

    def _import(self, name: str, *args: Any, **kwargs: Any) -> ModuleType:
        match args:
            case (_, _, _, int(level)) if level:
                raise Problem("error", ONE_FILE)
            case (_, _, names, _) if name == "game.versus" and "ladder" in (names or ()):
                raise Problem("error", NO_LADDER)
        if name.startswith("game.versus.ladder"):
            raise Problem("error", NO_LADDER)
        return super()._import(name, *args, **kwargs)


_seated: dict[str, _Pupil] = {}


def sit_down(work: Work, seed: str, may_forfeit: bool) -> str:
    """Load the bot afresh. Return why it forfeits, if it does.

    Unless it `may_forfeit`, a crash is left to the runner, which has more to say about it.
    """
    compiled = work.compiled(FILE)
    for problem in compiled.broken.values():
        raise problem
    try:
        # Not `compiled.code`, in which some imports are put off.
        code = compile("\n".join(compiled.lines), compiled.code.co_filename, "exec")
        _seated[FILE] = _Pupil(code, seed)
    except Exception as error:
        return _excuse(work, error, may_forfeit)
    return ""


def decide(work: Work, sighting: str, may_forfeit: bool) -> int | str:
    """Return the number of the bot's action, or why it forfeits."""
    try:
        action, _ = _seated[FILE].decide(json.loads(sighting))
    except Exception as error:
        return _excuse(work, error, may_forfeit)
    return ACTIONS.index(action)


def _excuse(work: Work, error: Exception, may_forfeit: bool) -> str:
    if not (may_forfeit or isinstance(error, Nonsense)):
        raise error
    return what_went_wrong(error, work.compiled(FILE).code.co_filename)
