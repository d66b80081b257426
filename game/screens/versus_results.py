"""The end of a Versus round, and of the match."""

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, plate
from game.geometry import Box, Point
from game.kinds import PLAYER_KINDS
from game.palette import Color
from game.screens.decoration import MIDDLE, backdrop, heading
from game.screens.endings import Ending
from game.screens.host import Host
from game.screens.menu import ROW, Item
from game.screens.series import Series
from game.versus.panel import name_of


class RoundResult(Ending):
    """Who won the round, by how many lives, and how the match stands."""

    def __init__(self, host: Host, series: Series) -> None:
        super().__init__(host, series)
        self._series = series
        host.sounds.append("wave_ended")

    def items(self) -> list[Item]:
        label = "Result" if self._series.situation.last_level else "Next round"
        return [Item(label, Box(MIDDLE - 54, 180, 108, ROW), self.go_back)]

    def draw_page(self, canvas: Canvas) -> None:
        series = self._series
        backdrop(canvas)
        centred_text(canvas, series.about.upper(), MIDDLE, 14, palette.SILVER)
        heading(canvas, series.verdict[0], 30, _color_of(series.winners[-1]))
        lives = [player.lives for player in series.world.players]
        _draw_sides(canvas, series, 62, lives, "lives left")
        _draw_rounds(canvas, series, 152)


class MatchResult(Ending):
    """Who won the match."""

    again_label = "Rematch"

    def __init__(self, host: Host, series: Series) -> None:
        super().__init__(host, series)
        self._series = series
        beaten = series.bot and series.winner != 0
        host.sounds.append("jingle_game_over" if beaten else "jingle_victory")

    def draw_page(self, canvas: Canvas) -> None:
        series = self._series
        backdrop(canvas)
        centred_text(canvas, f"THE MATCH · {series.level.name[:30]}", MIDDLE, 14, palette.SILVER)
        heading(canvas, series.wins(series.winner), 28, _color_of(series.winner), size=3)
        wins = [series.winners.count(number) for number in (0, 1)]
        _draw_sides(canvas, series, 62, wins, "rounds won")
        if series.winner is not None:
            canvas.sprite("trophy", MIDDLE - 24, 76)
        _draw_rounds(canvas, series, 152)


def _color_of(winner: int | None) -> Color:
    return palette.SILVER if winner is None else PLAYER_KINDS[winner].color


def _draw_sides(canvas: Canvas, series: Series, top: float, figures: list[int], unit: str) -> None:
    for player, way, x in zip(series.world.players, ("right", "left"), (70, 218), strict=True):
        kind = PLAYER_KINDS[player.number]
        plate(canvas, Box(x - 42, top, 84, 76), palette.FLOOR, kind.color)
        centred_text(canvas, name_of(player), x, top + 6, kind.color)
        canvas.sprite(f"{kind.name}_{way}_0", x - 8, top + 17)
        centred_text(canvas, str(figures[player.number]), x + 2, top + 37, palette.WHITE, size=3)
        centred_text(canvas, unit, x, top + 63, palette.GREY)


def _draw_rounds(canvas: Canvas, series: Series, y: float) -> None:
    """Draw a disc for each round, in the colour of whoever won it."""
    for index in range(series.rounds):
        centre = Point(MIDDLE + 18 * (index - series.rounds // 2), y)
        played = index < len(series.winners)
        canvas.circle(centre, 7, _color_of(series.winners[index]) if played else palette.PANEL)
        color = palette.INK if played else palette.GREY
        centred_text(canvas, str(index + 1), centre.x + 0.5, y - 3.5, color)
