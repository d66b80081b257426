"""The checkers of stage 8."""
