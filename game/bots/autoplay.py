"""Bots playing one level, again and again."""

from game.bots.bot import Bot
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.engine.match import Match, new_players
from game.engine.program import Inputs, Program
from game.events import Event
from game.level import Level


class Autoplay(Program):
    """Ignores the people. When the level ends, it starts again with the next seed."""

    def __init__(self, cartridge: Cartridge, level: Level, seed: int = 0, players: int = 1) -> None:
        super().__init__()
        self.players = players
        self._cartridge = cartridge
        self._level = level
        self._seed = seed
        self._earlier_kills = 0
        self._start()

    def _start(self) -> None:
        self.match = Match(self._cartridge, self._level, self._seed, new_players(self.players))
        self._bots = [Bot(self.match, each.number, self._seed) for each in self.match.world.players]

    @property
    def kills(self) -> int:
        """How many enemies have been destroyed in all the games so far."""
        return self._earlier_kills + self.match.world.event_counts[Event.ENEMY_DESTROYED]

    @property
    def unwritten(self) -> list[str]:
        return self.match.world.unwritten

    def tick(self, inputs: Inputs | None = None) -> None:
        if self.match.world.outcome:
            self._earlier_kills = self.kills
            self._seed += 1
            self._start()
        self.match.tick([bot.action() for bot in self._bots])

    def draw(self, canvas: Canvas, blend: float = 1.0) -> None:
        self.match.draw(canvas, blend)
