"""The checkers of stage 11."""
