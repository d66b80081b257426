"""A task that has passed, beside the course's answer to it."""

from pathlib import Path

from rich.console import Console
from rich.padding import Padding
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

from course.curriculum import Unit
from course.curriculum.comparing import compare
from course.runner.compiling import decode
from course.tutor import views
from course.wording import printable

GAP = 4
MOST_CHARACTERS = 20_000


def show_comparison(terminal: views.Terminal, unit: Unit, name: str, work: Path) -> None:
    """Print both answers, side by side if there is room, and then the note."""
    source = decode((work / unit.folder / unit.task(name).file).read_bytes())
    yours, reference, why = compare(unit, name, source)
    terminal.show(Text(f"✓ {name}", "bold green"), end="\n\n")
    _show_code(
        terminal.console, {"Yours": printable(yours, MOST_CHARACTERS), "The course's": reference}
    )
    heading = Text("Why the course's is written like this\n", "bold")
    terminal.show(heading + views.prose(why, terminal.width))


def _show_code(console: Console, answers: dict[str, str]) -> None:
    width = sum(max(map(len, code.split("\n"))) + GAP for code in answers.values())
    rows = [list(answers)] if width <= console.width else [[whose] for whose in answers]
    for row in rows:
        table = Table(*row, box=None, padding=(0, GAP, 0, 0), pad_edge=False)
        table.add_row(
            *(Syntax(answers[whose], "python", theme="ansi_dark", word_wrap=True) for whose in row)
        )
        console.print(Padding(table, (0, 0, 1, 0), expand=False), soft_wrap=False)
