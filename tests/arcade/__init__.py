"""Tests of the full game, through its real screens."""
