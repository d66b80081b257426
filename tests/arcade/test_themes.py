"""Each level's ground and light, and the marks that a battle leaves on it."""

from dataclasses import replace

import pygame
import pytest

from game import palette
from game.actions import Action
from game.art.atlas import frame_boxes
from game.bots.autoplay import Autoplay
from game.desktop.offscreen import Offscreen
from game.digest import digest
from game.engine.match import Match
from game.errors import UserError
from game.geometry import Direction
from game.levels import parse_level
from game.look.actors import bullet_sprite
from game.look.themes import THEMES, Scenery, theme_of
from game.look.tracks import MOST_TRACKS
from game.screen import FIELD_AREA
from game.tiles import BRICK, EMPTY, Part, Tile
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE

from .seat import full_campaign

FIELD = "players: 0,192 192,192\nspawns: 192,0\nenemies: basic\n" + ("." * 26 + "\n") * 26


class Scene:
    """A match on an open field, drawn after every tick."""

    def __init__(self, theme="snow", cartridge=CARTRIDGE):
        cartridge.insert()
        self.match = Match(cartridge, parse_level(f"theme: {theme}\n{FIELD}"))
        self.world = self.match.world
        self._screen = Offscreen(1, DESKTOP.cut_atlas)

    def run(self, ticks, direction=None):
        for _ in range(ticks):
            self.match.tick([Action(direction)])
            self.frame = self._screen.frame(self.match.draw)

    def colours(self, x, y, w=8, h=8):
        left, top = FIELD_AREA.x + x, FIELD_AREA.y + y
        return [self.frame.get_at((left + i, top + j))[:3] for j in range(h) for i in range(w)]


def test_each_block_of_classic_has_a_theme_of_its_own_and_last_winter_has_snow():
    themes = [theme_of(level) for level in full_campaign("classic")]
    assert [len(set(themes[first : first + 7])) for first in range(0, 35, 7)] == [1] * 5
    assert len(set(themes)) == 5
    last = full_campaign("defence")[-1]
    assert (last.name, theme_of(last)) == ("Last Winter", "snow")


@pytest.mark.parametrize("theme", THEMES)
def test_the_floor_is_the_themes_and_shows_through_a_broken_brick(theme):
    scene = Scene(theme.title())
    scene.world.terrain.put(5, 5, Tile(BRICK, Part.LEFT))
    scene.run(1)
    field = scene.colours(80, 80, 32, 32)
    assert max(set(field), key=field.count) == THEMES[theme]
    assert set(scene.colours(44, 40, 4, 8)) == {THEMES[theme]}


def test_an_unknown_theme_is_refused_with_the_names_of_the_others():
    with pytest.raises(UserError, match="Use one of: meadow, autumn"):
        Scene("moon")


def test_a_tank_leaves_tracks_and_the_oldest_fade():
    scene = Scene()
    scene.run(1)
    untouched = scene.colours(0, 160)
    scene.run(128, Direction.UP)
    assert scene.colours(0, 160) != untouched
    scene.world.queue *= 99
    scene.world.players[0].tank.shield = scene.world.freeze_timer = 9999
    for direction in (Direction.DOWN, Direction.UP, Direction.DOWN):
        scene.run(16, Direction.RIGHT)
        scene.run(128, direction)
    assert scene.colours(0, 160) == untouched
    assert len(scene.world.state(Scenery).marks) == MOST_TRACKS


def test_a_destroyed_tank_leaves_a_scorch_mark():
    scene = Scene()
    scene.run(1)
    scene.world.announce("enemy_destroyed", scene.world.players[0].tank.box.shifted(80, -80))
    scene.match.cartridge.part("update_effects")(scene.world)
    scene.run(30)
    assert max(map(sum, scene.colours(86, 119, 4, 2))) < sum(THEMES["snow"]) * 0.75


def test_a_shadow_goes_with_its_wall_even_across_the_edge_of_a_chunk():
    scene = Scene()
    scene.run(1)
    sunlit = scene.colours(104, 40)
    scene.world.terrain.put(12, 5, Tile(BRICK))
    scene.run(1)
    assert scene.colours(104, 40) != sunlit
    scene.world.terrain.put(12, 5, Tile(EMPTY))
    scene.run(1)
    assert scene.colours(104, 40) == sunlit


def test_a_mods_own_picture_wins_over_the_themes(tmp_path):
    picture = pygame.Surface((8, 8))
    picture.fill(palette.PINK)
    pygame.image.save(picture, tmp_path / "brick.png")
    scene = Scene(cartridge=CARTRIDGE.with_files(tmp_path))
    scene.world.terrain.put(5, 5, Tile(BRICK))
    scene.run(1)
    assert set(scene.colours(40, 40)) == {palette.PINK}


@pytest.mark.parametrize("mode", ["classic", "expedition", "defence"])
def test_no_theme_and_no_mark_changes_a_game(mode):
    level = full_campaign(mode)[0]
    themed = replace(level, settings=(*level.settings, ("theme", "ash")))
    unseen, seen = Autoplay(CARTRIDGE, level), Autoplay(CARTRIDGE, themed)
    screen = Offscreen(1, DESKTOP.cut_atlas)
    for _ in range(300):
        unseen.tick()
        seen.tick()
        screen.frame(seen.match.draw)
    assert seen.match.world.state(Scenery).marks
    assert digest(seen.match.world) == digest(unseen.match.world)


def test_each_sides_bullets_have_their_own_picture():
    game, frames = Autoplay(CARTRIDGE, full_campaign("classic")[0], players=2), {}
    for _ in range(600):
        game.tick()
        for bullet in game.match.world.bullets:
            frame, _, _ = bullet_sprite(bullet, bullet.box)
            assert frame in frame_boxes()
            side = "enemy" if bullet.owner.is_enemy else bullet.owner.kind.name
            frames.setdefault(side, set()).add(frame.rpartition("_")[0])
    assert frames == {"player1": {"bullet"}, "player2": {"bullet2"}, "enemy": {"enemy_bullet"}}
