"""Run the notebooks afresh, and save them with their outputs, ready to commit."""

# mypy: allow-untyped-calls

import argparse
import os
import re
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course.curriculum.installed import COURSE
from course.lab.widgets import STILL

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def from_markdown(text: str) -> Any:
    """Return a notebook in which each `python` block of `text` is a code cell."""
    parts = re.split(r"^```python\n(.*?)^```$", text, flags=re.MULTILINE | re.DOTALL)
    cells = []
    for index, part in enumerate(parts):
        if index % 2:
            cells.append(new_code_cell(part.strip()))
        else:
            sections = re.split(r"^(?=## )", part, flags=re.MULTILINE)
            cells += [new_markdown_cell(each.strip()) for each in sections if each.strip()]
    return new_notebook(cells=cells)


def run_and_save(notebook: Any, path: Path) -> None:
    """Run every cell, and save nothing that would differ from one run or computer to the next."""
    place = {"metadata": {"path": str(path.parent)}}
    NotebookClient(notebook, record_timing=False, coalesce_streams=True, resources=place).execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
    path.write_bytes(nbformat.writes(notebook).encode() + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m course.authoring.notebooks", description=__doc__
    )
    parser.add_argument("stage", nargs="?", type=COURSE.parse, help="default: all of them")
    parser.add_argument("draft", nargs="?", type=Path, help="a Markdown file to replace it with")
    args = parser.parse_args()
    os.environ[STILL] = "1"
    for stage in [args.stage] if args.stage else [u for u in COURSE if u.notebook.is_file()]:
        path = stage.notebook
        if args.draft:
            run_and_save(from_markdown(args.draft.read_text(encoding="utf-8")), path)
        else:
            run_and_save(nbformat.read(path, as_version=4), path)
        print(f"{path.stat().st_size / 1000:5.0f} KB  notebooks/{path.name}")


if __name__ == "__main__":
    main()
