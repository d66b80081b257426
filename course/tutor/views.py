"""Verdicts, hints and progress as styled text. A student's own text is never read as markup."""

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Key
from course.workspace import shown

MAX_WIDTH = 92

# For each status: its mark, its colour and its word.
LOOKS = {
    "passed": ("✓", "green", "passed"),
    "failed": ("✗", "red", "failed"),
    "error": ("✗", "red", "error"),
    "timeout": ("✗", "red", "too slow"),
    "waiting": ("…", "yellow", "waiting"),
    "todo": ("○", "default", "to do"),
}
_ASCII = str.maketrans("✓✗…○·█░★", "+x~o-#.*")


class Terminal:
    """Prints views, in plain ASCII marks where the console has no others."""

    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)

    @property
    def width(self) -> int:
        """How long a line of prose may be."""
        return max(30, min(self.console.width - 1, MAX_WIDTH))

    def show(self, *blocks: Text | None, end: str = "\n") -> None:
        """Print the blocks that are there, with a blank line between them."""
        text = Text("\n\n").join(block for block in blocks if block)
        if self.console.options.ascii_only:
            text.plain = text.plain.translate(_ASCII)
        self.console.print(text, end=end)


def prose(message: str, width: int, indent: str = "  ", style: str = "") -> Text:
    """Wrap sentences, leave pictures and code as they are, and colour `names`."""
    lines = []
    for line in message.split("\n"):
        if line.startswith(" ") or not line:
            picture = Text(indent + line if line else "")
            picture.highlight_regex(r"(?<=  )expected(?=  |$)", "green")
            picture.highlight_regex(r"(?<=  )yours(?=  |$)|^ +\^$", "red")
            lines.append(picture)
        else:
            wrapped = textwrap.fill(line, width - len(indent), break_on_hyphens=False)
            lines.append(Text(textwrap.indent(wrapped, indent), style))
            lines[-1].highlight_regex(re.compile(r"`[^`]+`"), "cyan")
    return Text("\n").join(lines)


def heading(result: StageResult) -> Text:
    """Return the line that names a stage and says how far along it is."""
    done = len(result.tasks) - len(result.unfinished)
    return Text.assemble(
        (f"{result.unit.label.capitalize()} · {result.unit.title}", "bold"),
        f" · {done} of {len(result.tasks)} tasks done · {result.score}/{result.max_score} points",
    )


def task_list(result: StageResult) -> Text:
    """Return a line for each task."""
    widest = max(len(task.name) for task in result.tasks)
    lines = []
    for task in result.tasks:
        mark, color, word = LOOKS[task.status]
        word = task.cause.rstrip(".").replace("Waiting", word) if task.status == "waiting" else word
        points = f"  {task.name:<{widest}}  {task.score}/{task.max_score}  "
        lines.append(Text.assemble((f"  {mark}", color), points, (word, color)))
    return Text("\n").join(lines)


def task_strip(result: StageResult, current: Verdict | None, width: int) -> Text:
    """Return the tasks side by side, for a screen with little room."""
    lines = [Text()]
    for task in result.tasks:
        mark, color, _ = LOOKS[task.status]
        if len(lines[-1]) + len(task.name) + 2 > width:
            lines.append(Text())
        style = "bold underline" if task is current else "dim"
        lines[-1].append_text(Text.assemble((f"{mark} ", color), (task.name, style), "  "))
    return Text("\n").join(lines)


def title(task: Verdict, work: Path) -> Text:
    """Return a task's mark and name, and the place to open."""
    mark, color, _ = LOOKS[task.status]
    place = shown(work / task.file) + (f":{task.line}" if task.line else "")
    return Text.assemble((f"{mark} {task.name}", f"bold {color}"), "   ", (place, "cyan"))


def details(task: Verdict, work: Path, width: int) -> Text:
    """Return everything that is known about one task."""
    text = title(task, work)
    if task.message:
        text += Text("\n") + prose(task.message, width)
    if task.output:
        text += Text("\n\n") + printed(task)
    return text


def printed(task: Verdict) -> Text:
    """Return what a task printed."""
    lines = textwrap.indent(task.output, "    ")
    return Text.assemble((f"  Printed while checking {task.name}:\n", "dim"), lines)


def notes(results: Sequence[StageResult], width: int) -> Text:
    """Return the remarks on these stages, once each."""
    unique = dict.fromkeys(note for result in results for note in result.notes)
    return prose("\n".join(f"Note: {note}" for note in unique), width, "", "yellow")


def hints(seen: Sequence[str], out_of: int, width: int, only_last: bool = False) -> Text:
    """Return the hints that have been asked for, with the older ones dimmed."""
    return Text("\n").join(
        Text(f"  Hint {number} of {out_of}\n", "bold yellow" if number == len(seen) else "dim")
        + prose(hint, width, "    ", "" if number == len(seen) else "dim")
        for number, hint in enumerate(seen, start=1)
        if number == len(seen) or not only_last
    )


def progress(results: Sequence[StageResult], current: Key | None = None) -> Text:
    """Return a line for each stage, and the total."""
    if not results:
        return Text()
    widest = max(len(result.unit.title) for result in results)
    longest = max(2, *(len(str(result.stage)) for result in results))
    lines = []
    for result in results:
        style = "bold" if result.stage == current else ""
        line = Text(f"{'>' if style else ' '} {result.stage:>{longest}}  ", style)
        line.append(f"{result.unit.title:<{widest}}  ")
        line.append(f"{result.score:>2}/{result.max_score:<2}  ")
        for task in result.tasks:
            mark, color, _ = LOOKS[task.status]
            line.append(f"{mark} ", "dim" if task.status == "todo" else color)
        line.rstrip()
        lines.append(line)
    score, out_of = sum(r.score for r in results), sum(r.max_score for r in results)
    filled = 26 * score // out_of
    bar = Text.assemble("\n  ", ("█" * filled, "green"), ("░" * (26 - filled), "dim"))
    return Text("\n").join([*lines, bar + f"  {score} of {out_of} points"])
