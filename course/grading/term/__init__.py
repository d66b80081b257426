"""Join a term's assignments in one gradebook. No student's code is run.

sources     read an assignment's scores from a grading folder, a tournament or a CSV file
joining     find whose each score is, across all of them
standings   each student's total, and who is falling behind
term_files  the table, the page and the teacher's own sheet
"""
