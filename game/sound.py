"""Sound as plain data. A program says what to play, and an adapter plays it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.world import World

SOUNDS = Path(__file__).parent / "sounds"
"""The folder that has `<name>.wav` for each of the names below."""

SOUND_FILES: dict[str, Path] = {}
"""The sounds that a cartridge has added or replaced, by name."""

JINGLES = (
    "jingle_title",
    "jingle_start",
    "jingle_boss",
    "jingle_cleared",
    "jingle_game_over",
    "jingle_victory",
    "jingle_high_score",
)
"""The tunes. They last for seconds, and two at once would be a din."""

NEWS = (
    "base_destroyed",
    "player_destroyed",
    "extra_life",
    "leak",
    "wave_started",
    "wave_ended",
    "turret_built",
    "turret_sold",
    "build_refused",
    "boss_enraged",
    "boss_warning",
    "boss_blast",
    "boss_beam",
    "barrier_down",
    "gate_opened",
    "captive_freed",
    "secret_found",
    "checkpoint_reached",
    "target_down",
    "pick_up_taken",
    "pick_up_dropped",
)
MENU_SOUNDS = ("pause", "menu_select", "menu_back", "menu_move", "tally")
BATTLE_NOISE = (
    "enemy_destroyed",
    "tank_hurt",
    "shield_hit",
    "shot",
    "mortar_burst",
    "frost_burst",
    "rocket_hit",
    "rocket_launched",
    "bullets_cancelled",
    "tile_damaged",
    "wall_hit",
    "spawn",
)
EFFECTS = NEWS + MENU_SOUNDS + BATTLE_NOISE
"""The short sounds, from the most important to the least."""

EARSHOT = 48
"""How far outside the view the noise of battle can still be heard, in pixels."""


class Cue(NamedTuple):
    """A sound to start now. A jingle takes the place of any jingle that is still playing."""

    name: str
    jingle: bool = False


def audible_events(world: World) -> list[str]:
    """Return this tick's events that have a sound, except for fighting far out of sight."""
    near = world.view.grown(EARSHOT)
    return [
        event
        for event, box in world.events
        if event in NEWS
        or (
            (event in EFFECTS or event in SOUND_FILES)
            and near.x <= box.x <= near.right
            and near.y <= box.y <= near.bottom
        )
    ]


def cues_for(wanted: Sequence[str], choose: Callable[[Sequence[str]], Sequence[Cue]]) -> list[Cue]:
    """Let `choose` pick among the sounds that come with the game. A cartridge's own all play."""
    own = [name for name in wanted if name not in EFFECTS + JINGLES]
    chosen = choose([name for name in wanted if name not in own])
    return [*chosen, *map(Cue, dict.fromkeys(own))]
