"""A window draws only what has changed. Each frame must still look as if all were drawn plainly."""

from dataclasses import replace
from functools import partial
from math import floor
from pathlib import Path
from random import Random

import pygame
import pytest

from benchmarks.maps import town
from game import palette
from game.art.atlas import SPRITE_FILES
from game.bots.autoplay import Autoplay
from game.desktop.images import Sprites, text_image
from game.desktop.offscreen import Offscreen
from game.desktop.session import Session
from game.engine.console import Console
from game.engine.keys import SCANCODES
from game.engine.match import Match
from game.engine.mods import with_mod
from game.engine.program import Launch
from game.entities import new_tank
from game.errors import NotWrittenYet
from game.geometry import Box, Point, box_at
from game.kinds import BASIC
from game.level import Mode
from game.levels import campaign, training_level
from game.look.feedback import Feedback
from game.look.key_panel import BORDER_SIDES
from game.look.minimap import CHART, CROWD_TICKS
from game.look.themes import THEMES
from game.screen import FIELD_AREA, PANEL_AREA, SCREEN, Fit
from game.screens.practice import program_for
from game.steps import if_written
from game.timing import TICK_SECONDS
from solutions.stage08_kills import wiring as stage08
from solutions.stage11_worlds import wiring as stage11
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE

COLORS = [palette.RED, palette.BLUE, palette.GOLD, palette.GREEN, palette.WHITE]
CLIPS = [SCREEN, FIELD_AREA, Box(50, 50, 99, 99), Box(200, -30, 150, 120)]
SPRITES = Sprites(DESKTOP.cut_atlas)
MODS = Path(__file__).parents[2] / "docs" / "mods"


class PlainCanvas:
    """Draws everything at once, and remembers nothing."""

    def __init__(self, surface, fit):
        self.surface, self.fit = surface, fit
        self.origin = fit.left, fit.top

    def pixel(self, x, y):
        return floor(x * self.fit.scale + 0.5), floor(y * self.fit.scale + 0.5)

    def area(self, box, origin=None):
        (x, y), (right, bottom) = self.pixel(box.x, box.y), self.pixel(box.right, box.bottom)
        return pygame.Rect(x, y, max(0, right - x), max(0, bottom - y)).move(origin or self.origin)

    def corner(self, x, y):
        return self.area(Box(x, y, 0, 0)).topleft

    def place(self, origin, clip):
        self.origin = self.fit.left, self.fit.top
        self.surface.set_clip(self.area(clip))
        self.origin = self.corner(*origin)

    def rect(self, box, color):
        pygame.draw.rect(self.surface, color, self.area(box))

    def shade(self, box, color, opacity):
        tint = pygame.Surface(self.area(box).size, pygame.SRCALPHA)
        tint.fill((*color, round(opacity * 255)))
        self.surface.blit(tint, self.area(box))

    def circle(self, centre, radius, color):
        pygame.draw.circle(
            self.surface, color, self.corner(*centre), round(radius * self.fit.scale)
        )

    def text(self, text, x, y, color, size=1):
        self.surface.blit(text_image(text, color, size * self.fit.scale), self.corner(x, y))

    def sprite(self, name, x, y):
        image = SPRITES.at_scale(self.fit.scale)(name, SPRITE_FILES.get(name))
        self.surface.blit(image, self.corner(x, y))

    def picture(self, key, area, paint, opaque=False):
        image = pygame.Surface(self.area(area).size, 0 if opaque else pygame.SRCALPHA, 32)
        x, y = self.pixel(area.x, area.y)
        paint(PlainCanvas(image, Fit(self.fit.scale, -x, -y)))
        self.surface.blit(image, self.area(area))

    def retouch(self, key, paint):
        pass

    def forget(self, key):
        pass


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def assert_plain(shown, draw, fit, when):
    """Check that a surface shows what `draw` draws."""
    plain = pygame.Surface(shown.size, depth=32)
    plain.fill(palette.INK)
    canvas = PlainCanvas(plain, fit)
    canvas.place(Point(0, 0), SCREEN)
    draw(canvas)
    is_same = pixels(shown) == pixels(plain)  # pytest would take minutes to explain a difference.
    assert is_same, when


def assert_no_trails(game, scale, ticks):
    screen, dice = Offscreen(scale, DESKTOP.cut_atlas), Random(0)
    for tick in range(ticks):
        game.tick()
        if dice.random() < 0.03:
            game.match.world.state(Feedback).shake = 4
        draw = partial(game.draw, blend=dice.random())
        shown = screen.frame(draw)
        if tick % 13 == 0:
            assert_plain(shown, draw, Fit(scale, 0, 0), f"tick {tick}")


@pytest.mark.parametrize(("mode", "scale"), list(zip(Mode, [2.75, 2, 1.625], strict=True)))
def test_a_game_leaves_no_trails(mode, scale):
    assert_no_trails(Autoplay(CARTRIDGE, campaign(mode)[-1], players=2), scale, 600)


@pytest.mark.parametrize("theme", THEMES)
def test_nor_does_any_theme(theme):
    CARTRIDGE.insert()
    level = replace(campaign(Mode.EXPEDITION)[1], settings=(("theme", theme),))
    assert_no_trails(Autoplay(CARTRIDGE, level), 1.375, 100)


@pytest.mark.parametrize("mod", ["ghost.py", "lava.py", "tracks.py"])
def test_nor_does_a_mod(mod):
    cartridge = with_mod(CARTRIDGE, MODS / mod, "solutions")
    assert_no_trails(Autoplay(cartridge, campaign(Mode.EXPEDITION)[0]), 1.375, 150)


def test_nor_does_a_stage_without_sprites():
    assert_no_trails(Autoplay(stage08.CARTRIDGE, training_level()), 2.75, 200)


@pytest.mark.parametrize("mode", [None, *Mode, "versus"])
def test_nor_does_a_window_that_is_resized_paused_and_switched_to_shapes(
    mode, monkeypatch, tmp_path
):
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path))
    CARTRIDGE.insert()
    program = program_for(CARTRIDGE, Launch(mode and campaign(mode)[1], seed=0))
    keys = ["W", "A", "S", "D", "Space"] * 4 + ["Enter", "P", "V"] if mode else ["Down", "Enter"]
    pygame.display.init()
    window, dice = DESKTOP.open_window("Resized", (500, 400)), Random(1)
    session = Session(Console(CARTRIDGE, program), replace(DESKTOP, play_cues=None), window)
    try:
        for frame in range(500):
            events, key = [], dice.choice(keys)
            if dice.random() < 0.2:
                kind = dice.choice([pygame.KEYDOWN, pygame.KEYUP])
                events.append(pygame.Event(kind, scancode=SCANCODES[key], key=0, mod=0))
            if frame % 100 == 50:
                window.size = dice.randint(290, 700), dice.randint(220, 600)
            session.do_frame(pygame.event.get() + events, TICK_SECONDS * 0.7)
            if frame % 13 == 0:
                shown, console = window.get_surface(), session.console
                assert_plain(shown, console.draw, console.fit(*shown.size), f"frame {frame}")
    finally:
        window.destroy()
        pygame.quit()


class Doodle:
    """A picture whose painter shows all that has been added to it."""

    def __init__(self, box, color, opaque):
        self.box, self.color, self.opaque = box, color, opaque
        self.spots = [box.centre]

    def paint(self, canvas):
        if self.opaque:
            canvas.rect(self.box, self.color)
        for spot in self.spots:
            canvas.circle(spot, 4, palette.PINK)

    def show(self, canvas):
        canvas.picture(self, self.box, self.paint, self.opaque)

    def add_spot(self, spot, canvas):
        self.spots.append(spot)
        if self.opaque:
            canvas.retouch(self, lambda inner: inner.circle(spot, 4, palette.PINK))
        else:
            canvas.forget(self)


def any_stroke(dice, doodles):
    """Return one call of a canvas, which may lie partly off the screen, or be inside out."""
    sizes = dice.choices([-9, 0.3, 5, 30, 150], k=2)
    box, color = Box(dice.uniform(-40, 280), dice.uniform(-40, 210), *sizes), dice.choice(COLORS)
    return dice.choice(
        [
            lambda canvas: canvas.rect(box, color),
            lambda canvas: canvas.rect(box, list(color)),
            lambda canvas: canvas.shade(box, color, 0.5),
            lambda canvas: canvas.circle(box.centre, box.w / 2, color),
            lambda canvas: canvas.text("TANK", box.x, box.y, color),
            lambda canvas: canvas.sprite("boat", box.x, box.y),
            *[dice.choice(doodles).show] * 2,
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_drawing_may_come_go_repeat_scroll_or_change_its_order(seed):
    dice = Random(seed)
    scale = dice.choice([1, 1.625, 2])
    screen = Offscreen(scale, DESKTOP.cut_atlas)
    boxes = [Box(dice.randint(0, 150), dice.randint(0, 150), 70, 50) for _ in range(4)]
    doodles = [Doodle(box, dice.choice(COLORS), dice.random() < 0.6) for box in boxes]
    origins, clips = [Point(0, 0)] * 3, [FIELD_AREA, *dice.choices(CLIPS, k=2)]
    layers = [[any_stroke(dice, doodles) for _ in range(6)] for _ in clips]

    def draw(canvas):
        # As in the game, the first layer fills the field by itself, and is the likeliest to move.
        for side in (*BORDER_SIDES, PANEL_AREA):
            canvas.rect(side, palette.PANEL)
        for origin, clip, strokes in zip(origins, clips, layers, strict=True):
            canvas.place(origin, clip)
            if strokes is layers[0]:
                canvas.rect(SCREEN.grown(400), palette.NAVY)
            for stroke in strokes:
                stroke(canvas)

    def add_and_draw(canvas):
        if dice.random() < 0.3:
            doodle = dice.choice(doodles)
            doodle.add_spot(doodle.box.shifted(*dice.choices(range(-35, 35), k=2)).centre, canvas)
        draw(canvas)

    for frame in range(25):
        assert_plain(screen.frame(add_and_draw), draw, Fit(scale, 0, 0), f"frame {frame}")
        strokes = dice.choice(layers)
        taken = strokes.pop(dice.randrange(len(strokes)))
        put = dice.choice([any_stroke(dice, doodles), taken, dice.choice(strokes)])
        strokes.insert(dice.randint(0, len(strokes)), put)
        for _ in range(dice.choice([0, 1, 1, 1, 2])):
            reach = dice.choice([3, 3, 40, 300])
            x, y = dice.uniform(-reach, reach), dice.uniform(-reach, reach)
            origins[dice.choice([0, 0, 0, 1, 2])] = Point(x, y)
        if dice.random() < 0.1:
            clips[dice.choice([1, 2])] = dice.choice(CLIPS)


@pytest.mark.parametrize("scale", [1.625, 2.75, 3.375])
def test_a_shaking_field_leaves_no_old_pixels_at_its_edge(scale):
    game = Autoplay(CARTRIDGE, campaign(Mode.CLASSIC)[0])
    screen = Offscreen(scale, DESKTOP.cut_atlas)
    for shake in range(12):
        game.tick()
        game.match.world.state(Feedback).shake = shake
        screen.frame(lambda canvas: canvas.rect(SCREEN, (255, 0, 255)))
        frame = screen.frame(game.draw)
        assert pygame.mask.from_threshold(frame, (255, 0, 255), (1, 1, 1)).count() == 0


def test_stage_11_draws_its_whole_map_though_damage_cannot_be_drawn():
    def draw_damage(canvas, world, col, row):
        raise NotWrittenYet("draw_damage")

    def picture(cartridge):
        match = Match(cartridge, campaign(Mode.CLASSIC)[0])
        return pixels(Offscreen(1, DESKTOP.cut_atlas).frame(match.draw))

    unfinished = stage11.CARTRIDGE.swap("draw_damage", if_written(draw_damage))
    assert picture(unfinished) == picture(stage11.CARTRIDGE)


@pytest.mark.parametrize("enemies", [1, 40])
def test_the_chart_follows_a_few_enemies_and_a_crowd(enemies):
    match, screen = Match(CARTRIDGE, town(128)), Offscreen(1, DESKTOP.cut_atlas)
    world, charts = match.world, []
    for corner in (Point(200, 200), Point(800, 600)):
        world.tanks += [new_tank(BASIC, corner) for _ in range(enemies - len(world.enemies))]
        for tank in world.enemies:
            tank.box = box_at(corner)
        world.tick += CROWD_TICKS
        charts.append(pixels(screen.frame(match.draw).subsurface(CHART)))
    assert charts[0] != charts[1]
