"""The one screen of `tanks learn`."""

import ast
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rich.text import Text

from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Task, Unit
from course.curriculum.source import find_function
from course.tutor import views
from course.tutor.position import hints_seen
from course.wording import indented
from course.workspace import shown

ROOMY_KEYS = 5
"""More than these would not fit in 80 columns."""

TANK = r"""
       ___
    __|___|=====   ★  ★  ★
   /_________\
   \_O_O_O_O_/
"""


def task_screen(
    result: StageResult, current: Verdict, work: Path, width: int, height: int
) -> list[Text]:
    """Return the blocks that show the task in hand. Older hints are left out past `height`."""
    task = result.unit.task(current.name)
    seen = hints_seen(task, work)
    lesson = shown(work / result.unit.folder / "README.md")
    if task.goal:
        goal = views.prose(task.goal, width, style="bold")
        if current.status == "todo":
            current = current._replace(message=f"Read the lesson first: {lesson}")
        body = [goal, views.details(current, work, width)]
    elif current.status == "todo" and not current.check:
        words = f"Write it in place of the `raise` line, and save.\nThe lesson: {lesson}"
        body = [
            views.title(current, work) + Text("\n") + views.prose(words, width, style="dim"),
            views.prose(_contract(result.unit, task), width),
        ]
    else:
        body = [views.details(current, work, width)]
    hints = views.hints(seen, len(task.hints), width)
    if sum(block.plain.count("\n") + 2 for block in [*body, hints]) > height:
        hints = views.hints(seen, len(task.hints), width, only_last=True)
    return [*body, hints]


def news(changes: Sequence[tuple[Verdict, Verdict]], width: int) -> Text:
    """Return what a save has changed, given each task's verdict before and after it."""
    lines = []
    if won := [new for old, new in changes if new.score > old.score]:
        names, points = ", ".join(task.name for task in won), sum(task.score for task in won)
        words = f"✓ Passed: {names}. +{points} point{'s' * (points > 1)}"
        lines.append(views.prose(words, width, "", "bold green"))
    lines += [
        views.prose(new.message, width, "", "yellow")
        for old, new in changes
        if (old.status, new.status) == ("todo", "waiting")
    ][:1]
    lines += [
        views.printed(new)
        for old, new in changes
        if new.score and new.output not in ("", old.output)
    ][:1]
    return Text("\n").join(lines)


def celebration(
    result: StageResult, is_last: bool, offered: Sequence[Unit], width: int
) -> list[Text]:
    """Return the blocks that show a finished unit, and the workshop and projects that it opens."""
    tank = Text(TANK.strip("\n"), "green")
    tank.highlight_words(["★"], "bold yellow")
    if is_last:
        words = "That was the last stage. The whole game now runs on your code: go and play it."
    elif result.unit.is_workshop:
        words = "You designed that yourself. It is in your full game too: `tanks play --mine`."
    elif result.unit.is_open:
        words = "You made that yourself. Show it to someone."
    elif not result.unit.is_playable:
        words = "Your teacher may have more checks. Read your code once more, then `tanks submit`."
    else:
        words = "Play what you have built, then try the challenges at the end of the lesson."
    offers = [f"{unit.title}: `tanks learn {unit.key}`" for unit in offered]
    done = Text(f"  {result.unit.label.capitalize()} complete!\n", "bold green")
    return [
        tank,
        done + views.prose(words, width),
        views.prose("\n".join(["If you like, make something of your own:", *offers]), width)
        if offers
        else Text(),
    ]


def key_bar(keys: dict[str, str]) -> Text:
    """Return the line that says what each key does, in one word each if there are many."""
    is_crowded = len(keys) > ROOMY_KEYS
    gap = Text("  " if is_crowded else "   ")
    words = {key: does.split()[0] if is_crowded else does for key, does in keys.items()}
    bar = gap.join(Text.assemble((f"[{k}]", "bold"), f" {does}") for k, does in words.items())
    return bar + gap


@cache
def _contract(stage: Unit, task: Task) -> str:
    """Return a task's docstring with each paragraph or list item on one line, ready to wrap."""
    source = (stage.reference / task.file).read_text(encoding="utf-8")
    docstring = ast.get_docstring(find_function(ast.parse(source), task.name)) or ""
    return "\n\n".join(
        indented(part) if part.startswith((">>>", " ")) else re.sub(r"\n(?!- |\d\. ) *", " ", part)
        for part in docstring.split("\n\n")
    )
