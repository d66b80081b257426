"""From what was handed in and its verdicts to a grade.

who_is_who          match names, groups and the rows of the gradebook
earlier_work        lay mailed or partial work over what the last run had
overrides, grades   the teacher's own scores, on top of the verdicts
review, similarity  read the code, and raise flags
"""
