"""The checkers of stage 6."""
