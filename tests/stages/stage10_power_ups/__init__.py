"""The checkers of stage 10."""
