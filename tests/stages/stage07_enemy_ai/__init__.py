"""The checkers of stage 7."""
