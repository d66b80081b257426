"""Spoilt input for the parsers that we wrote. `python -m tests.fuzz` is the long run."""
