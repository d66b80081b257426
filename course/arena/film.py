"""A match as a list of sprites for each tick, so that a page can show it and know no rule."""

import base64
import gzip
import json

from game.engine.match import Match
from game.look.actors import bullet_sprite
from game.versus.rounds import Base
from solutions.stage11_worlds.animation import frame_at, tank_frame

Sprite = tuple[str, float, float]


class Film:
    """Notes each tick of a match. `templates/watch.js` reads what it packs."""

    def __init__(self, match: Match) -> None:
        self._world = match.world
        self._frames: list[object] = []
        match.observers.append(self._note)
        self._note()

    def _note(self, _: object = None) -> None:
        world, terrain = self._world, self._world.terrain
        shield = f"shield_{frame_at(world.tick, 2, 6, True)}"
        under: list[Sprite] = []
        over: list[Sprite] = [(f"pickup_{each.kind}", *each.box[:2]) for each in world.pick_ups]
        for player in world.players:
            if (base := player.state(Base)).shield:
                under.append((shield, base.box.x, base.box.y))
        for tank in world.tanks:
            under.append((tank_frame(tank, False), tank.box.x, tank.box.y))
            if tank.shield:
                under.append((shield, tank.box.x, tank.box.y))
        under += [bullet_sprite(each, each.box) for each in world.bullets]
        for effect in world.effects:
            kind, (x, y) = effect.kind, effect.centre
            frame = frame_at(effect.age, len(kind.colors), kind.ticks_per_frame, False)
            over.append((f"{kind.name}_{frame}", x - kind.size / 2, y - kind.size / 2))
        tiles = [(col, row, terrain.tiles[row][col]) for col, row in sorted(terrain.changed)]
        terrain.changed.clear()
        changes = [(col, row, tile.kind.letter, tile.part.name) for col, row, tile in tiles]
        self._frames.append([[player.lives for player in world.players], under, over, changes])

    def packed(self) -> str:
        """Return the film as JSON, gzipped, in base 64."""
        bases = [player.state(Base).box for player in self._world.players]
        film = {"rows": self._world.level.rows, "bases": bases, "frames": self._frames}
        text = json.dumps(film, separators=(",", ":"))
        return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
