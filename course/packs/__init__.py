"""A teacher's own tasks, in a folder outside the course. `docs/teaching/packs.md` is the guide.

description  what pack.toml says
contents     what the folder must hold
pack         the folder as one more `Unit`, and a curriculum with such units in it
papers       an exam's constants for one student, and whose paper a submission is
exporting    the students' copy, with no answers and no hidden checks
adding       that copy, put into a workspace
example/     what `tanks pack new` copies
"""
