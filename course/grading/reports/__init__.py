"""What a run leaves for the teacher and the students.

writing, summary    grades.csv, results.json and the pages, from `templates/`
sheets, matching    understand the teacher's gradebook; find each student's row in it
gradebook           fill it in
surprises           what differs from the last run, or may not be what the teacher meant
"""
