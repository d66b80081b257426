"""The checkers of workshop w5."""
