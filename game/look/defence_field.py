"""What the Defence mode shows on the field: the road, turrets, rockets and the building cursor."""

from functools import lru_cache, partial
from itertools import pairwise
from math import atan2, cos, pi, sin

from game import palette
from game.actions import IDLE
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.defence.arsenal import ANSWERS, FROST, LANCE, MORTAR, kind_of, kinds_for_sale
from game.defence.building import SELL, Offer, offer_at, refund_for, site_ahead
from game.defence.pointing import Pointing, tool_of
from game.defence.tactics import Salvo, is_chilled
from game.drawing import outline, shadowed_text
from game.effects import EXPLOSION, SPARKLE, Effect, EffectKind
from game.engine.cartridge import Cartridge
from game.geometry import DIRECTIONS, TILE_SIZE, Box, Point, tank_box, towards
from game.look.captions import draw_caption
from game.look.defence_panel import draw_defence_cards, draw_defence_panel, draw_report
from game.look.expedition_panel import ARROWS
from game.look.feedback import Feedback
from game.look.ground import BANKS
from game.look.icons import turret_frame
from game.look.sprite_switch import sprites_or
from game.look.themes import Scenery
from game.palette import Color
from game.tiles import EMPTY
from game.world import World

TARMAC: Color = (54, 50, 58)
KERB: Color = (88, 80, 84)
LEVEL_COLORS = {1: palette.SILVER, 2: palette.TEAL, 3: palette.GOLD}
SNOW = EffectKind("snow", 24, 3, (palette.WHITE, palette.FROST, palette.SKY))
BURSTS = {"frost_burst": SNOW, "mortar_burst": EXPLOSION, "turret_sold": SPARKLE}


def with_defence_look(game: Cartridge) -> Cartridge:
    """Return `game` with the painters and the panel of the Defence mode."""
    turrets = sprites_or(draw_turret_sprites, draw_turrets)
    return (
        game.with_tile_painter(draw_road, after="draw_damage")
        .with_painter(draw_road_signs, turrets, after="draw_base")
        .with_painter(sprites_or(draw_rocket_sprites, draw_rockets), draw_cursors)
        .swap("draw_panel", sprites_or(draw_defence_cards, draw_defence_panel))
        .with_painter(draw_report, after="draw_panel")
    )


def _pave_with_sprite(canvas: Canvas, world: World, cell: Box) -> None:
    canvas.sprite(world.state(Scenery).frame("road"), cell.x, cell.y)


_pave = sprites_or(_pave_with_sprite, lambda canvas, world, cell: canvas.rect(cell, TARMAC))


def draw_road(canvas: Canvas, world: World, col: int, row: int) -> None:
    """Pave one cell if it is road, with a kerb where the road ends."""
    road, x, y = world.siege.road, col * TILE_SIZE, row * TILE_SIZE
    if (col, row) not in road or world.terrain.tiles[row][col].kind is not EMPTY:
        return
    _pave(canvas, world, Box(x, y, TILE_SIZE, TILE_SIZE))
    for direction, edge in zip(DIRECTIONS, BANKS, strict=True):
        if (col + direction.dx, row + direction.dy) not in road:
            canvas.rect(edge.shifted(x, y), KERB)


def draw_road_signs(canvas: Canvas, world: World) -> None:
    """During a break, show which way the convoy will leave each waypoint."""
    if world.siege.resting:
        for arrow, x, y, color in _road_signs(world.level.routes):
            canvas.text(arrow, x, y, color)


@lru_cache(maxsize=1)
def _road_signs(routes: tuple[tuple[Point, ...], ...]) -> list[tuple[str, float, float, Color]]:
    signs = []
    for route in routes:
        for index, (here, there) in enumerate(pairwise(route)):
            arrow = ARROWS[towards(there.x - here.x, there.y - here.y)]
            signs.append(
                (arrow, here.x - 2.5, here.y - 3.5, palette.GREY if index else palette.RED)
            )
    return signs


def _eighths(start: Point, goal: Point) -> int:
    """Return the nearest number of eighths of a turn, clockwise from up, from start to goal."""
    return round(atan2(goal.x - start.x, start.y - goal.y) / (pi / 4)) % 8


def draw_turret_sprites(canvas: Canvas, world: World) -> None:
    """Draw each turret, pointing where it last fired."""
    for turret in world.turrets:
        box = turret.box
        way = _eighths(box.centre, turret.aim) if turret.aim else 0
        canvas.sprite(turret_frame(kind_of(turret).name, turret.model.level, way), box.x, box.y)


def draw_rocket_sprites(canvas: Canvas, world: World) -> None:
    """Draw each rocket, pointing at its target."""
    warheads = world.state(Salvo).warheads
    for rocket in world.rockets:
        centre = rocket.shown.centre
        way = _eighths(centre, rocket.target.shown.centre)
        kind = warheads[rocket][0] if rocket in warheads else None
        frame = f"dart_{way}" if kind is LANCE else f"rocket_{way}"
        if kind is FROST or kind is MORTAR:
            frame = f"{kind.name}_shot"
        canvas.sprite(frame, centre.x - 4, centre.y - 4)


def show_bursts(world: World) -> None:
    """Start an effect for each shell that has burst, and each turret that was sold."""
    for event, box in world.events:
        if event in BURSTS:
            world.effects.append(Effect(BURSTS[event], box.centre))


def draw_frost(canvas: Canvas, world: World) -> None:
    """Draw ice on each tank that is slowed."""
    for tank in world.enemies:
        if is_chilled(world, tank):
            _draw_ice(canvas, world, tank.shown)


_draw_ice = sprites_or(
    lambda canvas, world, box: canvas.sprite("chilled", box.x, box.y),
    lambda canvas, world, box: outline(canvas, box, palette.SKY),
)


def draw_advice(canvas: Canvas, world: World) -> None:
    """During a break, name a turret that the next wave calls for and that nobody has built."""
    siege, waves = world.siege, world.level.waves
    if not siege.resting or siege.wave == len(waves) or world.outcome:
        return
    lacking = {*kinds_for_sale(world.level)} - {kind_of(turret) for turret in world.turrets}
    for name, kind in ANSWERS.items():
        if kind in lacking and name in waves[siege.wave]:
            draw_caption(canvas, f"{name.title()} tanks next: try a {kind.name}", palette.YELLOW)
            return


def draw_turrets(canvas: Canvas, world: World) -> None:
    """Draw each turret as a circle on a square."""
    for turret in world.turrets:
        canvas.rect(turret.box.grown(-1), palette.SLATE)
        canvas.circle(turret.box.centre, 5, LEVEL_COLORS[turret.model.level])
        canvas.circle(turret.box.centre, 3, kind_of(turret).color)


def draw_rockets(canvas: Canvas, world: World) -> None:
    """Draw each rocket as a dot."""
    for rocket in world.rockets:
        canvas.circle(rocket.shown.centre, 2, palette.ORANGE)


def draw_cursors(canvas: Canvas, world: World) -> None:
    """Mark the site under the mouse or ahead of each tank, with its price, range or refusal."""
    if world.outcome:
        return
    hover = world.state(Pointing).site
    if hover is not None:
        tool = tool_of(world, 0)
        _draw_offer(canvas, world, offer_at(world, hover, tool), tool)
    for player in world.players:
        tank = player.tank
        if tank is None or (player.number == 0 and hover is not None):
            continue
        tool = tool_of(world, player.number)
        offer = offer_at(world, site_ahead(tank), tool)
        # In the thick of a fight, a ring that jumps about would only distract.
        if tank.action == IDLE and (offer.model or offer.turret):
            _draw_offer(canvas, world, offer, tool)
        elif offer.model:
            outline(canvas, tank_box(offer.cell), palette.SLATE)
    for box in world.state(Feedback).refused:
        # A tank at the edge of the map asks for a site beyond it, where no mark would be seen.
        x = min(max(box.x, 0), world.level.field.w - box.w)
        y = min(max(box.y, 0), world.level.field.h - box.h)
        outline(canvas, box._replace(x=x, y=y), palette.RED)


_draw_cursor = sprites_or(
    lambda canvas, world, box: canvas.sprite("cursor", box.x, box.y),
    lambda canvas, world, box: outline(canvas, box, palette.WHITE),
)


def _draw_offer(canvas: Canvas, world: World, offer: Offer, tool: str) -> None:
    box = tank_box(offer.cell)
    if tool == SELL:
        outline(canvas, box, palette.GOLD if offer.turret else palette.SLATE)
        if offer.turret:
            _draw_label(canvas, world, box, f"Sell +{refund_for(offer.turret)}", palette.GOLD)
        return
    affordable = offer.model is not None and offer.model.price <= world.siege.money
    if offer.turret:
        _draw_range(canvas, box.centre, offer.turret.model.range, palette.WHITE)
    if offer.model:
        _draw_range(
            canvas, box.centre, offer.model.range, palette.LIME if affordable else palette.GREY
        )
    if not (offer.model or offer.turret):
        outline(canvas, box, palette.RED)
        return
    _draw_cursor(canvas, world, box)
    label = f"{'↑' * bool(offer.turret)}{offer.model.price}" if offer.model else "MAX"
    color = palette.GOLD if affordable else palette.RED if offer.model else palette.WHITE
    _draw_label(canvas, world, box, label, color)
    if not offer.turret:
        canvas.circle(box.centre, 2, offer.kind.color)


def _draw_label(canvas: Canvas, world: World, box: Box, label: str, color: Color) -> None:
    view, width = world.view, len(label) * CHAR_WIDTH
    x = max(view.x, min(box.centre.x - width / 2, view.right - width))
    shadowed_text(canvas, label, x, box.y - 9 if box.y - 9 >= view.y else box.bottom + 2, color)


def _draw_range(canvas: Canvas, centre: Point, radius: float, color: Color) -> None:
    paint = partial(_paint_ring, centre, radius, color)
    canvas.picture(("range", centre, radius, color), Box.around(centre, 2 * radius + 4), paint)


def _paint_ring(centre: Point, radius: float, color: Color, canvas: Canvas) -> None:
    dots = int(radius) // 4 * 6
    for dot in range(dots):
        angle = 2 * pi * dot / dots
        spot = Point(centre.x + radius * cos(angle), centre.y + radius * sin(angle))
        canvas.rect(Box.around(spot, 1), color)
