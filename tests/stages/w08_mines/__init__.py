"""The checkers of workshop w8."""
