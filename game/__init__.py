"""What the stages are given: the data model, the canvas, art, sound, levels and screens."""
