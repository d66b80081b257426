"""The judge: run the checkers on a student's code, and give the points.

`engine.check_stage` works inside the calling process, and runs anywhere, the browser included. It
reaches the code through `course.runner`, which is beside it or in one of `course.boxes`.

    engine, verdicts     run each task's checks as far as the first that fails; what comes out
    plan, checkers       what is the same for every student
    trial, changes       hand one task to its checkers, and watch what it does
    diagnosis            whose fault a failure is, and a second look for its cause
    debugging            run a failing case again, in a debugger

`supervisor.Supervisor` runs the engine in another process, within limits of time and memory:

    supervisor, jobs     send each job to a warm worker
    worker, monitor      start a child for it, and watch that from outside
    child                run the engine there
    remarks, remembered  add notes to the verdicts, and keep them until the next edit
    plugin, pytest_run   give the same verdicts under pytest
"""
