"""The checkers of stage 3."""
