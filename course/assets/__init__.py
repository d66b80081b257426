"""Builds the game's pictures and sounds from their text sources: `python -m course.assets`."""
