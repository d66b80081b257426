"""The games that count: a campaign, an Endless run, and the Daily challenge."""

from datetime import date

from game.challenges import daily
from game.challenges.endless import endless_level
from game.engine.match import new_players
from game.events import Event
from game.level import Level
from game.levels import campaign
from game.replays import recent
from game.screens.host import Host
from game.screens.playthrough import Playthrough
from game.screens.scored_run import ScoredRun
from game.storage.records import Clear, Feat, Records
from game.world import Outcome

ENDLESS_TABLE = "endless run"
"""Two words, so that no mod's mode can have the same name."""


class CampaignRun(ScoredRun):
    """The levels of a mode, in order. Each one that is won gives a medal, and opens the next."""

    @property
    def table(self) -> str:
        return self.level.mode

    @property
    def about(self) -> str:
        return f"{self.level.mode} · level {self.level.number} · {self.difficulty.name}"

    @property
    def conquest(self) -> str:
        return f"the {self.level.mode.title()} campaign"

    @property
    def _replay_name(self) -> str:
        return f"{self.level.mode}-{self.level.number}"

    @property
    def _opening(self) -> Level:
        # After a defeat, try that level afresh. After a victory, go back to the first.
        return campaign(self.level.mode)[0] if self.world.outcome is Outcome.WON else self.level

    def _following(self) -> Level | None:
        levels = campaign(self.level.mode)
        return levels[self.level.number] if self.level.number < len(levels) else None

    def start_level(self) -> None:
        super().start_level()
        self.host.store.reach(self.level.mode, self.level.number)

    def _level_ended(self) -> None:
        super()._level_ended()
        if self.world.outcome is Outcome.WON:
            self._award()
            if following := self._following():
                self.host.store.reach(self.level.mode, following.number)

    def _award(self) -> None:
        store, world, mode, number = self.host.store, self.world, self.table, self.level.number
        loss = Event.LEAK if world.mode.has_convoys else Event.PLAYER_DESTROYED
        feat, before = Feat(mode, number, self.difficulty.name), store.records.value
        store.add_records(Records(clears={feat: Clear(world.tick, not world.event_counts[loss])}))
        if (medal := store.records.value.medal(mode, number)) > before.medal(mode, number):
            self.medal = medal
        if feat in before.clears and world.tick < before.clears[feat].ticks:
            self.news = "Your best time"


class EndlessRun(ScoredRun):
    """There is always another level."""

    @property
    def table(self) -> str:
        return ENDLESS_TABLE

    @property
    def about(self) -> str:
        return f"endless · level {self.level.number} · {self.difficulty.name}"

    @property
    def _replay_name(self) -> str:
        return f"endless-{self.level.number}"

    @property
    def _opening(self) -> Level:
        return endless_level(self.host.new_seed(), 1)

    def _following(self) -> Level:
        return endless_level(self._seed, self.level.number + 1)


class DailyRun(Playthrough):
    """One player, one level, and as many tries as they like. The best is kept, with its replay."""

    def __init__(self, host: Host, day: date) -> None:
        self.day = day
        players = new_players(1, daily.DIFFICULTY)
        super().__init__(host, daily.daily_level(day), players, daily.DIFFICULTY, 0)

    @property
    def about(self) -> str:
        return f"{self.day:%A}'s challenge"

    @property
    def conquest(self) -> str:
        return f"{self.day:%A}'s challenge"

    @property
    def _replay_name(self) -> str:
        return f"daily-{self.day:%Y%m%d}"

    @property
    def beats_best(self) -> bool:
        """Whether this try has scored more than any other at the same challenge."""
        return self.world.players[0].score > self.host.store.records.value.days.get(self.day, 0)

    def start_level(self) -> None:
        self._seed = daily.daily_seed(self.day)
        super().start_level()

    def restart_level(self) -> None:
        self.save()
        super().restart_level()

    def again(self) -> Playthrough:
        return DailyRun(self.host, self.day)

    def save(self) -> None:
        super().save()
        store, reel = self.host.store, self.recorder.latest_of(self.match)
        store.records.refresh()
        if self.beats_best:
            points, before = self.world.players[0].score, store.records.value.days.get(self.day)
            store.add_records(Records(days={self.day: points}))
            self.news = "Your best of the day"
            if reel:
                recent.keep_best(store, self.day, self.replay_of([reel]), points, before)
