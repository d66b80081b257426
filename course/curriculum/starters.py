"""A unit's files as a student gets them. A stage's are the reference without its tasks' bodies."""

import ast
import sys

from course.curriculum.installed import files_under
from course.curriculum.source import replace_body
from course.curriculum.units import Unit

LOOK_HERE_LAST = """
import sys

if sys.argv[0] == "-m":
    # `python -m` looks for modules in the current folder first, where a file of yours called
    # random.py or pygame.py would hide the real one. This makes it look there last.
    sys.path.append(sys.path.pop(0))
"""
PACKAGE_FILE = f'"""Your game. Each stage adds one step to those before it."""\n{LOOK_HERE_LAST}'
"""The text of `lessons/__init__.py`."""


def starter_files(unit: Unit) -> dict[str, str]:
    """Return the pristine text of each file that a unit starts with, by its name in the folder."""
    if unit.is_open:
        return {
            path.as_posix(): (unit.starter / path).read_text(encoding="utf-8-sig")
            for path in files_under(unit.starter)
        }
    folder = unit.reference
    files = {
        path.as_posix(): (folder / path).read_text(encoding="utf-8-sig")
        for path in files_under(folder)
        if path.suffix == ".py"
    }
    for task in unit.tasks:
        source = replace_body(files[task.file], task.name, f'raise NotWrittenYet("{task.name}")')
        files[task.file] = _with_import(source, "from game.errors import NotWrittenYet")
    for file, line in unit.manifest.imports:
        files[file] = _with_import(files[file], line)
    return {
        name: text.replace("-m solutions.", "-m lessons.") for name, text in sorted(files.items())
    }


def _with_import(source: str, line: str) -> str:
    """Add `from module import names`, in the place where an import sorter would put it."""
    _, module, _, *names = line.replace(",", "").split()
    tree = ast.parse(source)
    lines = source.split("\n")
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    section = {
        node.module: node
        for node in imports
        if isinstance(node, ast.ImportFrom)
        and node.module
        and not node.level
        and _section(node.module) == _section(module)
    }
    later = [node for other, node in section.items() if other > module]
    if same := section.get(module):
        merged = sorted({*names, *(alias.name for alias in same.names)}, key=_constants_first)
        lines[same.lineno - 1 : same.end_lineno] = [f"from {module} import {', '.join(merged)}"]
    elif later:
        lines.insert(later[0].lineno - 1, line)
    elif section:
        lines.insert([*section.values()][-1].end_lineno or 0, line)
    else:
        absolute = [node for node in imports if not getattr(node, "level", 0)]
        above = absolute[-1] if absolute and _section(module) == "game" else tree.body[0]
        lines.insert(above.end_lineno or 0, "\n" + line)
    return "\n".join(lines)


def _section(module: str) -> str:
    package = module.partition(".")[0]
    return "standard library" if package in sys.stdlib_module_names else package


def _constants_first(name: str) -> tuple[bool, str]:
    return not name.isupper(), name
