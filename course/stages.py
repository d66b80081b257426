"""The thirteen stages, by number and by folder name."""

from pathlib import Path

from course.resources import SOLUTIONS
from game.errors import UserError

FOLDERS = {
    1: "stage01_loop",
    2: "stage02_map",
    3: "stage03_input",
    4: "stage04_collisions",
    5: "stage05_shooting",
    6: "stage06_tile_damage",
    7: "stage07_enemy_ai",
    8: "stage08_kills",
    9: "stage09_waves",
    10: "stage10_power_ups",
    11: "stage11_worlds",
    12: "stage12_turrets",
    13: "stage13_full_game",
}
NUMBERS = {folder: number for number, folder in FOLDERS.items()}
ALL_STAGES = tuple(FOLDERS)
LAST = max(FOLDERS)


def reference(stage: int) -> Path:
    """Return the folder that holds the finished code of a stage."""
    return SOLUTIONS / FOLDERS[stage]


def parse_stage(text: str) -> int:
    """Return the stage meant by `4`, `04`, `stage4` or the path of the stage's folder."""
    name = Path(text.strip()).name.lower()
    for number, folder in FOLDERS.items():
        if name in (str(number), f"{number:02}", f"stage{number}", f"stage{number:02}", folder):
            return number
    raise UserError(f"There is no stage {text!r}. Give a number from 1 to {LAST}.")


def parse_stages(text: str) -> list[int]:
    """Return the stages meant by `4`, `4-6` or `1,3,5-7`, in order."""
    stages: set[int] = set()
    for part in text.split(","):
        start, dash, end = part.partition("-")
        first = parse_stage(start)
        last = parse_stage(end) if dash else first
        if last < first:
            raise UserError(f"The range {part!r} runs backwards. Write {last}-{first}.")
        stages.update(range(first, last + 1))
    return sorted(stages)
