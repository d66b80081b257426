"""Advice for the tasks that count something down."""

ALL_AT_ONCE = (
    "It went all the way down in one tick. Do you have `while` where you need `if`? The game calls "
    "this function again in every tick, so it takes only one step."
)
