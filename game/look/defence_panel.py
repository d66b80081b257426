"""The side panel of the Defence mode, and the report after each wave."""

from functools import partial
from math import ceil
from typing import NamedTuple

from game import palette
from game.canvas import Canvas
from game.defence.arsenal import TurretKind, has_tactics, kinds_for_sale
from game.defence.bonuses import Bonuses
from game.defence.model import REWARDS, Report
from game.defence.pointing import FAST_FORWARD, TOOL_BUTTONS, WAVE_BUTTON, Pointing
from game.defence.waves import BREAK, WAVE_BONUS
from game.drawing import centred_text, outline, right_text
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.look.cards import CARD, LEFT, RIGHT, card, figure, heading, show_panel
from game.look.icons import draw_enemy_icon, turret_frame
from game.screen import FIELD_AREA, PANEL_AREA
from game.timing import TICKS_PER_SECOND
from game.world import World

REPORT_TICKS = 4 * TICKS_PER_SECOND
REPORT_AREA = Box(FIELD_AREA.x + 24, FIELD_AREA.y + 6, 160, 46)
BONUS_LINE = 11
MIDDLE = CARD.centre.x + 1


class Figures(NamedTuple):
    """All that the panel shows."""

    wave: str
    money: int
    lives: int
    kinds: tuple[TurretKind, ...]
    selling: bool
    tools: tuple[int, ...]
    """Which tool each player has chosen."""
    preview: str
    convoy: tuple[str, ...]
    """The kinds of the enemies in the next wave or, during the last, of those that are left."""
    scores: tuple[int, ...]
    button: tuple[str, str]
    """The two lines on the button that calls or hurries a wave."""
    lit: bool
    keys: tuple[str, ...]


def _figures(world: World) -> Figures:
    siege, waves, pointing = world.siege, world.level.waves, world.state(Pointing)
    if siege.wave < len(waves):
        preview, convoy = "NEXT", waves[siege.wave]
    else:
        left = [each.kind for each in world.enemies] + [each.kind for each in world.queue]
        preview, convoy = "LEFT", tuple(kind.name for kind in left)
    waiting = siege.resting and siege.wave < len(waves)
    if waiting:
        reward = world.state(Bonuses).on_offer
        button = f"▶ GO {ceil(siege.timer / TICKS_PER_SECOND)}", f"+{reward}" if reward else ""
    else:
        button = "▶▶ FAST", f"×{FAST_FORWARD}" if pointing.fast else "off"
    return Figures(
        f"{siege.wave + waiting}/{len(waves)}",
        siege.money,
        siege.lives,
        kinds_for_sale(world.level),
        has_tactics(world.level),
        tuple(pointing.tools[: len(world.players)]),
        preview,
        convoy,
        tuple(player.score for player in world.players),
        button,
        waiting or pointing.fast,
        # There is room for one letter, and no more.
        tuple(key if len(key) == 1 and not world.touch else "" for key in world.defence_keys),
    )


def draw_defence_cards(canvas: Canvas, world: World) -> None:
    """Draw the wave, the money, the lives, the tools, the next convoy and the scores."""
    show_panel(canvas, _paint, _figures(world))


def _paint(figures: Figures, canvas: Canvas) -> None:
    heading(canvas, "WAVE" if len(figures.wave) < 4 else "", figures.wave)
    card(canvas, 21, 14)
    figure(canvas, "coin", figures.money, LEFT - 1, 24, palette.GOLD)
    figure(canvas, "heart", figures.lives, LEFT + 36, 24, palette.WHITE)
    card(canvas, 37, 85)
    _paint_tools(canvas, figures)
    for kind, box in zip(figures.kinds, TOOL_BUTTONS, strict=False):
        canvas.sprite(turret_frame(kind.name, 1), box.x + 3, box.y + 1)
    if figures.selling:
        x, y = TOOL_BUTTONS[len(figures.kinds)].centre
        canvas.sprite("icon_coin", x - 26, y - 4)
    else:
        _paint_upgrades(canvas, figures.kinds[0], figures.money)
    card(canvas, 124, 38)
    canvas.text(figures.preview, LEFT, 127, palette.GREY)
    _paint_convoy(canvas, figures.convoy)
    card(canvas, 164, 22)
    for number, score in enumerate(figures.scores):
        top = 167 + 9 * number if len(figures.scores) > 1 else 172
        canvas.text(f"{number + 1}P", LEFT, top, PLAYER_KINDS[number].color)
        right_text(canvas, f"{score:06}", RIGHT, top, palette.WHITE)
    _paint_button(canvas, figures)


def _paint_tools(canvas: Canvas, figures: Figures) -> None:
    """Paint the name and the price of each tool, and a frame round each player's choice."""
    for number, place in reversed(list(enumerate(figures.tools))):
        box = TOOL_BUTTONS[place]
        canvas.rect(box, palette.SLATE)
        outline(canvas, box, PLAYER_KINDS[number].color)
    for kind, box in zip(figures.kinds, TOOL_BUTTONS, strict=False):
        price = kind.models[0].price
        canvas.text(kind.name.title(), box.x + 22, box.y + 1.5, palette.WHITE)
        color = palette.GOLD if price <= figures.money else palette.PINK
        canvas.text(str(price), box.x + 22, box.y + 9.5, color)
    if figures.selling:
        box = TOOL_BUTTONS[len(figures.kinds)]
        canvas.text("Sell", box.x + 22, box.centre.y - 3.5, palette.WHITE)
        following = (figures.tools[0] + 1) % (len(figures.kinds) + 1)
        right_text(canvas, figures.keys[0], RIGHT, TOOL_BUTTONS[following].bottom - 9, palette.GREY)


def _paint_upgrades(canvas: Canvas, kind: TurretKind, money: int) -> None:
    for model, box in zip(kind.models[1:], TOOL_BUTTONS[1:], strict=False):
        canvas.sprite(turret_frame(kind.name, model.level), box.x + 3, box.y + 2)
        color = palette.GOLD if model.price <= money else palette.GREY
        canvas.text(f"↑{model.price}", box.x + 22, box.y + 7, color)


def _paint_convoy(canvas: Canvas, convoy: tuple[str, ...]) -> None:
    """Paint the few kinds in a convoy that are worth the most, and how many of each."""
    kinds = sorted(set(convoy), key=lambda name: (convoy.count(name) * REWARDS[name], name))[-4:]
    for place, name in enumerate(sorted(kinds, key=convoy.index)):
        x = CARD.centre.x - 8 * len(kinds) + 16 * place
        draw_enemy_icon(canvas, name, x, 136)
        centred_text(canvas, str(convoy.count(name)), x + 9, 153, palette.WHITE)


def _paint_button(canvas: Canvas, figures: Figures) -> None:
    top, (title, note) = WAVE_BUTTON.y, figures.button
    canvas.rect(WAVE_BUTTON, palette.PINE if figures.lit else palette.FLOOR)
    outline(canvas, WAVE_BUTTON, palette.LIME if figures.lit else palette.SLATE)
    centred_text(canvas, title, MIDDLE, top + 4, palette.WHITE)
    centred_text(canvas, note, MIDDLE, top + 14, palette.GOLD if figures.lit else palette.GREY)
    right_text(canvas, figures.keys[1], RIGHT, top + 14, palette.GREY)


def draw_defence_panel(canvas: Canvas, world: World) -> None:
    """Draw the panel without sprites."""
    show_panel(canvas, _paint_plain, _figures(world))


def _paint_plain(figures: Figures, canvas: Canvas) -> None:
    canvas.rect(PANEL_AREA, palette.PANEL)
    lines = [(6, "WAVE", figures.wave), (16, "MONEY", figures.money), (26, "LIVES", figures.lives)]
    for top, label, value in [*lines, (130, figures.preview, len(figures.convoy))]:
        canvas.text(label, LEFT, top, palette.GREY)
        right_text(canvas, str(value), RIGHT, top, palette.WHITE)
    _paint_tools(canvas, figures)
    _paint_button(canvas, figures)


def draw_report(canvas: Canvas, world: World) -> None:
    """Show the latest wave's report for the first seconds of a break."""
    siege = world.siege
    if siege.report and siege.resting and siege.timer > BREAK - REPORT_TICKS and not world.outcome:
        bonus = world.state(Bonuses).latest
        area = REPORT_AREA._replace(h=REPORT_AREA.h + BONUS_LINE * bool(bonus))
        canvas.shade(area, palette.INK, 0.9)
        canvas.picture(
            (siege.report, bonus), area, partial(_paint_report, siege.report, bonus, area)
        )


def _paint_report(report: Report, bonus: int, area: Box, canvas: Canvas) -> None:
    x, y, _, _ = area
    outline(canvas, area, palette.GOLD)
    if bonus:
        centred_text(canvas, f"Bonus: {bonus} points", area.centre.x, y + 44, palette.LIME)
    verdict = "is over" if report.leaks else "held"
    title = f"Wave {report.wave} {verdict}: +{report.earned + WAVE_BONUS}"
    centred_text(canvas, title, REPORT_AREA.centre.x, y + 6, palette.GOLD)
    cells = [
        ("Kills", report.kills, palette.WHITE),
        ("Money", report.money, palette.GOLD),
        ("Leaks", report.leaks, palette.RED if report.leaks else palette.WHITE),
        ("Lives", report.lives, palette.PINK),
    ]
    for place, (label, value, color) in enumerate(cells):
        left, top = x + 10 + 76 * (place % 2), y + 21 + 11 * (place // 2)
        canvas.text(label, left, top, palette.SILVER)
        right_text(canvas, str(value), left + 63, top, color)
