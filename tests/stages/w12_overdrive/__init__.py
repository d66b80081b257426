"""The checkers of workshop w12."""
