"""How Versus looks: two bases, a card for each side, and what the bots are thinking."""

from bisect import bisect_right
from itertools import pairwise
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.drawing import centred_text, outline, shadowed_text, shortened
from game.entities import Player
from game.geometry import Box, Point, tank_box
from game.kinds import PLAYER_KINDS
from game.look.cards import CARD, LEFT, RIGHT, card, key_hints, show_panel
from game.look.scoreboard import Standing, standing
from game.palette import Color
from game.replays.sides import Billing, Thought
from game.screen import PANEL_AREA
from game.timing import TICKS_PER_SECOND
from game.versus.rounds import LIVES, ROUND_TICKS, Base, Result
from game.world import World

CARD_HEIGHT = 74
CLOCK_TOP = CARD_HEIGHT + 6
CARD_TOPS = (CLOCK_TOP + 28, 3)
"""Player two's card is the upper one, as their end of the field is."""
HURRY_SECONDS = 10


class Side(NamedTuple):
    """What the panel shows of one side."""

    standing: Standing
    name: str
    wins: int
    needs: int


def name_of(player: Player) -> str:
    """Return what a side is called."""
    return player.state(Billing).name or f"Player {player.number + 1}"


def draw_bases(canvas: Canvas, world: World) -> None:
    """Draw each base in its side's colour, and mark the places where pick-ups appear."""
    for x, y in world.level.spawns:
        outline(canvas, Box(x + 3, y + 3, 10, 10), palette.SLATE)
    glow = 0 if world.calm else world.tick // 15 % 2
    for player in world.players:
        base, color = player.state(Base), PLAYER_KINDS[player.number].color
        if not world.shapes:
            canvas.sprite(f"base_{glow}" if player.lives else "base_ruined", *base.box[:2])
        if player.lives or world.shapes:
            centre = base.box.centre if world.shapes else base.box.shifted(0, -2).centre
            canvas.circle(centre, 7 if world.shapes else 4, color if player.lives else palette.INK)
            canvas.circle(centre, 1.5 + glow / 2, palette.WHITE)
        if base.shield > 0 and player.lives:
            canvas.sprite(f"shield_{0 if world.calm else world.tick // 6 % 2}", *base.box[:2])


def draw_versus_panel(canvas: Canvas, world: World) -> None:
    """Draw the two sides, with the clock between them."""
    sides = []
    for player in world.players:
        billing = player.state(Billing)
        sides.append(Side(standing(player), name_of(player), billing.wins, billing.needs))
    now = world.state(Result).tick or world.tick
    seconds = ceil((ROUND_TICKS - now) / TICKS_PER_SECOND)
    show_panel(canvas, _paint, tuple(sides), seconds, world.touch)


def _paint(sides: tuple[Side, ...], seconds: int, touch: bool, canvas: Canvas) -> None:
    canvas.rect(PANEL_AREA, palette.PANEL)
    for side, top in zip(sides, CARD_TOPS, strict=True):
        _side_card(canvas, side, top)
    card(canvas, CLOCK_TOP, 25, palette.INK)
    color = palette.RED if seconds <= HURRY_SECONDS else palette.WHITE
    clock = f"{seconds // 60}:{seconds % 60:02}"
    centred_text(canvas, clock, CARD.centre.x + 1, CLOCK_TOP + 6, color, size=2)
    key_hints(canvas, touch)


def _side_card(canvas: Canvas, side: Side, top: float) -> None:
    player = side.standing
    kind = PLAYER_KINDS[player.number]
    card(canvas, top, CARD_HEIGHT)
    centred_text(canvas, shortened(side.name, 10), CARD.centre.x + 1, top + 5, kind.color)
    canvas.sprite("icon_heart", LEFT + 4, top + 20)
    canvas.text(f"{player.lives:>2}", RIGHT - 30, top + 17, palette.WHITE, size=2)
    for life in range(LIVES):
        color = kind.color if life < player.lives else palette.PANEL
        canvas.rect(Box(LEFT + 5 * life - 0.5, top + 34, 4, 4), color)
    stars = f"star{player.stars}" if player.stars else ""
    canvas.sprite(f"{kind.name}{stars}_up_0", LEFT, top + 42)
    for place in range(3):
        x = LEFT + 24 + 11 * place
        color = palette.LIME if place < player.health else palette.PANEL
        canvas.rect(Box(x - 1, top + 43, 10, 4), color)
        if place < player.stars:
            canvas.sprite("icon_star", x, top + 50)
        else:
            canvas.text("★", x + 1, top + 51, palette.SLATE)
    if side.needs:
        canvas.text("WON", LEFT, top + 63, palette.GREY)
        for place in range(side.needs):
            color = kind.color if place < side.wins else palette.SLATE
            canvas.circle(Point(LEFT + 28 + 11 * place, top + 66.5), 3, color)


def draw_thoughts(canvas: Canvas, world: World) -> None:
    """Draw the path, target and word of each bot that has any at this tick."""
    for player in world.players:
        thoughts = player.state(Billing).thoughts
        if player.tank and (count := bisect_right(thoughts, world.tick, key=itemgetter(0))):
            color = PLAYER_KINDS[player.number].color
            _draw_thought(canvas, thoughts[count - 1][1], player.tank.shown, color, world.view)


def _draw_thought(canvas: Canvas, thought: Thought, tank: Box, color: Color, view: Box) -> None:
    centres = [tank_box(cell).centre for cell in thought.path]
    for centre in centres:
        canvas.rect(Box.around(centre, 2), color)
    for (x1, y1), (x2, y2) in pairwise(centres):
        if x1 == x2 or y1 == y2:
            line = Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
            canvas.shade(line.grown(0.5), color, 0.5)
    if thought.target:
        outline(canvas, Box.around(Point(*thought.target), 12), color)
        canvas.circle(Point(*thought.target), 1.5, color)
    width = len(thought.word) * CHAR_WIDTH
    x = max(view.x, min(tank.centre.x - width / 2, view.right - width))
    y = tank.y - 12 if tank.y - 12 > view.y else tank.bottom + 2
    shadowed_text(canvas, thought.word, x, y, color)
