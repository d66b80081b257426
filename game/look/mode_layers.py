"""The painters that make each mode look like itself: the background, actors and interface."""

from game.look.classic_panel import draw_classic_panel
from game.look.defence_field import (
    draw_cursors,
    draw_plain_turrets,
    draw_road_signs,
    draw_road_tile,
    draw_rockets,
    draw_turrets,
)
from game.look.defence_panel import draw_defence_panel, draw_plain_defence_panel, draw_report
from game.look.expedition_panel import (
    draw_exit_hint,
    draw_exits,
    draw_expedition_panel,
    draw_plain_exits,
)
from game.look.scoreboard import draw_scoreboard
from game.look.sprite_painters import Outfit
from game.steps import Layers

CLASSIC = Outfit(
    sprites=Layers([], [], [draw_classic_panel]),
    shapes=Layers([], [], [draw_scoreboard]),
)

EXPEDITION = Outfit(
    sprites=Layers([draw_exits], [draw_exit_hint], [draw_expedition_panel]),
    shapes=Layers([draw_plain_exits], [draw_exit_hint], [draw_scoreboard]),
)

DEFENCE = Outfit(
    sprites=Layers(
        [draw_road_signs, draw_turrets],
        [draw_rockets, draw_cursors],
        [draw_defence_panel, draw_report],
    ),
    shapes=Layers([draw_road_signs], [draw_cursors], [draw_plain_defence_panel, draw_report]),
    tiles=[draw_road_tile],
    under_shapes=[draw_plain_turrets],
)
