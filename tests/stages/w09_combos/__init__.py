"""The checkers of workshop w9."""
