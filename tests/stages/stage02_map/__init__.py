"""The checkers of stage 2."""
