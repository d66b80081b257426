"""Stage 4: walls, water and other tanks get in the way."""
