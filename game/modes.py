"""The ways to play. A cartridge gives each its rules and its panel, with `with_mode`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from game.level import Level, Mode

BUNDLED_LEVELS = Path(__file__).parent / "levels"
FULL_GAME_LEVELS = BUNDLED_LEVELS / "full_game"
"""The campaigns that need what stage 13 adds."""


@dataclass(frozen=True)
class GameMode:
    """What the menus, the level reader, the editor and the bot need to know of a mode."""

    name: str
    """In small letters, as in a level's `mode:` line."""
    goal: str
    """A sentence or two for the menu."""
    levels: Path = BUNDLED_LEVELS / Mode.CLASSIC
    """The folder of its campaign, whose files are named like `01-first.txt`."""
    has_queue: bool = True
    """Whether a level's `enemies` arrive at its `spawns`, to attack the players and the base."""
    has_journey: bool = False
    """Whether a level's `objects` place enemies and pick-ups on the way to an exit."""
    has_convoys: bool = False
    """Whether a level's `waves` follow its `routes`, and the players build turrets."""
    has_sides: bool = False
    """Whether two players fight each other, each with a base, on a symmetrical level."""
    player_health: int | None = None
    """With None, one hit is fatal, unless the level has a boss."""
    problems: Callable[[Level], Iterable[str]] | None = None
    """Gives a sentence for each further thing that would spoil a level of this mode."""
    revise: Callable[[Level], Level] | None = None
    """Changes each level of its campaign, as that is read."""
    settings: tuple[str, ...] = ()
    """The cartridge's settings that are its own, so that the editor offers them in no other."""


CLASSIC = GameMode(Mode.CLASSIC, "Destroy every enemy tank, and let nothing hit your base.")
EXPEDITION = GameMode(
    Mode.EXPEDITION,
    "Fight your way across the map to the exit. Look out for medkits and guns.",
    BUNDLED_LEVELS / Mode.EXPEDITION,
    has_queue=False,
    has_journey=True,
    player_health=6,
)
DEFENCE = GameMode(
    Mode.DEFENCE,
    "Stop the convoys before they reach your base. Spend the rewards on turrets.",
    BUNDLED_LEVELS / Mode.DEFENCE,
    has_queue=False,
    has_convoys=True,
)

MODES = {mode.name: mode for mode in (CLASSIC, EXPEDITION, DEFENCE)}
"""The modes by name, in the order of the menu. A cartridge may add more."""


def campaign_modes() -> list[str]:
    """Return the names of the modes that keep progress and high scores."""
    return [name for name, mode in MODES.items() if not mode.has_sides]
