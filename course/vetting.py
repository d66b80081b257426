"""Try a pack out as students and the grader will meet it."""

import ast
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from course.boxes.choosing import Sandbox
from course.checking.supervisor import Supervisor
from course.checking.verdicts import Verdict
from course.curriculum import Curriculum, Task
from course.grading.oral.what_ifs import body_of
from course.packs.adding import lessons_files, unpack
from course.packs.contents import CHECKS, assigned
from course.packs.description import Value, text_of
from course.packs.exporting import students_files
from course.packs.pack import Pack
from course.wording import paragraphs

SEEDS = (0, 1, 2)
HARMLESS = "# no fault"
"""On a line where a small change may give an answer that is just as right."""
MAY_CHANGE = 'If it is meant to, say so in pack.toml, as in changes = ["Tank.health", "boxes"].'

Files = Mapping[str, bytes]


class Finding(NamedTuple):
    """What was tried, and what was wrong, if anything was."""

    claim: str
    faults: list[str]


class Vetting:
    """Use it in a `with`. It raises `CheckerFault` for a checker that the engine cannot run."""

    def __init__(self, pack: Pack, course: Curriculum, sandbox: Sandbox) -> None:
        self.pack = pack.with_hidden_checks or pack
        self.exported = students_files(pack)
        self._course, self._sandbox = course, sandbox
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._scratch = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
        self._at_home = self._cleanup.enter_context(Supervisor())
        self._in_a_box = self._cleanup.enter_context(Supervisor(sandbox=self._sandbox))
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def essentials(self) -> Iterator[Finding]:
        """Yield what must hold before a pack is handed out. Stop at the first that does not."""
        for step in (self._solution_passes, self._copy_works, self._starter_fails):
            yield (finding := step())
            if finding.faults:
                return

    def small_faults(self) -> Iterator[Finding]:
        """Yield, for each task, whether the checkers notice small changes to its answer."""
        for task in self.pack.tasks:
            files = self._solution(self.pack.constants)
            source = files[task.file]
            lines, body = source.decode().splitlines(), body_of(source, task.name)
            changes = [
                (one, one.applied_to(source))
                for one in (body.what_ifs if body else [])
                if HARMLESS not in lines[one.line - 1].lower()
            ]
            missed = [
                f"{task.file}:{one.line} still passes as:\n  "
                + changed.decode().splitlines()[one.line - 1].strip()
                for one, changed in changes
                if self._passes(files | {task.file: changed}, task)
            ]
            caught = f"{len(changes) - len(missed)} of {len(changes)} small faults are caught"
            yield Finding(f"{task.name}: {caught}", missed)
        if self.pack.is_exam:
            yield Finding("An answer with another student's constant fails", list(self._copies()))

    def _solution_passes(self) -> Finding:
        pack, choices = self.pack, self.pack.description.choices
        tries = [(pack.constants, seed) for seed in SEEDS] + [
            ({name: values[turn % len(values)] for name, values in choices.items()}, 0)
            for turn in range(max(map(len, choices.values()), default=0))
        ]
        faults: list[str] = []
        for values, seed in tries:
            paper = replace(pack, values=values)
            verdicts = self._check(self._in_a_box, paper, self._solution(values), seed)
            how = ", ".join([f"--seed {seed}", *(f"{k} = {v!r}" for k, v in values.items())])
            if faults := [_told(v, how) for v in verdicts if v.status != "passed"]:
                break
        every = ", with every value of each constant" * pack.is_exam
        return Finding(f"The solution passes in the sandbox{every}", faults)

    def _copy_works(self) -> Finding:
        self._copy = copy = unpack(self.exported, self._scratch / "packs", self._course, "Anyone")
        verdicts = self._check(self._at_home, copy, self._solution(copy.constants))
        faults = [_told(v, "the students' copy") for v in verdicts if v.status != "passed"]
        return Finding("It passes the students' copy of the checks", faults)

    def _starter_fails(self) -> Finding:
        files = {n: data for n, data in lessons_files(self._copy).items() if n.endswith(".py")}
        verdicts = self._check(self._at_home, self._copy, files)
        faults = [_told(v, "the starter") for v in verdicts if v.status != "todo"]
        return Finding("The starter loads, and earns nothing", faults)

    def _copies(self) -> Iterator[str]:
        own = self.pack.constants
        for name, values in self.pack.description.choices.items():
            others = [value for value in values if value != own[name]]
            if passing := [v for v in others if self._passes(self._solution({**own, name: v}))]:
                yield f"{name} = {passing[0]!r} passes where it should be {own[name]!r}."

    def _solution(self, values: Mapping[str, Value]) -> dict[str, bytes]:
        """Return the solution's files, with these values for the constants."""
        files = {}
        for path in self.pack.reference.glob("[!.]*.py"):
            lines = (text := text_of(path)).split("\n")
            for node in ast.parse(text).body:
                if (name := assigned(node) or "") in values:
                    more = (node.end_lineno or node.lineno) - node.lineno
                    new = [f"{name} = {values[name]!r}", *[""] * more]
                    lines[node.lineno - 1 : node.end_lineno] = new
            files[path.name] = "\n".join(lines).encode()
        return files

    def _passes(self, files: Files, task: Task | None = None) -> bool:
        only = task and [task.name]
        verdicts = self._check(self._at_home, self.pack, files, only=only)
        return all(verdict.status == "passed" for verdict in verdicts)

    def _check(
        self,
        judge: Supervisor,
        pack: Pack,
        files: Files,
        seed: int = 0,
        only: list[str] | None = None,
    ) -> tuple[Verdict, ...]:
        work = Path(tempfile.mkdtemp(dir=self._scratch))
        (work / pack.folder).mkdir()
        for name, data in files.items():
            (work / pack.folder / name).write_bytes(data)
        return judge.check(pack, work, seed=seed, only=only).tasks


def _told(verdict: Verdict, how: str) -> str:
    where = f" at {CHECKS}/{verdict.check}" if verdict.check else ""
    is_stray = "does not ask for that" in verdict.message
    opening = f"{verdict.name}: {verdict.status}{where}\nWith {how}:"
    return paragraphs(opening, verdict.message, MAY_CHANGE * is_stray)
