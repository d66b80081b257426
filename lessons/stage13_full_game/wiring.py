"""Stage 13, wired up: a rule for partners, Versus as a fourth mode, and screens around them."""

from functools import partial

from game.bosses.attacks import Borrowed
from game.campaigns.boss_mod import with_bosses
from game.campaigns.classic_mod import with_challenges
from game.campaigns.defence_mod import with_tactics
from game.campaigns.expedition_mod import with_quests
from game.campaigns.theme_mod import with_themes
from game.levels import campaign
from game.screens.arcade import Arcade
from game.screens.tasks import Tasks
from game.versus.mode import VERSUS, versus

from ..stage04_collisions.boxes import overlaps, tiles_under
from ..stage08_kills.combat import hurt
from ..stage08_kills.crossfire import trail
from ..stage09_waves.score import add_points
from ..stage11_worlds.expedition import make_entity
from ..stage12_turrets import wiring as stage12
from .cues import choose_cues
from .flow import next_scene
from .partners import stun_partner
from .recording import next_actions, record_actions
from .results import add_score, settle_tally

TASKS = Tasks(next_scene, settle_tally, add_score, choose_cues, record_actions, next_actions)

# These are mods, just like one of your own. They borrow the rules that you wrote.
modded = with_tactics(stage12.CARTRIDGE, hurt, add_points)
modded = with_quests(modded, overlaps, add_points, make_entity)
modded = with_challenges(modded, overlaps, add_points)
modded = with_bosses(modded, Borrowed(hurt, overlaps, tiles_under))
modded = with_themes(modded)

CARTRIDGE = (
    modded.using(stage=13, topic="The full game")
    .using(program=partial(Arcade, tasks=TASKS), first_level=lambda: campaign("classic")[0])
    .with_hit_handler(stun_partner)
    .with_mode(VERSUS, partial(versus, overlaps=overlaps, hurt=hurt, trail=trail))
)
