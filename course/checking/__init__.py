"""Check a student's code.

`engine.check_stage` works inside the calling process, and runs anywhere, the browser included:

    engine                      runs each task's checks, as far as the first that does not pass
    verdicts, problems          what comes out; what stops a check
    plan, checkers, contracts   what is the same for every student
    loading, compiling          import the student's stage on top of the reference
    postponing                  an import that nothing uses is not run
    guards, tables, stopwatch   the surroundings that it runs in
    trial, changes              hand one task to its checkers, and watch what it does
    diagnosis, explaining       whose fault an exception is, and how to say so, helped by
                                advice, crash, names, calls, imports, typos and wording

`supervisor.Supervisor` runs the engine in another process, within limits of time and memory:

    supervisor, jobs            send each job to a warm worker
    worker, monitor, usage      start a child for it, and watch that from outside
    child, limits               run the engine there
    notes, remembered           add remarks to the verdicts, and keep them until the next edit
    plugin, pytest_run          give the same verdicts under pytest
"""
