"""A Versus match: rounds on one arena, until a side has won most of them."""

from collections.abc import Sequence

from game.actions import IDLE, Action
from game.difficulty import NORMAL
from game.engine.match import new_players
from game.level import Level
from game.replays.sides import Billing
from game.scenes import Situation
from game.screens.host import Host
from game.screens.playthrough import Playthrough
from game.versus import ladder
from game.versus.panel import name_of
from game.versus.rounds import Result


class Series(Playthrough):
    """With one person, player two is the bot of the settings."""

    def __init__(self, host: Host, level: Level, people: int, seed: int) -> None:
        self.rounds = host.store.settings.rounds
        self.bot = host.store.settings.opponent if people == 1 else ""
        self._earlier: list[int | None] = []
        super().__init__(host, level, new_players(2), NORMAL, seed)

    @property
    def people(self) -> int:
        return 1 if self.bot else 2

    @property
    def winners(self) -> list[int | None]:
        """Who won each round that has ended. None is a draw."""
        latest = [self.world.state(Result).winner] if self.world.outcome else []
        return self._earlier + latest

    @property
    def needs(self) -> int:
        """How many rounds win the match."""
        return self.rounds // 2 + 1

    @property
    def winner(self) -> int | None:
        """Who has won more rounds, if either has."""
        one, two = self.winners.count(0), self.winners.count(1)
        return None if one == two else int(two > one)

    def wins(self, number: int | None) -> str:
        """Return the headline for a round or a match that a player has won, or that nobody has."""
        if number is None:
            return "A DRAW"
        if self.bot and number == 0:
            return "YOU WIN"
        return f"{name_of(self.world.players[number])} wins".upper()

    @property
    def about(self) -> str:
        return f"versus · round {len(self._earlier) + 1} · best of {self.rounds}"

    @property
    def verdict(self) -> tuple[str, str]:
        return self.wins(self.winners[-1]), ""

    def start_level(self) -> None:
        super().start_level()
        for player in self.world.players:
            billing = player.state(Billing)
            billing.wins, billing.needs = self._earlier.count(player.number), self.needs
        if self.bot:
            from game.versus.brains import LoadedBrain, Seat  # The title shows sooner without.

            self.world.players[1].state(Billing).name = self.bot.title()
            brain = LoadedBrain(ladder.code_of(self.bot), str(self.match.seed))
            self._seat = Seat(self.world, 1, brain)

    def next_level(self) -> None:
        self._earlier = self.winners
        self.start_level()

    def again(self) -> Playthrough:
        return Series(self.host, self.level, self.people, self.host.new_seed())

    def tick(self, actions: Sequence[Action]) -> None:
        if self.bot and not self.world.outcome:
            actions = [actions[0] if actions else IDLE, self._seat.action()]
        super().tick(actions)

    @property
    def situation(self) -> Situation:
        # A drawn round counts as played, so that a match always ends.
        lead = abs(self.winners.count(0) - self.winners.count(1))
        return Situation(last_level=lead > self.rounds - len(self.winners) or self._all_played)

    @property
    def _all_played(self) -> bool:
        return len(self.winners) >= self.rounds
