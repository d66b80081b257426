"""Plays one level under the referee, replays it, and makes sure that it can end."""

import gc
import sys
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from game.actions import IDLE, Action
from game.bots.bot import Bot
from game.challenges.daily import daily_level, daily_seed
from game.defence.arsenal import TURRET_KINDS
from game.desktop.offscreen import Offscreen
from game.difficulty import DIFFICULTIES
from game.engine.match import Match, new_players
from game.entities import PickUp
from game.events import Event
from game.expedition.quest import Quest
from game.geometry import DIRECTIONS, cell_at, tank_cells
from game.level import Level, Mode
from game.levels import campaign
from game.levels.playability import problems
from game.pick_ups import PICK_UPS
from game.replays.playback import Playback
from game.replays.proof import daily_proof
from game.replays.recorder import Recorder
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from game.tiles import EMPTY, Tile
from game.versus.arenas import generated
from game.versus.brains import LoadedBrain, Seat
from game.versus.ladder import LADDER, code_of
from game.versus.rounds import ROUND_TICKS
from solutions.stage13_full_game.__main__ import CARTRIDGE, DESKTOP
from solutions.stage13_full_game.recording import next_actions, record_actions

from . import ground
from .referee import Foul, Referee

DRAW_EVERY = 97
STALL_TICKS = 1500
SCREEN = Offscreen(1, DESKTOP.cut_atlas)


class Game(NamedTuple):
    """Everything that decides how a game goes."""

    level: Level
    seed: int = 0
    drivers: tuple[str, ...] = ("bot",)
    difficulty: str = "normal"
    ticks: int = 3000
    pampered: bool = False
    """Whether the players get endless lives and a rain of pick-ups. No replay can follow that."""

    def __str__(self):
        return f"{self.level.name!r}, {', '.join(map(str, self[1:]))}"


def fidget(rng):
    action = IDLE
    while True:
        if rng.random() < 0.08:
            building = rng.random() < 0.1
            site = rng.choice([None, (rng.randrange(30), rng.randrange(30))]) if building else None
            order = rng.choice(["sell", "wave", *TURRET_KINDS]) if building else ""
            way = rng.choice([None, *DIRECTIONS])
            action = Action(way, rng.random() < 0.3, building, site, order)
        yield action


def driver(name, match, number, seed):
    """Return a function that gives a player's next action."""
    if name == "bot":
        return Bot(match, number, seed).action
    if name in LADDER:
        return Seat(match.world, number, LoadedBrain(code_of(name), str(seed))).action
    return fidget(Random(seed * 2 + number)).__next__ if name == "random" else lambda: IDLE


def pamper(world, rng):
    for player in world.players:
        player.lives = 3
        if player.tank and rng.random() < 0.002:
            kind = rng.choice([*PICK_UPS, "shovel", "shovel", "boat", "boat"])
            world.pick_ups.append(PickUp(kind, player.tank.box))


def play(game, cartridge=CARTRIDGE):
    """Play and check a game. Return how many ticks were played, not counting its replay."""
    difficulty, rng = DIFFICULTIES[game.difficulty], Random(game.seed)
    recorder = Recorder(record_actions)
    players = new_players(len(game.drivers), difficulty)
    match = Match(cartridge, game.level, game.seed, players, difficulty)
    recorder.watch(match)
    world, referee = match.world, Referee(match.world)
    drivers = [driver(game.drivers[p.number], match, p.number, game.seed) for p in world.players]
    while world.outcome is None and world.tick < game.ticks:
        if game.pampered and world.level.mode is not Mode.DEFENCE:
            pamper(world, rng)
        match.tick([drive() for drive in drivers])
        referee.look()
        if world.tick % DRAW_EVERY == 0:
            SCREEN.frame(lambda canvas: match.draw(canvas, rng.random(), rng.random() < 0.2))
    recorder.stop()
    if not game.pampered:
        # The game was drawn and its replay is not, so this also shows that drawing changes nothing.
        saved = REPLAY.encode(Replay(cartridge.stage, recorder.reels))
        playback = Playback(REPLAY.decode(saved), cartridge, next_actions)
        playback.run_to_end()
        if playback.differing:
            raise Foul("The replay ends differently")
        proof = daily_proof(playback)
        if proof and (proof.flaw or proof.points != world.players[0].score):
            raise Foul(f"A Daily score is not proven. {proof}")
    if world.outcome is None and world.mode.has_sides:
        raise Foul("The round cannot end")
    if world.outcome is None and not problems(game.level, cartridge.reachable):
        finish(match, referee, rng)
    return world.tick


def finish(match, referee, rng):
    """Play on as a perfect player would: destroy whatever can be reached, and take the exit."""
    world, moves = match.world, fidget(rng)
    quest = world.state(Quest)
    reachable, progress, deadline = set(), None, 0
    while world.outcome is None:
        if progress != (progress := (len(world.queue), world.siege.wave, len(quest.left))):
            reachable = set()
            deadline = world.tick + STALL_TICKS
        if world.tick > deadline:
            raise Foul("The level cannot end")
        if not reachable or world.tick % 300 == 0:
            reachable = ground.players_places(world)
        for tank in [t for t in world.sleepers if ground.within_reach(t.box, reachable)]:
            world.sleepers.remove(tank)
            world.tanks.append(tank)
        for tank in world.enemies:
            if tank.route or ground.within_reach(tank.box, reachable):
                tank.health = 0
                world.announce(Event.ENEMY_DESTROYED, tank.box)
        run_errand(world, reachable)
        exits = [way for way in world.exits if ground.within_reach(way.box, reachable)]
        if exits and (tank := world.players[0].tank or world.players[-1].tank):
            exits[0].box = tank.box
        world.spawn_timer = world.siege.timer = 0
        # The players keep moving, because one who is parked on a spawn point holds it up.
        match.tick([Action(next(moves).direction)] * len(world.players))
        referee.look()


def run_errand(world, reachable):
    """Put a player beside the first key, gate or captive that they could drive to."""
    tank = next((player.tank for player in world.players if player.tank), None)
    for kind, box in world.state(Quest).goals() if tank else ():
        near = box.grown(1) if kind == "gate" else box
        others = [other.box for other in world.tanks if other is not tank]
        for dx, dy in product((0, -8, 8, -16, 16), repeat=2):
            place = box.shifted(dx, dy)
            free = not any(ground.touch(place, other) for other in others)
            bare = ground.letters(world, place).isdisjoint(ground.STOPS_FOR_GOOD)
            if free and bare and place in reachable and ground.touch(place, near):
                for col, row in tank_cells(cell_at(place)):
                    world.terrain.put(col, row, Tile(EMPTY))
                tank.box = place
                return


def check_memory(ticks, cartridge=CARTRIDGE):
    """Play one endless fight. Return how many more blocks Python holds after its second half."""
    level = campaign(Mode.CLASSIC)[9]
    rows = tuple(row.replace("E", "S") for row in level.rows)
    level = replace(level, rows=rows, enemies=level.enemies * (1 + ticks // 500), number=35)
    match = Match(cartridge, level, players=new_players(2))
    bots, blocks = [Bot(match, 0), Bot(match, 1)], []
    for _ in range(2):
        for tick in range(ticks // 2):
            for player in match.world.players:
                player.lives = 3
            match.tick([bot.action() for bot in bots])
            if tick % DRAW_EVERY == 0:
                SCREEN.frame(match.draw)
        match.world.signposts.clear()
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    growth = blocks[1] - blocks[0]
    # What is on the field, and the bots' last searches, come and go by this much.
    if growth > 3000:
        raise Foul(f"Memory grew by {growth} blocks in {ticks // 2} ticks")
    return growth


def random_game(level, seed, ticks):
    """Return a game of `level` in which `seed` chooses who plays, and how hard it is."""
    rng = Random(f"game {seed}")
    drivers = rng.choices(["bot", "bot", "random", "idle"], k=rng.randint(1, 2))
    difficulty = rng.choice(list(DIFFICULTIES))
    return Game(level, seed, tuple(drivers), difficulty, ticks, pampered=rng.random() < 0.5)


def daily_game(day, ticks):
    """Return a try at a day's challenge."""
    CARTRIDGE.insert()
    return Game(daily_level(day), daily_seed(day), ticks=ticks)


def versus_game(seed):
    """Return a whole round, on a bundled or a new arena, between bots of the ladder and others."""
    CARTRIDGE.insert()
    rng = Random(f"versus {seed}")
    arena = generated(seed) if seed % 2 else campaign("versus")[seed // 2 % len(campaign("versus"))]
    drivers = rng.sample([rng.choice(list(LADDER)), rng.choice([*LADDER, "random", "idle"])], 2)
    return Game(arena, seed, tuple(drivers), ticks=ROUND_TICKS + 300)
