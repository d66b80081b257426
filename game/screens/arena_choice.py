"""Choosing a Versus opponent, the length of the match and the arena."""

from functools import partial
from random import randrange

from game.geometry import Box
from game.level import Level
from game.levels import campaign
from game.screens.host import Host
from game.screens.level_choice import FIRST_ROW, GRID_COLUMNS, LEFT, WIDTH, LevelChoice
from game.screens.menu import ROW, Item, cycled
from game.storage.settings import ROUNDS
from game.versus.arenas import generated
from game.versus.ladder import LADDER

FRIEND = "friend"


class ArenaChoice(LevelChoice):
    """Every arena is open from the start."""

    def __init__(self, host: Host, mode: str) -> None:
        super().__init__(host)
        self.title = mode.upper()
        self._arenas = campaign(mode)

    def level_items(self) -> list[Item]:
        items = []
        for index, arena in enumerate(self._arenas):
            row, col = divmod(index, GRID_COLUMNS)
            box = FIRST_ROW._replace(w=18).shifted(20 * col, 20 * row)
            start = partial(self.host.new_game, arena, False)
            items.append(Item(str(index + 1), box, start, hint=f"Fight in {arena.name}"))
        below = FIRST_ROW._replace(y=items[-1].box.bottom + 2)
        return [*items, Item("A new arena", below, self._surprise, hint="Made up on the spot")]

    def _surprise(self) -> None:
        self.host.new_game(generated(randrange(100_000)), False)

    def preview(self) -> Level | str:
        if self.shown < len(self._arenas):
            return self._arenas[self.shown]
        return "Nobody has seen it, and it is fair to both sides."

    def items(self) -> list[Item]:
        store = self.host.store
        opponent = Item(
            "Opponent",
            Box(LEFT, 36, WIDTH, ROW),
            adjust=self._change_opponent,
            value=self._opponent.title(),
            hint=LADDER.get(self._opponent, "A person beside you"),
        )
        rounds = Item(
            "Best of",
            Box(LEFT, 53, WIDTH, ROW),
            adjust=lambda step: store.set(rounds=cycled(ROUNDS, store.settings.rounds, step)),
            value=str(store.settings.rounds),
            hint="A round lasts two minutes at most",
        )
        return [*self.level_items(), opponent, rounds, self.back_button()]

    @property
    def _opponent(self) -> str:
        settings = self.host.store.settings
        return FRIEND if settings.players == 2 else settings.opponent

    def _change_opponent(self, step: int) -> None:
        opponent = cycled([*LADDER, FRIEND], self._opponent, step)
        if opponent == FRIEND:
            self.host.store.set(players=2)
        else:
            self.host.store.set(players=1, opponent=opponent)
