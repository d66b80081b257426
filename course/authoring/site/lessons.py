"""A lesson's page: its README, with hints folded under the tasks and places for live parts."""

import ast
import re
from collections.abc import Iterable, Sequence

from course.authoring.site.snippets import TASK, contract
from course.curriculum import Task, Unit

HINT_TITLES = ("a question", "the approach", "an outline")
PICTURE = re.compile(r"^!\[.*\)$", re.MULTILINE)
HEADING_OR_CODE = re.compile(r"^```.*?^```$|^(?P<heading>#{2,3} )|\Z", re.MULTILINE | re.DOTALL)
AFTER_THE_TASKS = re.compile(r"^(?=## Common mistakes$)|\Z", re.MULTILINE)


def lesson_page(unit: Unit) -> str:
    """Return the Markdown of a lesson, as the site shows it."""
    text = unit.lesson.read_text(encoding="utf-8")
    for task in unit.tasks:
        text = _with_task(text, unit, task)
    text = PICTURE.sub(
        lambda opening: _live_part("play", unit, opening[0]) + _facts(unit), text, count=1
    )
    # A workspace has no manual, so a README can only name this page.
    text = text.replace("*Before you start*", "[Before you start](../../docs/start.md)")
    return AFTER_THE_TASKS.sub(f"\n{_live_part('practise', unit)}\n", text, count=1)


def _live_part(kind: str, unit: Unit, fallback: str = "") -> str:
    """Return a place that a script may bring to life. Until one does, it shows `fallback`."""
    return f'<div data-live="{kind}" data-unit="{unit.key}" markdown>\n\n{fallback}\n\n</div>\n'


def lesson_title(unit: Unit) -> str:
    """Return a lesson's title, without the "Stage 4: " before it."""
    heading = unit.lesson.read_text(encoding="utf-8").partition("\n")[0]
    return heading.removeprefix("# ").split(": ", 1)[-1]


def browser_tasks(unit: Unit) -> list[Task]:
    """Return the tasks that can be done on the site."""
    return [task for task in unit.tasks if not task.needs_desktop]


def stage_cards(stages: Iterable[Unit]) -> str:
    """Return the home page's list of lessons."""
    cards = []
    for unit in stages:
        about = ast.get_docstring(ast.parse((unit.reference / "__init__.py").read_bytes())) or ""
        summary = " ".join(about.partition(": ")[2].split())
        link = f"[**{unit.key}** {lesson_title(unit)}](lessons/{unit.folder}/README.md)"
        cards.append(f"- {link} {summary[:1].upper()}{summary[1:]}")
    return "\n".join(cards)


def _facts(unit: Unit) -> str:
    here, desktop = browser_tasks(unit), [task for task in unit.tasks if task.needs_desktop]
    facts = [_worth(here)] if here else []
    if desktop:
        facts.append(f"on the desktop{', another' if here else ':'} {_worth(desktop)}")
    if unit.notebook.is_file():
        facts.append(f"[Notebook {unit.key}](../../notebooks/{unit.folder}.md)")
    return f"\n{' · '.join(facts)}\n{{ .facts }}\n"


def _worth(tasks: Sequence[Task]) -> str:
    return f"{_count(len(tasks), 'task')} for {_count(sum(task.points for task in tasks), 'point')}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _card(unit: Unit, task: Task) -> str:
    """Return a task's contract with its docstring as prose, which can wrap on a narrow screen."""
    if unit.is_open:
        about = f"Your task in `{task.file}` · {_count(task.points, 'point')}"
        opening = f'<div class="task" data-task="{task.name}" markdown>'
        return "\n\n".join([opening, f"### `{task.name}`", about, task.goal, "</div>\n"])
    source = contract(unit, task.name)
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    signature = "\n".join(source.split("\n")[: function.body[0].lineno - 1])
    blocks = [
        f"### `{task.name}`",  # A heading is what the search ranks first, and leads to.
        f"Your task in `{task.file}` · {_count(task.points, 'point')}",
        f"```python\n{signature}\n```",
    ]
    for paragraph in (ast.get_docstring(function) or "").split("\n\n"):
        blocks.append(f"```pycon\n{paragraph}\n```" if paragraph.startswith(">>>") else paragraph)
    return "\n\n".join(
        [f'<div class="task" data-task="{task.name}" markdown>', *blocks, "</div>\n"]
    )


def _with_task(text: str, unit: Unit, task: Task) -> str:
    """Show a task as a card, with its hints at the end of its section or before the next task."""
    found = next((match for match in TASK.finditer(text) if match[1] == task.name), None)
    if found is None:
        return text
    stops = HEADING_OR_CODE.finditer(text, found.end())
    end = next(stop.start() for stop in stops if stop["heading"] or not stop[0])
    if TASK.search(text, found.end(), end):
        end = found.end()
    after = f"{text[found.end() : end]}\n{_hints(task)}{text[end:]}"
    return text[: found.start()] + _card(unit, task) + after


def _hints(task: Task) -> str:
    """Return each hint folded inside the one before. The search must not give them away."""
    folds = ""
    for depth, (title, hint) in enumerate(zip(HINT_TITLES, task.hints, strict=True)):
        about = f" for `{task.name}`" if depth == 0 else ""
        indent = "    " * depth
        folds += f'{indent}??? tip "Hint {depth + 1}{about}: {title}"\n\n{indent}    {hint}\n\n'
    return f'<section data-search-exclude="true" markdown>\n\n{folds}</section>\n\n'
