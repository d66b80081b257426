"""The level editor. It reads `Inputs` and draws on a `Canvas`, so it runs wherever the game does.

`editor.py` passes each tick to a dialog, a trial game or the workbench. The workbench changes the
level through the pure functions of `changes.py`, and `history.py` remembers the results.
"""

from game.editor.editor import Editor

__all__ = ["Editor"]
