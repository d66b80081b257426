"""The checkers of workshop w10."""
