"""Make the starter files from the solutions: `python -m course.starters [STAGE] [--check]`."""

import argparse
import ast
import sys

from course.manifest import load_manifest
from course.resources import LESSONS, files_under
from course.source import replace_body
from course.stages import ALL_STAGES, FOLDERS, parse_stage, reference

LOOK_HERE_LAST = """
import sys

if sys.argv[0] == "-m":
    # `python -m` looks for modules in the current folder first, where a file of yours called
    # random.py or pygame.py would hide the real one. This makes it look there last.
    sys.path.append(sys.path.pop(0))
"""
PACKAGE_FILE = f'"""Your game. Each stage adds one step to those before it."""\n{LOOK_HERE_LAST}'
"""The text of `lessons/__init__.py`."""


def starter_files(stage: int) -> dict[str, str]:
    """Return the pristine text of each Python file of a stage, by its name in the folder."""
    folder = reference(stage)
    files = {
        path.as_posix(): (folder / path).read_text(encoding="utf-8")
        for path in files_under(folder)
        if path.suffix == ".py"
    }
    for task in load_manifest(stage).tasks:
        source = replace_body(files[task.file], task.name, f'raise NotWrittenYet("{task.name}")')
        files[task.file] = _with_import(source, "from game.errors import NotWrittenYet")
    for file, line in load_manifest(stage).imports:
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


def main() -> int:
    """Write the starters into `lessons/`, or with `--check` list those that are stale."""
    parser = argparse.ArgumentParser(prog="python -m course.starters", description=main.__doc__)
    parser.add_argument("stage", nargs="?", type=parse_stage)
    parser.add_argument("--check", action="store_true", help="change nothing; exit 1 if stale")
    args = parser.parse_args()

    wanted: dict[str, str | None] = {"__init__.py": PACKAGE_FILE}
    for stage in [args.stage] if args.stage else ALL_STAGES:
        folder = FOLDERS[stage]
        wanted |= {f"{folder}/{path.name}": None for path in (LESSONS / folder).glob("*.py")}
        wanted |= {f"{folder}/{name}": text for name, text in starter_files(stage).items()}

    stale = False
    for name, text in wanted.items():
        path = LESSONS / name
        if path.is_file() and path.read_text(encoding="utf-8") == text:
            continue
        stale = True
        if args.check:
            print(f"lessons/{name} is stale. Run: python -m course.starters")
            continue
        if path.is_file():
            # In a clone, this may be a student's work.
            from course.workspace import back_up

            back_up(LESSONS, [path])
            path.unlink()
        if text is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{'removed' if text is None else 'wrote'} lessons/{name}")
    return int(stale and args.check)


if __name__ == "__main__":
    sys.exit(main())
