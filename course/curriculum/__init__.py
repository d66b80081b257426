"""What there is to learn, as one value.

    units       a `Unit` is a stage, workshop or project; a `Curriculum` finds one by its name
    tasks       a unit's tasks, points and hints, read from its file in `manifests/`
    installed   where this installation's files are, and `COURSE`, the curriculum made of them
    starters    a unit's files as a student gets them, made with the help of `source`
    own_files   which files in a unit's folder are the student's work
    comparing   a student's answer beside the course's

A stage is a set of functions to fill in. A workshop or a project is an *open* unit: its tasks are
behaviours, all its files are the student's, and its starter is written out beside its manifest.

Only a program's entry point takes `COURSE`. Everything else is handed a unit or a curriculum.
"""

from course.curriculum.tasks import Task
from course.curriculum.units import Curriculum, Key, Unit

__all__ = ["Curriculum", "Key", "Task", "Unit"]
