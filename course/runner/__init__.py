"""What runs beside a student's code. It knows no checker, and gives no points.

That may be in the judge's own process or in a box, so it uses only Python itself and `game`.

    brief                           all that it is told about a unit
    running                         load one task afresh, and hand out its functions
    loading, compiling, postponing  import the student's stage on top of the earlier ones
    forgiving                       import it for playing, and forgive what a check forgives
    contracts                       is the task still there, with its signature?
    guards, stopwatch               the surroundings that it runs in
    shared, devices                 undo its changes to the game; swap parts of pygame for fakes
    values, dice                    what a task may hand back; luck whose every roll is known
    drivers/                        play a workshop or a project, which has no set functions
    programs, pretend/              run a whole program, and a computer for it to run on
    small_pytest                    what a student's own tests may use of pytest
    advice/                         put what went wrong into words
"""
