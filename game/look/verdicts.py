"""Words for how a level is going, or has gone."""

from game import palette
from game.canvas import Canvas
from game.classic.own_goals import OwnGoals
from game.drawing import centred_text
from game.screen import FIELD_AREA
from game.timing import TICKS_PER_SECOND
from game.world import World

WARNING_TICKS = 2 * TICKS_PER_SECOND


def clock(ticks: int) -> str:
    """Return a time as minutes and seconds."""
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def cause_of_defeat(world: World) -> str:
    """Return why a level was lost, in at most 33 characters."""
    culprit = world.state(OwnGoals).culprit
    if culprit is not None:
        alone = len(world.players) == 1
        return "You shot your own base" if alone else f"Player {culprit + 1} shot your own base"
    if world.base_destroyed:
        return "Too many got through" if world.mode.has_convoys else "Your base was hit"
    return "Out of lives" if all(player.lives <= 0 for player in world.players) else "Level lost"


def draw_base_warning(canvas: Canvas, world: World) -> None:
    """Warn a player who is shooting through to their own base. The foot would cover the base."""
    hit_at = world.state(OwnGoals).wall_hit_at
    if hit_at is None or world.tick - hit_at > WARNING_TICKS or world.outcome:
        return
    strip = FIELD_AREA._replace(y=FIELD_AREA.bottom - 48, h=12)
    canvas.shade(strip, palette.MAROON, 0.8)
    centred_text(
        canvas, "Careful! That is your own base", strip.centre.x, strip.y + 2, palette.WHITE
    )
