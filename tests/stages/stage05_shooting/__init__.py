"""The checkers of stage 5."""
