"""The `tanks` command, and the tools that build the course. Each line uses only those below it.

authoring/                    contributors' tools: starters, pictures, assets, mutation, site
cli, commands/                the command line, with one module for each command
browser/, lab/, pictures/     the course in a page; in a notebook; drawings of the real game
arena/, vetting, tutor/       bots against bots; trying out a pack; the student's terminal
grading/                      from a class's download to a gradebook
playing, mine, sharing/       put a game together from the course's and the student's stages
checking/, kit/               give a verdict on each task; what checkers are written with
packs/, upgrading/            a teacher's own tasks; bringing a workspace up to date
boxes/                        run code that nobody has vetted
runner/                       what runs beside a student's code, in a box or not
workspace, submission         a student's folder; the zip that they hand in
curriculum/                   the units, with their tasks, points and files
mount, moves, problems, spelling, wording    small things that all of those need
"""
