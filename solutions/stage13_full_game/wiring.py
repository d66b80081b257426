"""Stage 13, wired up: all three modes gain a rule for partners, and screens around them."""

from dataclasses import replace
from functools import partial

from game.level import Mode
from game.levels import campaign
from game.screens.arcade import Arcade
from game.screens.tasks import Tasks
from game.steps import hit_handlers

from ..stage12_turrets.wiring import all_modes
from .cues import choose_cues
from .flow import next_scene
from .partners import stun_partner
from .recording import next_actions, record_actions
from .results import add_score, settle_tally

TASKS = Tasks(next_scene, settle_tally, add_score, choose_cues, record_actions, next_actions)

CARTRIDGE = replace(
    all_modes(hit_handlers(stun_partner)),
    stage=13,
    title="The full game",
    first_level=lambda: campaign(Mode.CLASSIC)[0],
    program=partial(Arcade, tasks=TASKS),
)
