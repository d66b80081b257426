"""Grade a class. `classroom.grade_class` goes from the download to the finished reports.

    intake/         from a download to each student's files
    marks/          whose work counts, the teacher's own scores, and what needs a look
    reports/        the pages, the tables and the teacher's own gradebook
    oral/           questions on each student's own code
    trying_mods     play students' mods in a browser
    term/           several assignments in one gradebook
    out_folder      the output folder, and what it remembers between runs
    appeals         work that is in no download, and its copy beside that folder
    spreadsheets    CSV files, as people save them
    settings        what is graded, and in which sandbox
    checks, pool    check on all cores whatever has not been checked before

`autograder` is the same for one student on Gradescope.
"""
