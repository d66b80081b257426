"""The checkers of workshop w6."""
