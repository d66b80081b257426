"""What a run leaves for the teacher and the students.

report_files        grades.csv, results.json and the pages
pages               the `templates/`, and their helpers
marking_form        what the class page's script is told
feedback_zip        the students' pages, as Canvas or Moodle takes them back
terminal            what the run prints
summary             the figures for the class as a whole
gradebook           fill in the teacher's own sheet
kept_sheet          which sheet that is, and what earlier runs put into it
surprises           what differs from the last run, or may not be what the teacher meant
"""
