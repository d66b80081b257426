"""The count of each player's kills after a level."""

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.challenges.daily import FinalScore
from game.drawing import centred_text, plate, right_text
from game.engine.program import Inputs
from game.events import Event
from game.expedition.landmarks import BUILDINGS
from game.geometry import Box
from game.kinds import ENEMY_KINDS, PLAYER_KINDS
from game.levels.words import USUAL_MIX
from game.look.icons import draw_enemy_icon
from game.look.verdicts import cause_of_defeat, clock
from game.scenes import Signal
from game.screens.decoration import MIDDLE, backdrop, heading
from game.screens.host import Host, Screen
from game.screens.medals import draw_medal
from game.screens.menu_keys import go_on
from game.screens.playthrough import Playthrough
from game.world import Outcome

DEAF_TICKS = 15
"""A player may still be hammering the fire button when the tally appears."""
TICKS_PER_COUNT = 3
MOST_COUNTS = 12
"""A row with more kills than this is counted in larger steps."""
MOST_ROWS = 6
"""With more kinds than this, only those that earned the most are listed."""
TOP = 66


class TallyScreen(Screen):
    """Counts up one kind of enemy after another."""

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host)
        self._playthrough = playthrough
        self._world = world = playthrough.world
        self._won = world.outcome is Outcome.WON
        extra_lives = world.event_counts[Event.EXTRA_LIFE]
        self._tallies = host.attempt(host.tasks.settle_tally, world) or []
        if world.event_counts[Event.EXTRA_LIFE] > extra_lives:
            host.sounds.append(Event.EXTRA_LIFE)
        self._points = [
            {name: player.kills[name] * kind.points for name, kind in BUILDINGS.items()}
            | tally.points
            for player, tally in zip(world.players, self._tallies, strict=False)
        ]
        """What each player's kills were worth. The task counts the tanks, but not the buildings."""
        self._kinds = [
            name
            for name in {**ENEMY_KINDS, **BUILDINGS}
            if name in USUAL_MIX or any(player.kills[name] for player in world.players)
        ]
        if len(self._kinds) > MOST_ROWS:
            self._kinds.sort(key=lambda name: -sum(each[name] for each in self._points))
            del self._kinds[MOST_ROWS:]
        self._counts: list[tuple[int, float]] = []
        """For each beat of the count: the row being counted, and how much of it is done."""
        for row, name in enumerate(self._kinds):
            steps = min(MOST_COUNTS, max(1, *(player.kills[name] for player in world.players)))
            self._counts += [(row, step / steps) for step in range(1, steps + 1)]
        self._beat = 0
        if self._won:
            host.sounds.append("jingle_cleared")

    @property
    def _counted(self) -> bool:
        return self._beat >= len(self._counts)

    @property
    def idle(self) -> bool:
        return self._counted and self.age > DEAF_TICKS

    def tick(self, inputs: Inputs) -> None:
        if self.age > DEAF_TICKS and go_on(inputs):
            if self._counted:
                self.host.signal(Signal.DONE)
            self._beat = len(self._counts)
        elif not self._counted and self.age % TICKS_PER_COUNT == 0:
            self._beat += 1
            self.host.sounds.append("tally")

    def draw(self, canvas: Canvas, blend: float) -> None:
        backdrop(canvas)
        heading(canvas, "LEVEL CLEARED" if self._won else "LEVEL LOST", 5)
        self._draw_result(canvas)
        alone = len(self._world.players) == 1
        for number in range(len(self._tallies)):
            self._draw_card(canvas, number, 78 if alone else 8 + 140 * number)
        if self._counted:
            centred_text(canvas, "Press fire to go on", MIDDLE, 202, palette.GREY)

    def _draw_result(self, canvas: Canvas) -> None:
        medal, news = self._playthrough.medal, self._playthrough.news
        line = f"Time {clock(self._world.tick)}" if self._won else cause_of_defeat(self._world)
        if prize := f"{medal.name.title()} medal" if medal else news:
            line += f" · {prize}"
        centred_text(canvas, line, MIDDLE, 24, palette.LIME if prize else palette.SILVER)
        draw_medal(canvas, medal, MIDDLE + len(line) * CHAR_WIDTH // 2 + 4, 23)

    def _draw_card(self, canvas: Canvas, number: int, left: float) -> None:
        player, tally = self._world.players[number], self._tallies[number]
        points = self._points[number]
        color, right = PLAYER_KINDS[number].color, left + 124
        plate(canvas, Box(left, 34, 132, 160))
        canvas.sprite(f"player{number + 1}_right_0", left + 8, 41)
        canvas.text(f"PLAYER {number + 1}", left + 30, 46, color)
        right_text(canvas, str(player.score), right, 46, palette.WHITE)
        canvas.rect(Box(left + 8, 61, 116, 1), palette.SLATE)
        last_row, share = self._counts[min(self._beat, len(self._counts) - 1)]
        spacing = 96 // len(self._kinds)
        for row, name in enumerate(self._kinds[: last_row + 1]):
            kills, y = player.kills[name], TOP + 2 + spacing * row
            shown = round(kills * share) if row == last_row else kills
            shade = palette.WHITE if shown else palette.SLATE
            draw_enemy_icon(canvas, name, left + 8, y, "up")
            canvas.text(f"× {shown}", left + 30, y + 5, shade)
            right_text(canvas, str(points[name] * shown // max(1, kills)), right, y + 5, shade)
        if self._counted:
            canvas.rect(Box(left + 8, 164, 116, 1), palette.SLATE)
            canvas.text(f"Total {tally.kills}", left + 8, 170, color)
            right_text(canvas, str(sum(points.values())), right, 170, color)
            bonuses = {"★ Most kills": tally.bonus, "★ Bonus": player.state(FinalScore).bonus}
            if any(bonuses.values()):
                canvas.text(max(bonuses, key=bonuses.__getitem__), left + 8, 181, palette.LIME)
                right_text(canvas, f"+{sum(bonuses.values())}", right, 181, palette.LIME)
