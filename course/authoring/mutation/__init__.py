"""Mutation testing of the checkers: `python -m course.authoring.mutation [STAGE]`.

`mutants` makes the faults, `judging` checks each, and `__main__` compares those that survive with
`survivors.toml`.
"""
