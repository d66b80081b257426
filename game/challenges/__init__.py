"""Endless and the Daily challenge: Classic levels that are made up from a seed or from a date."""
