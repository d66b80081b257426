"""Stage 1: a window, a loop, and a square that moves at one speed on every computer."""
