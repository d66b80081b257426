"""Stage 2: rows of letters become a map."""
