"""Grade a class. `classroom.grade_class` goes from the download to the finished reports.

    intake/         from a download to each student's files
    marks/          whose work counts, the teacher's own scores, and what needs a look
    reports/        the pages, the tables and the teacher's own gradebook
    out_folder      the output folder, and what it remembers between runs
    spreadsheets    CSV files, as people save them

    options, running            what is graded; check every stage on all cores
    scratch, sandbox, syscalls  the surroundings that a submission runs in

`autograder` is the same for one student on Gradescope.
"""
