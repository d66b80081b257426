"""From what was handed in and its verdicts to a grade. `marking.Marking` leads the way.

people, teams           the class, and its groups
who_is_who              whose each name and submission is
earlier_work            lay mailed or partial work over what the last run had
exam_papers             whose constants an exam is checked against
overrides, saved_marks  marks by hand: in their file, and as the class page saves them
lateness, grades        the late rule, and the sum of it all
review, similarity      read the code, and raise flags
"""
