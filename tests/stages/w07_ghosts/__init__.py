"""The checkers of workshop w7."""
