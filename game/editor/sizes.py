"""The dialog for the size of the map."""

import re
from collections.abc import Callable
from functools import partial

from game.editor.dialogs import Choice, Menu, Show
from game.editor.prompt import Prompt
from game.errors import UserError
from game.levels.limits import MAX_SIDE, Fault, check_size

SIZES = {
    (26, 26): "one screen",
    (52, 26): "two wide",
    (26, 52): "two tall",
    (52, 52): "four screens",
    (128, 128): "",
    (512, 512): "",
    (MAX_SIDE, MAX_SIDE): "the largest",
}


def ask_size(
    title: str,
    now: tuple[int, int],
    accept: Callable[[int, int], None],
    show: Show,
) -> None:
    """Offer the usual sizes, or any other that is typed, and pass the answer to `accept`."""

    def read(typed: str) -> None:
        size = re.fullmatch(r"([0-9]+)[^0-9.]+([0-9]+)", typed)
        if size is None:
            raise UserError("Type the tiles across and down, such as 40x30.")
        try:
            check_size(int(size[1]), int(size[2]))
        except Fault as fault:
            raise UserError(str(fault)) from None
        accept(int(size[1]), int(size[2]))

    choices = [
        Choice(f"{cols}×{rows}", partial(accept, cols, rows), note)
        for (cols, rows), note in SIZES.items()
    ]
    prompt = Prompt("Tiles across and down", f"{now[0]}x{now[1]}", read)
    show(Menu(title, [*choices, Choice("Another size…", partial(show, prompt))]))
