"""The thirteen stages by number. New code is handed a unit of `course.curriculum` instead."""

from pathlib import Path

from course.curriculum.installed import COURSE

FOLDERS = {number: unit.folder for number, unit in enumerate(COURSE.stages, start=1)}
NUMBERS = {folder: number for number, folder in FOLDERS.items()}
ALL_STAGES = tuple(FOLDERS)
LAST = max(FOLDERS)


def reference(stage: int) -> Path:
    """Return the folder that holds the finished code of a stage."""
    return COURSE[stage].reference


def parse_stage(text: str) -> int:
    """Return the stage meant by `4`, `04`, `stage4` or the path of the stage's folder."""
    return NUMBERS[COURSE.parse(text).folder]


def parse_stages(text: str) -> list[int]:
    """Return the stages meant by `4`, `4-6` or `1,3,5-7`, in order."""
    return [NUMBERS[unit.folder] for unit in COURSE.parse_list(text)]
