"""The side panel of the Defence mode, and the report after each wave."""

from functools import partial
from math import ceil
from typing import NamedTuple

from game import palette
from game.canvas import Canvas
from game.defence.model import REWARDS, TURRET_MODELS, Report
from game.defence.pointing import WAVE_BUTTON
from game.defence.waves import BREAK, WAVE_BONUS
from game.drawing import centred_text, outline, right_text
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.look.cards import CARD, LEFT, RIGHT, card, figure, heading, key_hints, show_panel
from game.look.icons import draw_enemy_icon
from game.screen import FIELD_AREA, PANEL_AREA
from game.timing import TICKS_PER_SECOND
from game.world import World

REPORT_TICKS = 4 * TICKS_PER_SECOND
REPORT_AREA = Box(FIELD_AREA.x + 24, FIELD_AREA.y + 6, 160, 46)
MIDDLE = CARD.centre.x + 1


class Figures(NamedTuple):
    """All that the panel shows."""

    wave: str
    money: int
    lives: int
    convoy: tuple[str, ...]
    """The kinds of the enemies that are left in this wave, or that are coming in the next."""
    seconds: int | None
    """The wait for the next wave, during a break."""
    scores: tuple[int, ...]
    key: str
    """What to call the key for building."""
    touch: bool


def _figures(world: World) -> Figures:
    siege, waves = world.siege, world.level.waves
    if siege.resting and siege.wave < len(waves):
        wave, convoy = siege.wave + 1, waves[siege.wave]
        seconds = ceil(siege.timer / TICKS_PER_SECOND)
    else:
        wave, seconds = siege.wave, None
        convoy = tuple(
            [each.kind.name for each in world.enemies] + [k.name for k, _ in world.queue]
        )
    scores = tuple(player.score for player in world.players)
    # There is room for one letter, and no more.
    key = world.build_key if len(world.build_key) == 1 and not world.touch else "Build"
    return Figures(
        f"{wave}/{len(waves)}", siege.money, siege.lives, convoy, seconds, scores, key, world.touch
    )


def draw_defence_cards(canvas: Canvas, world: World) -> None:
    """Draw the wave, the money, the lives, the prices and the scores."""
    show_panel(canvas, _paint, _figures(world))


def _paint(figures: Figures, canvas: Canvas) -> None:
    heading(canvas, "WAVE" if len(figures.wave) < 4 else "", figures.wave)
    card(canvas, 22, 27)
    figure(canvas, "coin", figures.money, LEFT, 26, palette.GOLD)
    figure(canvas, "heart", figures.lives, LEFT, 37, palette.WHITE)

    card(canvas, 52, 67)
    for model in TURRET_MODELS:
        top = 37 + 18 * model.level
        canvas.sprite(f"turret{model.level}_1", LEFT - 1, top)
        color = palette.GOLD if model.price <= figures.money else palette.GREY
        price = f"+{model.price}" if model.level > 1 else str(model.price)
        right_text(canvas, price, RIGHT - 10, top + 5, color)
        canvas.sprite("icon_coin", RIGHT - 8, top + 4)
    hint = f"{figures.key} or click" if len(figures.key) == 1 else "Turrets"
    centred_text(canvas, hint, MIDDLE, 109, palette.GREY)

    card(canvas, 122, 34)
    _paint_convoy(canvas, figures.convoy)
    card(canvas, 159, 23)
    for number, score in enumerate(figures.scores):
        top = 162 + 10 * number if len(figures.scores) > 1 else 167
        canvas.text(f"{number + 1}P", LEFT, top, PLAYER_KINDS[number].color)
        right_text(canvas, f"{score:06}", RIGHT, top, palette.WHITE)
    _paint_button(canvas, figures.seconds, figures.key, figures.touch)


def _paint_convoy(canvas: Canvas, convoy: tuple[str, ...]) -> None:
    """Paint the few kinds in a convoy that are worth the most, and how many of each."""
    kinds = sorted(set(convoy), key=lambda name: (REWARDS[name], name))[-4:]
    for place, name in enumerate(kinds):
        x = CARD.centre.x - 8 * len(kinds) + 16 * place
        draw_enemy_icon(canvas, name, x, 126)
        centred_text(canvas, str(convoy.count(name)), x + 9, 145, palette.WHITE)


def _paint_button(canvas: Canvas, seconds: int | None, key: str, touch: bool) -> None:
    top = WAVE_BUTTON.y
    if seconds is None:
        key_hints(canvas, touch)
        return
    canvas.rect(WAVE_BUTTON, palette.PINE)
    outline(canvas, WAVE_BUTTON, palette.LIME)
    centred_text(canvas, f"▶ GO {seconds}", MIDDLE, top + 5, palette.WHITE)
    centred_text(canvas, f"Fire+{key}", MIDDLE, top + 16, palette.LIME)


def draw_defence_panel(canvas: Canvas, world: World) -> None:
    """Draw the panel without sprites."""
    show_panel(canvas, _paint_plain, _figures(world))


def _paint_plain(figures: Figures, canvas: Canvas) -> None:
    canvas.rect(PANEL_AREA, palette.PANEL)
    lines = [("WAVE", figures.wave), ("MONEY", figures.money), ("LIVES", figures.lives)]
    lines += [("ENEMY", len(figures.convoy))]
    lines += [(f"GUN {model.level}", model.price) for model in TURRET_MODELS]
    for line, (label, value) in enumerate(lines):
        canvas.text(label, LEFT, 8 + 14 * line, palette.GREY)
        right_text(canvas, str(value), RIGHT, 8 + 14 * line, palette.WHITE)
    _paint_button(canvas, figures.seconds, figures.key, figures.touch)


def draw_report(canvas: Canvas, world: World) -> None:
    """Show the latest wave's report for the first seconds of a break."""
    siege = world.siege
    if siege.report and siege.resting and siege.timer > BREAK - REPORT_TICKS and not world.outcome:
        canvas.shade(REPORT_AREA, palette.INK, 0.9)
        canvas.picture(siege.report, REPORT_AREA, partial(_paint_report, siege.report))


def _paint_report(report: Report, canvas: Canvas) -> None:
    x, y, _, _ = REPORT_AREA
    outline(canvas, REPORT_AREA, palette.GOLD)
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
