"""What a pack's folder must hold. Nothing is run here.

A slip that would give a wrong grade, or give away an answer, stops every command.
"""

import ast
import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path

from course.curriculum import Task
from course.curriculum.installed import files_under
from course.curriculum.units import is_checker_file
from course.packs.description import Value, text_of
from game.errors import UserError

SOLUTION, STARTER, CHECKS, LESSON, PICTURES = "solution", "starter", "checks", "README.md", "img"

Trees = Mapping[Path, ast.Module]


def is_hidden(path: Path) -> bool:
    """Return whether a file in `checks/`, given from there, is kept from students."""
    return "hidden" in path.as_posix().lower()


def parsed(path: Path) -> ast.Module:
    """Return a Python file's syntax."""
    try:
        return ast.parse(text_of(path))
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno or 1}: {error.msg}.") from None
    except (ValueError, RecursionError, MemoryError):
        raise UserError(f"{path} cannot be read as Python.") from None


def trees_in(folder: Path) -> Trees:
    """Return the syntax of each Python file of a solution or a starter."""
    if not folder.is_dir():
        raise UserError(f"{folder} is missing. It holds the Python files with the tasks.")
    paths = [folder / path for path in files_under(folder) if path.suffix == ".py"]
    for path in paths:
        if path.parent != folder or not path.stem.isidentifier() or not path.name.islower():
            raise UserError(
                f"Move or rename {path}. Each file in {folder.name}/ goes to students, so it must "
                "be directly in it, and have a name such as mine_field.py."
            )
    return {path: parsed(path) for path in paths}


def with_file(task: Task, trees: Trees, folder: Path) -> Task:
    """Return the task, with the name of the file that defines it."""
    functions = [
        (path, node)
        for path, tree in trees.items()
        for node in tree.body
        if isinstance(node, ast.FunctionDef)
    ]
    found = [(path, node) for path, node in functions if node.name == task.name]
    if not found:
        close = get_close_matches(task.name, [node.name for _, node in functions], n=1)
        advice = f" Did you mean {close[0]}?" if close else ""
        raise UserError(f"No file in {folder} has a function for the task {task.name}.{advice}")
    path, function = found[-1]
    place = f"{path}, line {function.lineno}: {task.name}"
    if found[1:]:
        raise UserError(f"{place} is defined a second time, which students would be given.")
    if not ast.get_docstring(function):
        raise UserError(f"{place} needs a docstring. It tells students what to write.")
    if not function.body[1:] or function.body[1].lineno == function.body[0].end_lineno:
        raise UserError(f"{place} needs its answer on the lines below its docstring.")
    return task._replace(file=path.name)


def assigned(statement: ast.stmt) -> str | None:
    """Return the name that a statement such as `RANGE = 24` sets."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None


def defined_by(statement: ast.stmt) -> str | None:
    """Return the name of the function, class or constant that a statement makes."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return statement.name
    return assigned(statement)


def is_secret(name: str | None, constants: Collection[str]) -> bool:
    """Return whether a top-level name of the solution is left out of the starter."""
    return bool(name and (name in constants or re.match("_[^_]", name)))


def require_no_secrets(trees: Trees, tasks: Iterable[Task], constants: Collection[str]) -> None:
    """A file with no task in it goes whole to students, and into the sandbox."""
    task_files = {task.file for task in tasks}
    for path, tree in trees.items():
        for node in tree.body if path.name not in task_files else []:
            if is_secret(name := defined_by(node), constants):
                raise UserError(
                    f"{path}, line {node.lineno}: students get all of a file that has no task. "
                    f"To keep {name} from them, move it into the file of the task that uses it."
                )


def own_value(name: str, trees: Trees, folder: Path) -> Value:
    """Return the value that the solution itself gives one of an exam's constants."""
    lines = [node for tree in trees.values() for node in tree.body if assigned(node) == name]
    try:
        (line,) = lines
        value: Value = ast.literal_eval(getattr(line, "value", ""))
    except (ValueError, SyntaxError):
        raise UserError(
            f"{name} is one of the [constants], so {folder} needs one line such as `{name} = 24`, "
            "outside any function."
        ) from None
    return value


def require_sound_checks(home: Path, tasks: Iterable[Task]) -> None:
    """Refuse a checker that would silently never run, or that only looks hidden."""
    for path in sorted([*home.glob("[!.]*.py"), *home.glob("[!.]*/[!.]*.py")]):
        if is_checker_file(path) and path.parent != home / CHECKS:
            raise UserError(f"{path} would never be run. Move it into {home / CHECKS}.")
    checked: set[object] = set()
    for path in files_under(home / CHECKS):
        if path.name == "conftest.py":
            raise UserError(f"{home / CHECKS / path} cannot be run: only pytest would read it.")
        if ".py" in map(str.lower, path.suffixes) and path.suffix != ".py" and is_hidden(path):
            raise UserError(f"{home / CHECKS / path} would never be run. End its name with .py.")
        if path.suffix == ".py":
            names = _tasks_checked(home / CHECKS, path)
            checked.update(() if is_hidden(path) else names)
    for task in tasks:
        if task.name not in checked:
            raise UserError(
                f'{home / CHECKS} needs a checker with @task("{task.name}") that is not hidden, '
                "in a file such as test_rules.py."
            )


def require_no_own_classes(home: Path) -> None:
    """The engine hands a checker only plain data, in which a class can no longer be called."""
    bodies = [node for tree in trees_in(home / SOLUTION).values() for node in tree.body]
    classes = {node.name for node in bodies if isinstance(node, ast.ClassDef)}
    for path in (home / CHECKS / p for p in files_under(home / CHECKS) if p.suffix == ".py"):
        for node in ast.walk(parsed(path)):
            match node:
                case ast.Attribute(value=ast.Name(id="code"), attr=name) if name in classes:
                    raise UserError(
                        f"{path}, line {node.lineno} cannot be run: {name} is a class of the "
                        "pack's own. Give a task Python's own values, or the objects of `game`."
                    )


def _tasks_checked(folder: Path, path: Path) -> list[object]:
    tasks: list[object] = []
    seen = set()
    for node in parsed(folder / path).body:
        if not isinstance(node, ast.FunctionDef):
            continue
        place = f"{folder / path}, line {node.lineno}: {node.name}"
        if node.name in seen:
            raise UserError(f"{place} is here twice, so the first would never be run.")
        seen.add(node.name)
        if node.name.startswith("test") and "hidden" in node.name.lower() and not is_hidden(path):
            raise UserError(
                f"{place} would go to students. Move it to test_hidden.py, or else rename it."
            )
        for mark in node.decorator_list:
            match mark:
                case ast.Call(func=ast.Name(id="task"), args=[ast.Constant(value=name)]):
                    if not (node.name.startswith("test") and is_checker_file(path)):
                        raise UserError(
                            f"{place} would never be run. "
                            "Its name, and that of its file, must start with test_."
                        )
                    tasks.append(name)
    return tasks
