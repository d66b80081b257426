"""The checkers of stage 4."""
