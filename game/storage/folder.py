"""Where the game keeps its files."""

import os
from pathlib import Path

HOME_VARIABLE = "TANCHIKI_HOME"


def data_folder() -> Path:
    """Return the system's usual folder for a game's data. It may not exist yet."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # The browser does not have it, and sets the variable.

    return user_data_path("tanchiki", appauthor=False)
