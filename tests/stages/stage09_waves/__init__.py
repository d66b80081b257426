"""The checkers of stage 9."""
