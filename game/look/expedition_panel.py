"""What only the Expedition mode shows: the exit, the way to it, and a map on the panel."""

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, outline
from game.engine.cartridge import Cartridge
from game.expedition.landmarks import CAPTIVE, GATE, KEY, SECRET, TARGETS
from game.expedition.quest import Quest
from game.geometry import TILE_SIZE, Box, Direction, towards
from game.look.cards import CARD, LEFT, card, figure, heading, player_cards, show_panel
from game.look.minimap import draw_live_chart
from game.look.scoreboard import Standing, draw_scoreboard, standing
from game.look.sprite_switch import sprites_or
from game.world import World

ARROWS = {Direction.UP: "↑", Direction.RIGHT: "→", Direction.DOWN: "↓", Direction.LEFT: "←"}
GOAL_COLORS = {KEY: palette.WHITE, GATE.name: palette.ORANGE, CAPTIVE.name: palette.SKY}
"""Any other goal is a target, which is pink."""


def with_expedition_look(game: Cartridge) -> Cartridge:
    """Return `game` with the painters and the panel of the Expedition mode."""
    return (
        game.with_painter(sprites_or(draw_exit_sprites, draw_exits), after="draw_base")
        .with_painter(draw_exit_hint)
        .swap("draw_panel", sprites_or(draw_expedition_panel, draw_scoreboard))
    )


def draw_exit_sprites(canvas: Canvas, world: World) -> None:
    """Draw each exit, with a lock on it while a boss lives or a duty is left."""
    for way_out in world.exits + world.state(Quest).locked_exits:
        x, y, _, _ = way_out.box
        locked = bool(not world.exits or world.bosses)
        canvas.sprite(f"exit_{0 if locked or world.calm else world.tick // 8 % 2}", x, y)
        if locked:
            canvas.sprite("icon_lock", x + 4, y + 4)


def draw_exits(canvas: Canvas, world: World) -> None:
    """Draw each exit as a frame: red while it is locked, and then green."""
    for way_out in world.exits + world.state(Quest).locked_exits:
        locked = world.bosses or not world.exits
        outline(canvas, way_out.box, palette.RED if locked else palette.LIME, 2)


def draw_exit_hint(canvas: Canvas, world: World) -> None:
    """Point to the next goal, the boss or the exit, from the edge of the view if it lies beyond."""
    goals = world.state(Quest).goals() or world.bosses
    if not (goals or world.exits):
        return
    goal, (left, top, w, h) = (goals or world.exits)[0].box.centre, world.view.grown(-8)
    x, y = max(left, min(goal.x, left + w)), max(top, min(goal.y, top + h))
    if max(abs(goal.x - x), abs(goal.y - y)) > TILE_SIZE:
        badge = Box(x - 5, y - 5, 11, 11)
        canvas.rect(badge.grown(1), palette.INK)
        canvas.rect(badge, palette.RUST if goals else palette.GREEN)
        centred_text(canvas, ARROWS[towards(goal.x - x, goal.y - y)], x + 1, y - 3, palette.WHITE)


def draw_expedition_panel(canvas: Canvas, world: World) -> None:
    """Draw the panel, and on it a chart of the map with the goals, bosses and players."""
    enemies = len(world.sleepers) + len(world.enemies)
    standings = tuple(map(standing, world.players))
    quest = world.state(Quest)
    counts = quest.keys, quest.count(CAPTIVE.name), quest.count(SECRET.name), quest.count(*TARGETS)
    show_panel(canvas, _paint, world.level.number, enemies, counts, standings, world.touch)

    dots = [(way_out.box, palette.LIME) for way_out in world.exits + quest.locked_exits]
    dots += [(box, GOAL_COLORS.get(kind, palette.PINK)) for kind, box in quest.goals()]
    draw_live_chart(canvas, world, dots, world.bosses)


def _paint(
    level: int,
    enemies: int,
    counts: tuple[int, ...],
    standings: tuple[Standing, ...],
    touch: bool,
    canvas: Canvas,
) -> None:
    heading(canvas, "MAP", str(level))
    card(canvas, 22, 71)
    icons = zip(("key", "captive", "secret", "target"), counts, strict=True)
    shown = [(icon, count) for icon, count in icons if count]
    for place, (icon, count) in enumerate(shown):
        x = CARD.centre.x - 7.5 * len(shown) + 15 * place + 1
        canvas.sprite(f"icon_{icon}", x, 81)
        canvas.text(str(count) if count < 10 else "+", x + 8, 82, palette.WHITE)
    if not shown:
        figure(canvas, "enemy", enemies, LEFT, 81, palette.WHITE)
        canvas.rect(Box(LEFT + 29, 84, 3, 3), palette.LIME)
        canvas.text("EXIT", LEFT + 35, 82, palette.GREY)
    player_cards(canvas, standings, touch)
