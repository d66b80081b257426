"""Stage 6: walls crumble, half a tile at a time."""
