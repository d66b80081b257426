"""The loop of `tanks learn`: save, check, show one thing."""

import subprocess
import sys
import time
from pathlib import Path

from rich.text import Text

from course.checking.remembered import check_and_remember
from course.checking.supervisor import Supervisor
from course.checking.verdicts import StageResult, Verdict
from course.curriculum import Curriculum, Unit
from course.curriculum.comparing import can_compare
from course.tutor import screen, views
from course.tutor.fitting import fit
from course.tutor.game_window import GameWindow
from course.tutor.keys import ReadKeys, whole_lines
from course.tutor.position import first_unfinished, from_stage, next_hint, note_visit
from course.tutor.saves import INTERVAL, Saves

IDLE_AFTER = 600
"""After this many seconds without a save or a key, look at the files less often."""


class Session:
    """What is on the screen, and what each save and key does to it."""

    def __init__(self, course: Curriculum, supervisor: Supervisor, work: Path, stage: Unit) -> None:
        self.course = course
        self.supervisor = supervisor
        self.work = work
        self.terminal = views.Terminal()
        self.game = GameWindow()
        self.news = Text()
        """A line about what just happened."""
        self._open(stage)

    def run(self, read_keys: ReadKeys) -> None:
        """Carry on until the student quits."""
        size, last_event = None, time.monotonic()
        try:
            while True:
                if size != self.terminal.console.size:
                    size = self.terminal.console.size
                    self._draw()
                keys = read_keys(INTERVAL if time.monotonic() - last_event < IDLE_AFTER else 0.25)
                for key in keys:
                    if key in "q\x04":
                        return
                    self._press(key, read_keys)
                if self.saves.happened():
                    self._check_again()
                elif (ending := self.game.ending()) is not None:
                    self.news = views.prose(ending, self.terminal.width, "", "yellow")
                elif not keys.strip():
                    continue
                size, last_event = None, time.monotonic()
        finally:
            self.game.close()
            print()

    def _open(self, stage: Unit) -> None:
        note_visit(stage, self.work)
        self.saves = Saves(stage, self.work / stage.folder)
        self.result: StageResult = check_and_remember(self.supervisor, stage, self.work)
        self.current: Verdict | None = self.result.next_task
        self.chosen: str | None = None
        """A task that the student moved to, which stays in view until it passes."""

    def _check_again(self) -> None:
        if self.terminal.console.is_terminal:
            self.terminal.console.print(Text("checking", "dim"), end="")
        before = self.result
        self.result = check_and_remember(self.supervisor, before.unit, self.work)
        while self.saves.happened():  # A verdict on an older save would only mislead.
            self.result = check_and_remember(self.supervisor, before.unit, self.work)

        pairs = list(zip(before.tasks, self.result.tasks, strict=True))
        # A task that has just gone wrong is the one being worked on, wherever it is in the list.
        broke = [
            new.name
            for old, new in pairs
            if new.status in ("failed", "error", "timeout") and old.status in ("passed", "todo")
        ]
        self.chosen = broke[0] if broke else self.chosen
        chosen = (t for t in self.result.unfinished if t.name == self.chosen)
        self.current = next((t for t in chosen if t.status != "waiting"), self.result.next_task)

        self.news = screen.news(pairs, self.terminal.width)

    def _press(self, key: str, read_keys: ReadKeys) -> None:
        stage, current = self.result.unit, self.current
        if key == "h" and current:
            next_hint(stage.task(current.name), self.work)
        elif key == "p" and stage.is_playable:
            self.game.open(stage, self.work)
            self.news = Text(f"Opening your {stage.label} in a window.", "yellow")
        elif key == "w" and not current and (offered := self.course.after(stage)):
            self._open(offered[0])
            self.news = Text()
        elif key == "d" and current:
            self._debug(current)
        elif key == "c" and self.passed:
            self._compare(read_keys)
        elif key == "r":
            self._check_again()
        elif key == "n" and current:
            left = self.result.unfinished
            self.current = left[(left.index(current) + 1) % len(left)]
            self.chosen, self.news = self.current.name, Text()
        elif key in "ns":
            others = from_stage(self.course, stage)[1:]
            if following := first_unfinished(others, self.work, self.supervisor):
                self._open(following.unit)
            self.news = Text("" if following else "Every other stage is done.", "bold green")

    @property
    def passed(self) -> list[str]:
        """The tasks that pass and have an answer to compare with, from the last to the first."""
        tasks = reversed(self.result.tasks) if can_compare(self.result.unit) else ()
        return [task.name for task in tasks if task.status == "passed"]

    def _debug(self, task: Verdict) -> None:
        if not task.check:
            self.news = Text("There is nothing to step through until the task can run.", "yellow")
            return
        self.terminal.console.clear()
        debug = ["debug", task.name, "--work", str(self.work)]
        with whole_lines():
            subprocess.run([sys.executable, "-P", "-m", "course", *debug], check=False)

    def _compare(self, read_keys: ReadKeys) -> None:
        from course.tutor.side_by_side import show_comparison  # Colouring code is slow to load.

        for name in self.passed:
            self.terminal.console.clear()
            show_comparison(self.terminal, self.result.unit, name, self.work)
            print()
            self.terminal.show(screen.key_bar({"c": "the task before", "any other key": "back"}))
            while not (keys := read_keys(INTERVAL)):
                pass
            if keys != "c":
                return

    def _draw(self) -> None:
        width, result = self.terminal.width, self.result
        if self.current:
            room = self.terminal.console.height - 5
            body = screen.task_screen(result, self.current, self.work, width, room)
            keys = {"h": "hint", "p": "play", "n": "next task", "s": "skip stage"}
        else:
            offered = self.course.after(result.unit)
            body = screen.celebration(result, result.unit == self.course.stages[-1], offered, width)
            onward = {"w": offered[0].label} if offered else {}
            keys = {"p": "play", **onward, "n": "next stage"}
        keys |= {"d": "debug"} if self.current and self.current.check else {}
        keys |= {"c": "compare"} if self.passed else {}
        keys["q"] = "quit"
        if not result.unit.is_playable:
            del keys["p"]
        blocks = [views.heading(result), self.news, *body, views.notes([result], width)]
        strip = views.task_strip(result, self.current, width)
        console = self.terminal.console
        height = console.height if console.is_terminal else sys.maxsize
        page = fit([*blocks, screen.key_bar(keys)], strip, console.width, height)
        with self.terminal.console:  # One write, so that the screen does not flicker.
            if self.terminal.console.is_terminal:
                self.terminal.console.clear()
            else:
                self.terminal.console.line(2)
            self.terminal.show(page, end="")
