"""The tiles, objects and buildings that the full game's expeditions are made of."""

from game import palette
from game.geometry import Box
from game.kinds import Gun, TankKind
from game.level import ObjectKind
from game.tiles import Patch, Power, TileKind

STONE = (88, 78, 96)

# Their letters are rare in words, since a title made only of tiles' letters is taken for a row.
ROCK = TileKind("rock", "Q", STONE, stops_tanks=True, stops_bullets=True, about="Stops any shot")
CRACK = TileKind(
    "crack",
    "Z",
    STONE,
    (Patch(Box(3, 1, 1, 3), palette.INK), Patch(Box(4, 4, 1, 3), palette.INK)),
    stops_tanks=True,
    stops_bullets=True,
    broken_by=Power.NORMAL,
    about="Cracked: shoot it",
)

# No level paints these two. They lie under a gate or a barrier for as long as it is shut.
BARS = TileKind("bars", "G", palette.GOLD, stops_tanks=True, stops_bullets=True)
FORCE = TileKind("force", "H", palette.VIOLET, stops_tanks=True, stops_bullets=True)

KEY = "key"
GATE = ObjectKind("gate", "Needs a key", "G", palette.GOLD)
BARRIER = ObjectKind("barrier", "Targets power it", "=", palette.VIOLET)
RADAR = ObjectKind("radar", "Target: destroy it", "R", palette.RED)
FACTORY = ObjectKind("factory", "Target: makes foes", "F", palette.RED)
BUNKER = ObjectKind("bunker", "A gun dug in", "B", palette.SILVER)
CAPTIVE = ObjectKind("captive", "Stay near to free", "C", palette.TEAL)
SECRET = ObjectKind("secret", "Find all: a life", "?", palette.PINK)
CHECKPOINT = ObjectKind("checkpoint", "Heals; return here", "P", palette.LIME)

OBJECTS = (GATE, BARRIER, RADAR, FACTORY, BUNKER, CAPTIVE, SECRET, CHECKPOINT)
TARGETS = (RADAR.name, FACTORY.name)
DUTIES = (*TARGETS, CAPTIVE.name)
"""The exit stays locked while any of these is left."""

_BUILDINGS = (
    TankKind(RADAR.name, RADAR.color, speed=0, health=10, points=800),
    TankKind(FACTORY.name, palette.ORANGE, speed=0, health=20, points=1200),
    TankKind(BUNKER.name, BUNKER.color, speed=0, health=6, points=400, gun=Gun(limit=2)),
)
BUILDINGS = {kind.name: kind for kind in _BUILDINGS}
"""A building is a tank that cannot drive, so the stages' rules hurt it and score it."""
