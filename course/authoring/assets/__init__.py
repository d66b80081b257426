"""Builds the game's pictures and sounds from their text: `python -m course.authoring.assets`.

In reading order:

    settings         reads the TOML files
    grids, sprites   turn letters into pixels, and those into named frames
    themes           copies the tiles into each theme's colours
    sheets           lays the frames out
    synth            plays the sounds' recipes
    music            arranges the tunes for it
"""
