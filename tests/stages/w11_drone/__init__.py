"""The checkers of workshop w11."""
