"""The checkers of the mod project."""
