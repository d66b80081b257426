"""Mutation testing of the checkers: `python -m course.mutation [STAGE]`."""
