"""Stage 9: a level that can be won and lost."""
