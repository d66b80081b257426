"""Lets an editor's Run button run one of the student's files.

The button runs a file as a lone script, in which `from .boxes import overlaps` would fail. Every
such file imports `game` first, and that gives us the chance to put it back in its package.
"""

import atexit
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

PLAY_OPTIONS = {"lessons": "--mine", "playground": "--playground"}


def adopt(script: ModuleType) -> None:
    """If `script` is a file of a lesson or of the playground, make its relative imports work."""
    file = Path(getattr(script, "__file__", None) or "").resolve()
    folder, top = file.parent, file.parent.parent
    if file.suffix != ".py" or top.name not in PLAY_OPTIONS:
        return
    sys.modules[top.name] = package = ModuleType(top.name)
    package.__path__ = [str(top)]
    script.__package__ = f"{top.name}.{folder.name}"
    script.__spec__ = ModuleSpec(f"{script.__package__}.{file.stem}", None)
    if file.name != "__main__.py":
        play = f"tanks play {folder.name} {PLAY_OPTIONS[top.name]}"
        commands = f"`tanks learn`, or `{play}`"
        if folder.name.isalpha():  # A project has no number, and its lesson says how to play it.
            commands = f"`tanks learn {folder.name}`"
        advice = f"{file.name} is one part of the game: run {commands}."
        atexit.register(print, advice, file=sys.stderr)
