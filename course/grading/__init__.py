"""Grade a class. `classroom.grade_class` goes from the download to the finished reports.

In the order in which a submission meets them:

    options, classroom          what is graded; the whole run
    entries, archives           list the files in a folder, a zip or a tar
    intake, unpacking           sort them by student; look inside one student's archives
    placing, choosing           find one student's stages, and choose among versions
    submission, roster, store   the work as plain data; whose is graded; what a run remembers
    running                     check every stage on all cores
    scratch, sandbox, syscalls  the surroundings that a submission runs in
    review                      raise flags, with syntax, tampering and similarity
    overrides, grades           the teacher's own scores, on top of the verdicts
    reports                     write it all out, with summary, notes, gradebook and tables

`autograder` is the same for one student on Gradescope.
"""
