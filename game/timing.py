"""The game's clock. Rules count ticks, and never look at the time of day."""

TICKS_PER_SECOND = 30
TICK_SECONDS = 1 / TICKS_PER_SECOND

MAX_CATCH_UP = 5
"""The most ticks that one frame may run after a stall."""
