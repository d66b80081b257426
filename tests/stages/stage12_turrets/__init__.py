"""The checkers of stage 12."""
