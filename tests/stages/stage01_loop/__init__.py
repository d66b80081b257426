"""The checkers of stage 1."""
