"""A lesson's page: its README, with hints folded under the tasks and places for live parts."""

import ast
import re
from importlib import import_module

from course.authoring.site.snippets import TASK, contract, lesson_file
from course.curriculum import Task
from course.curriculum.installed import COURSE

HINT_TITLES = ("a question", "the approach", "an outline")
PICTURE = re.compile(r"^!\[.*\)$", re.MULTILINE)
HEADING_OR_CODE = re.compile(r"^```.*?^```$|^(?P<heading>#{2,3} )|\Z", re.MULTILINE | re.DOTALL)


def lesson_page(stage: int) -> str:
    """Return the Markdown of a lesson, as the site shows it."""
    text = lesson_file(stage).read_text(encoding="utf-8")
    for task in COURSE[stage].tasks:
        text = _with_task(text, stage, task)
    text = PICTURE.sub(
        lambda opening: _live_part("play", stage, opening[0]) + _facts(stage), text, count=1
    )
    # A workspace has no manual, so a README can only name this page.
    text = text.replace("*Before you start*", "[Before you start](../../docs/start.md)")
    mistakes = "\n## Common mistakes\n"
    return text.replace(mistakes, f"\n{_live_part('practise', stage)}\n{mistakes}", 1)


def _live_part(kind: str, stage: int, fallback: str = "") -> str:
    """Return a place that a script may bring to life. Until one does, it shows `fallback`."""
    return f'<div data-live="{kind}" data-stage="{stage}" markdown>\n\n{fallback}\n\n</div>\n'


def lesson_title(stage: int) -> str:
    """Return a lesson's title, without the "Stage 4: " before it."""
    heading = lesson_file(stage).read_text(encoding="utf-8").partition("\n")[0]
    return heading.partition(": ")[2]


def stage_cards() -> str:
    """Return the home page's list of lessons."""
    cards = []
    for stage, folder in enumerate((unit.folder for unit in COURSE.stages), 1):
        about = import_module(f"solutions.{folder}").__doc__ or ""
        summary = " ".join(about.partition(": ")[2].split())
        link = f"[**{stage}** {lesson_title(stage)}](lessons/{folder}/README.md)"
        cards.append(f"- {link} {summary[:1].upper()}{summary[1:]}")
    return "\n".join(cards)


def _facts(stage: int) -> str:
    manifest = COURSE[stage]
    notebook = f"[Notebook {stage}](../../notebooks/{COURSE[stage].folder}.md)"
    return f"\n{len(manifest.tasks)} tasks · {manifest.points} points · {notebook}\n{{ .facts }}\n"


def _card(stage: int, task: Task) -> str:
    """Return a task's contract with its docstring as prose, which can wrap on a narrow screen."""
    source = contract(stage, task.name)
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    signature = "\n".join(source.split("\n")[: function.body[0].lineno - 1])
    points = f"{task.points} point{'s' * (task.points != 1)}"
    blocks = [f"**Your task** in `{task.file}` · {points}", f"```python\n{signature}\n```"]
    for paragraph in (ast.get_docstring(function) or "").split("\n\n"):
        blocks.append(f"```pycon\n{paragraph}\n```" if paragraph.startswith(">>>") else paragraph)
    return "\n\n".join(['<div class="task" markdown>', *blocks, "</div>\n"])


def _with_task(text: str, stage: int, task: Task) -> str:
    """Show a task as a card, with its hints at the end of its section or before the next task."""
    found = next((match for match in TASK.finditer(text) if match[1] == task.name), None)
    if found is None:
        return text
    stops = HEADING_OR_CODE.finditer(text, found.end())
    end = next(stop.start() for stop in stops if stop["heading"] or not stop[0])
    if TASK.search(text, found.end(), end):
        end = found.end()
    folds = ""
    for depth, (title, hint) in enumerate(zip(HINT_TITLES, task.hints, strict=True)):
        about = f" for `{task.name}`" if depth == 0 else ""
        indent = "    " * depth
        folds += f'{indent}??? tip "Hint {depth + 1}{about}: {title}"\n\n{indent}    {hint}\n\n'
    after = f"{text[found.end() : end]}\n{folds}{text[end:]}"
    return text[: found.start()] + _card(stage, task) + after
