"""The side panel of the Classic mode, and the bar that shows a boss's health."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.challenges import daily
from game.drawing import right_text
from game.geometry import Box
from game.look.cards import LEFT, RIGHT, card, figure, heading, player_cards, show_panel
from game.look.minimap import draw_live_chart
from game.look.scoreboard import Standing, standing
from game.screen import FIELD_AREA
from game.world import World

MARKS_ACROSS = 5
MOST_MARKS = 20
BOSS_BAR = Box(FIELD_AREA.x, 0, FIELD_AREA.w, FIELD_AREA.y)


def draw_classic_panel(canvas: Canvas, world: World) -> None:
    """Draw the level, the enemies that are left, and the players. A large map gets a chart."""
    standings = tuple(map(standing, world.players))
    level, enemies = world.level, world.enemies
    left = len(world.queue) + len(enemies)
    show_panel(canvas, _paint, level.number, left, level.scrolls, standings, world.touch)
    if level.scrolls:
        marks = [(level.base, palette.WHITE)] if level.base else []
        marks += [(prize.box, palette.LIME) for prize in world.pick_ups]
        draw_live_chart(canvas, world, marks, enemies)


def _paint(
    level: int,
    enemies: int,
    scrolls: bool,
    standings: tuple[Standing, ...],
    touch: bool,
    canvas: Canvas,
) -> None:
    heading(canvas, "LEVEL", str(level))
    card(canvas, 22, 71)
    if scrolls:
        figure(canvas, "enemy", enemies, LEFT, 81, palette.WHITE)
    else:
        _paint_marks(canvas, enemies)
    player_cards(canvas, standings, touch)


def _paint_marks(canvas: Canvas, enemies: int) -> None:
    canvas.text("ENEMY", LEFT, 28, palette.GREY)
    right_text(canvas, str(enemies), RIGHT, 28, palette.WHITE)
    for mark in range(MOST_MARKS):
        row, col = divmod(mark, MARKS_ACROSS)
        x, y = LEFT + 1 + 12 * col, 42 + 12 * row
        if mark < enemies:
            canvas.sprite("icon_enemy", x, y)
        else:
            canvas.rect(Box(x + 3, y + 3, 2, 2), palette.PANEL)


def draw_time_bonus(canvas: Canvas, world: World) -> None:
    """In a Daily challenge, show the bonus that is running out, where a partner would be."""
    if len(world.players) == 1 and not world.outcome and world.level.setting(daily.SETTING):
        card(canvas, 144, 26)
        canvas.text("BONUS", LEFT, 148, palette.GREY)
        right_text(canvas, str(daily.time_bonus(world)), RIGHT, 159, palette.GOLD)


def draw_boss_bar(canvas: Canvas, world: World) -> None:
    """Draw the health of the bosses in play along the top border, where it hides nothing."""
    bosses = [tank for tank in world.tanks if tank.kind.boss]
    if bosses:
        share = sum(boss.health for boss in bosses) / sum(boss.max_health for boss in bosses)
        canvas.picture(("boss bar", share), BOSS_BAR, partial(_paint_boss_bar, share), True)


def _paint_boss_bar(share: float, canvas: Canvas) -> None:
    canvas.rect(BOSS_BAR, palette.MAROON)
    canvas.rect(BOSS_BAR._replace(w=BOSS_BAR.w * share), palette.RED)
    canvas.rect(BOSS_BAR._replace(w=BOSS_BAR.w * share, h=1), palette.PINK)
