"""The checkers of workshop w4."""
