"""Sound as plain data. A program says what to play, and an adapter plays it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.world import World

SOUNDS = Path(__file__).parent / "sounds"
"""The folder that has `<name>.wav` for each of the names below, but `<name>.ogg` for music."""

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

LOOPS = ("engine", "skid", "alarm")
"""The sounds that repeat for as long as their cause lasts."""

MUSIC = ("music_title", "music_classic", "music_expedition", "music_defence", "music_versus")

ALARM_REACH = 32
"""How close to the base an enemy comes before the alarm sounds, in pixels."""

EARSHOT = 48
"""How far outside the view the noise of battle can still be heard, in pixels."""


class Cue(NamedTuple):
    """A sound to start now. A jingle takes the place of any jingle that is still playing."""

    name: str
    jingle: bool = False


class Ambience(NamedTuple):
    """The sounds that go on and on. Music waits for a jingle, and resumes where it broke off."""

    music: str = ""
    loops: tuple[str, ...] = ()


SILENCE = Ambience()


def sound_file(name: str) -> Path:
    """Return where a sound is: the cartridge's own, if it has one of that name."""
    return SOUND_FILES.get(name) or SOUNDS / f"{name}.{'ogg' if name in MUSIC else 'wav'}"


def music_of(mode: str) -> str:
    """Return the name of a mode's music. A mode that brings none has Classic's."""
    name = f"music_{mode}"
    return name if name in MUSIC or name in SOUND_FILES else "music_classic"


def ambience_of(world: World, people: int) -> Ambience:
    """Return what is heard while a level is played. Only the tanks that people drive are."""
    if world.outcome:
        return SILENCE
    loops = ["alarm"] if _base_in_danger(world) else []
    for player in world.players[:people]:
        if (tank := player.tank) and tank.box != tank.previous:
            if player.action.direction:
                loops.append("engine")
            elif tank.slide:
                loops.append("skid")
    return Ambience(music_of(world.level.mode), tuple(loops))


def _base_in_danger(world: World) -> bool:
    if not (base := world.level.base):
        return False
    reach = base.w + ALARM_REACH
    for tank in world.tanks:
        if abs(tank.box.y - base.y) < reach and abs(tank.box.x - base.x) < reach and tank.is_enemy:
            return True
    return False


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
