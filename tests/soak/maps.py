"""Levels that nobody would design, but that the reader accepts."""

from dataclasses import replace
from random import Random

from game.bosses.rogues import ROGUES
from game.challenges.endless import endless_level
from game.defence.arsenal import TURRET_KINDS
from game.kinds import ENEMY_KINDS
from game.level import OBJECT_KINDS, MapObject, Mode
from game.levels import LevelError, campaign, parse_level
from game.pick_ups import PICK_UPS
from solutions.stage13_full_game.wiring import CARTRIDGE

SIDES = [2, 3, 4, 5, 6, 7, 9, 11, 13, 17, 26, 27, 41]
MIXES = [".", "....BBS", "..WWI", "IIIW", "...BSWFI", "BBB.", "....SS", "..FW", "....QZ"]


def boss_level(seed):
    """Return a level where a boss comes at once. The seeds take each boss in each mode in turn."""
    CARTRIDGE.insert()
    boss, mode = list(ROGUES)[seed % len(ROGUES)], list(Mode)[seed // len(ROGUES) % len(Mode)]
    if mode is Mode.DEFENCE:
        level = Random(seed).choice(campaign(mode))
        return replace(level, waves=((boss, "basic", "basic"),) * 3)
    level = replace(endless_level(seed, 1), name=f"{boss} in {mode}", mode=mode)
    if mode is Mode.CLASSIC:
        return replace(level, enemies=(boss, "fast", boss))
    objects = (MapObject(boss, 96, 0), MapObject("exit", 0, 0))
    return replace(level, spawns=(), enemies=(), objects=objects)


def odd_level(seed):
    """Return the first level made from `seed` that the reader accepts."""
    rng = Random(seed)
    CARTRIDGE.insert()
    while True:
        mode = rng.choice([Mode.CLASSIC, Mode.CLASSIC, Mode.EXPEDITION, Mode.DEFENCE])
        try:
            return parse_level(f"name: Odd {seed}\n" + _text(rng, mode))
        except LevelError:
            continue


def _text(rng, mode):
    cols, rows = rng.choice(SIDES), rng.choice(SIDES)
    grid = _grid(rng, cols, rows, rng.choice(MIXES))

    def clearing(letter=".", shift=0):
        col, row = rng.randrange(cols - 1), rng.randrange(rows - 1)
        for line in grid[row : row + 2]:
            line[col : col + 2] = letter * 2
        return f"{col * 8 + shift},{row * 8 + shift}"

    def several(most, make, between=" "):
        return between.join(make() for _ in range(rng.randint(1, most)))

    def enemies():
        return several(4, lambda: f"{rng.randint(1, 6)} {rng.choice(list(ENEMY_KINDS))}", ", ")

    def thing():
        kind = rng.choice([*ENEMY_KINDS, *PICK_UPS, *OBJECT_KINDS])
        return f"object: {kind} {clearing()}"

    lines = [f"mode: {mode}", f"number: {rng.choice([1, 12, 35, 99])}"]
    if rng.random() < 0.6:
        lines.append("players: " + several(2, clearing))
    if mode is Mode.CLASSIC:
        lines.append("enemies: " + enemies())
        if rng.random() < 0.6:
            lines.append("spawns: " + several(4, clearing))
    elif mode is Mode.EXPEDITION:
        lines += [f"object: exit {clearing()}", several(1 + cols * rows // 30, thing, "\n")]
        if rng.random() < 0.5:
            lines += [f"toughness: {rng.choice([1, 250])}", f"reserves: {rng.randint(1, 3)}"]
    else:
        lines.append(f"route: {clearing(shift=8)} " + several(4, lambda: clearing(shift=8)))
        lines.append(several(3, lambda: "wave: " + enemies(), "\n"))
        if rng.random() < 0.7:
            lines.append("turrets: " + several(4, lambda: rng.choice(list(TURRET_KINDS))))
            lines.append(f"money: {rng.choice([0, 100, 2000])}")
    if rng.random() < 0.7:
        clearing("E")
    return "\n".join([*lines, "", *map("".join, grid)])


def _grid(rng, cols, rows, mix):
    """Return random letters in blocks of 2x2, so that tanks find ways between them."""
    blocks = [rng.choices(mix, k=cols) for _ in range(rows)]
    return [[blocks[row // 2][col // 2] for col in range(cols)] for row in range(rows)]


def crowd(side=256, tanks=200):
    """Return an Expedition map whose enemies all begin close to the players."""
    rng = Random(0)
    grid = _grid(rng, side, side, "..........BSWFI")
    middle = side // 4 * 2
    near = range(middle - 16, middle + 18, 2)
    lines = ["name: Crowd", "mode: expedition"]
    kinds = ["player", "player", "exit", *rng.choices(list(ENEMY_KINDS), k=tanks)]
    spots = [(col, row) for col in near for row in near if (col, row) != (middle, middle)]
    for kind, (col, row) in zip(kinds, [(middle, middle), *rng.sample(spots, 280)], strict=False):
        for line in grid[row : row + 2]:
            line[col : col + 2] = ".."
        lines.append(f"object: {kind} {col * 8},{row * 8}")
    return parse_level("\n".join([*lines, "", *map("".join, grid)]))
