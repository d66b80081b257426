"""The level editor. It reads `Inputs` and draws on a `Canvas`, so it runs wherever the game does.

`level_editor.py` passes each tick to a dialog, a trial game or the workbench. The workbench changes
the level with the pure functions of `map_changes.py`, and `history.py` remembers the results.
"""

from game.editor.level_editor import Editor

__all__ = ["Editor"]
