"""Game over, and victory."""

from random import Random

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, shortened
from game.engine.program import Inputs
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.look.verdicts import cause_of_defeat
from game.scenes import Signal
from game.screens.decoration import MIDDLE, backdrop, heading
from game.screens.host import Host
from game.screens.menu import ROW, Item, Menu, column
from game.screens.playthrough import Playthrough

DEAF_TICKS = 20
CONFETTI_TICKS = 300
CONFETTI_COLORS = (palette.GOLD, palette.TEAL, palette.PINK, palette.SKY, palette.LIME)


class Ending(Menu):
    """What both endings share: the scores, and the way on."""

    again_label = "Play again"

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host)
        self.playthrough = playthrough
        self.high_score = playthrough.situation.high_score

    def items(self) -> list[Item]:
        first = Box(MIDDLE - 54, 172, 108, ROW)
        if self.high_score:
            return [Item("Enter your name", first, self.go_back)]
        again = {self.again_label: lambda: self.host.signal(Signal.AGAIN)}
        return column(first, again | {"Title screen": self.go_back})

    @property
    def idle(self) -> bool:
        return self.age > DEAF_TICKS

    def go_back(self) -> None:
        self.host.signal(Signal.DONE)

    def tick(self, inputs: Inputs) -> None:
        if self.age > DEAF_TICKS:
            super().tick(inputs)

    def draw_scores(self, canvas: Canvas, story: str) -> None:
        """Write how the game ended, and each player's score."""
        centred_text(canvas, shortened(story, 46), MIDDLE, 112, palette.SILVER)
        for player in self.playthrough.world.players:
            line = f"PLAYER {player.number + 1} {player.score:>8}"
            color = PLAYER_KINDS[player.number].color
            centred_text(canvas, line, MIDDLE, 130 + 11 * player.number, color)
        if self.high_score:
            centred_text(canvas, "★ A new high score ★", MIDDLE, 158, palette.LIME)
        elif news := self.playthrough.news:
            centred_text(canvas, f"★ {news} ★", MIDDLE, 158, palette.LIME)


class GameOver(Ending):
    """The base has fallen, or the last life is gone."""

    again_label = "Try again"

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host, playthrough)
        host.sounds.append("jingle_game_over")

    def draw_page(self, canvas: Canvas) -> None:
        backdrop(canvas)
        heading(canvas, "GAME OVER", 24, palette.RED, size=3)
        canvas.sprite("wreck", MIDDLE - 24, 66)
        self.draw_scores(canvas, cause_of_defeat(self.playthrough.world))


class Victory(Ending):
    """The last level is won."""

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host, playthrough)
        self._party_ticks = DEAF_TICKS if host.store.settings.calm else CONFETTI_TICKS
        host.sounds.append("jingle_victory")

    @property
    def idle(self) -> bool:
        return self.age > self._party_ticks

    def draw_page(self, canvas: Canvas) -> None:
        backdrop(canvas)
        if not self.host.store.settings.calm:
            _draw_confetti(canvas, self.age)
        heading(canvas, "VICTORY!", 20, size=3)
        canvas.sprite("trophy", MIDDLE - 24, 54)
        self.draw_scores(canvas, f"You have conquered {self.playthrough.conquest}")


def _draw_confetti(canvas: Canvas, age: int) -> None:
    dice = Random(0)  # The same pieces in every frame, further down.
    for _ in range(90):
        x, start, speed = dice.uniform(0, 288), dice.uniform(-220, 0), dice.uniform(1.5, 2.5)
        sway = abs((age + start) % 24 - 12) / 2
        canvas.rect(Box(x + sway, start + speed * age, 2, 3), dice.choice(CONFETTI_COLORS))
