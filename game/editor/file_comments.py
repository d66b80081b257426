"""What people wrote in a level file that is no part of the level: comments and a title."""

import re

from game.levels.lines import split_lines
from game.levels.text import READERS, SETTING


def notes_in(text: str, grid_rows: int) -> list[str]:
    """Return them as comment lines. One from the end of a line says which line that was."""
    lines = {line.number: line for line in split_lines(text)}
    settings = {
        number: setting[1].lower()
        for number, line in lines.items()
        if (setting := SETTING.match(line.text)) and setting[1].lower() in READERS
    }
    grid = [number for number in lines if number not in settings][-grid_rows:]
    labels = settings | {number: f"row {row}" for row, number in enumerate(grid, start=1)}
    notes = []
    for number, whole in enumerate(re.split("\r\n|\r|\n", text.removeprefix("\ufeff")), start=1):
        if number in labels:
            line = lines[number]
            if comment := whole[line.indent + len(line.text) :].strip().removeprefix("//"):
                notes.append(f"// {labels[number]}: {comment.strip()}")
        elif note := whole.strip():
            notes.append(f"// {note}" if number in lines else note)
    return notes
