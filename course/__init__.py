"""The `tanks` command, and the tools that build the course.

In reading order:

    cli, commands/          the command line, with one module for each command
    resources, stages       where the course's own files are; the stages' numbers and folders
    manifest                each stage's tasks, points and hints
    source, starters        find a task in Python source; make the starters from the solutions
    workspace, submission   a student's folder; the zip that they hand in
    upgrading/, moves       bring the workspace of an earlier release up to date
    mount, mine, playing    put a game together from stages that come from different places
    checking/, kit/         give a verdict on each task; what the checkers are written with
    tutor/                  what the student sees in the terminal
    grading/                from a class's download to a gradebook
    packs/                  a teacher's own tasks
    arena/                  bots against bots, and a class's tournament
    browser/, lab/          the course in a page, and in a notebook
    assets/, pictures/, site/, mutation/    contributors' tools
"""
