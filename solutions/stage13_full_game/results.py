"""The tally after a level, and the high-score table after a game."""

from collections.abc import Sequence

from game.kinds import ENEMY_KINDS
from game.scores import TABLE_SIZE, Score, Tally
from game.world import World

from ..stage09_waves.score import add_points

BONUS = 1000


def settle_tally(world: World) -> list[Tally]:
    """Return a `Tally(points, kills, bonus)` for each of `world.players`, and pay the bonus.

    `player.kills[name]` is how many enemies of a kind that player destroyed, or 0 for none.

    - `points` is a dictionary with every name in `ENEMY_KINDS`. For each it has what those kills
      were worth, at that kind's `points` apiece. They are in the player's score already.
    - `kills` is how many the player destroyed in all.
    - `bonus` is `BONUS` for a player with more kills than their partner, and otherwise 0. Nobody
      gets it in a draw, or playing alone. Pay it with `add_points(world, player, bonus)`.
    """
    totals = [sum(player.kills.values()) for player in world.players]
    tallies = []
    for player, kills in zip(world.players, totals, strict=True):
        points = {name: player.kills[name] * kind.points for name, kind in ENEMY_KINDS.items()}
        bonus = BONUS if kills > min(totals) else 0
        add_points(world, player, bonus)
        tallies.append(Tally(points, kills, bonus))
    return tallies


def add_score(table: Sequence[Score], score: Score) -> list[Score]:
    """Return a new high-score table: the lines of `table`, with `score` in its place.

    A table runs from the most `points` to the fewest, and keeps only its first `TABLE_SIZE`
    lines. A new score goes below any that it merely equals, since they got there first. A score
    of 0 points is never added. Do not change `table` itself.

    >>> add_score([Score("ADA", 900), Score("BO", 200)], Score("CY", 900))
    [Score('ADA', 900), Score('CY', 900), Score('BO', 200)]
    """
    if score.points == 0:
        return list(table)
    above = [line for line in table if line.points >= score.points]
    below = [line for line in table if line.points < score.points]
    return [*above, score, *below][:TABLE_SIZE]
