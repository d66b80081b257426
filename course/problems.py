"""What stops a check.

These derive from `BaseException`, so that a student's `except Exception` does not swallow them.
"""

from typing import Literal

from course.wording import paragraphs
from game.errors import UserError

Status = Literal["passed", "failed", "todo", "waiting", "error", "timeout"]


class Problem(BaseException):
    """A reason why a task has not passed, already put into words for the student."""

    def __init__(self, status: Status, message: str, cause: str = "", line: int | None = None):
        super().__init__(message)
        self.status: Status = status
        self.message = message
        self.cause = cause or message.partition("\n")[0]
        self.line = line

    def because(self, evidence: str, advice: str) -> "Problem":
        """Return this problem with a cause that was seen, in place of advice that was a guess."""
        situation = self.message.removesuffix(self.cause).rstrip()
        if situation == self.message:  # The cause only sums up the last paragraph.
            situation = situation.rsplit("\n\n", 1)[0]
        return Problem(self.status, paragraphs(situation, evidence, advice), advice)


class BrokenFile(Problem):
    """A file that cannot be loaded, and with it every task in it."""

    def __init__(self, file: str, problem: Problem) -> None:
        super().__init__(problem.status, problem.message, problem.cause, problem.line)
        self.file = file


class Waiting(Problem):
    """A task that cannot be judged until another task, or another file, works."""

    def __init__(self, task: str, other: str, reason: str = "does not pass yet") -> None:
        message = f"{task} is waiting for {other}, which it needs and which {reason}."
        super().__init__("waiting", message, cause=f"Waiting for {other}.")


class CheckerFault(UserError):
    """The checking machinery failed, or a checker is unsound. It is no student's fault."""


class NeedsTask(BaseException):
    """The code reached a task that cannot be called at all."""

    def __init__(self, task: str) -> None:
        super().__init__(task)
        self.task = task


class Forbidden(BaseException):
    """The code did something that no task should do. The message says what."""


class TooSlow(BaseException):
    """The code has used up its time."""
